#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"

#include <QDockWidget>
#include <QEvent>
#include <QLineEdit>

namespace tickscope::ui {
namespace {

/// Many scenarios have neither entities nor scheduled ticks, so the two lists stay closed until one has a row. They
/// open by themselves once for each scenario, and so stay closed if the user closes them.
class ListRevealer : public QObject {
public:
    ListRevealer(MainWindow& window, QDockWidget& entities, QDockWidget& ticks)
        : QObject(&window), m_window(window), m_entities(entities), m_ticks(ticks) {
        window.installEventFilter(this);
        connect(&window.controller(), &Controller::changed, this, [this](Changes changes) {
            if (changes.testFlag(Changed::Document)) {
                m_hadEntities = m_hadTicks = false;
            }
            follow();
        });
    }

protected:
    /// The first resize comes as the window is first shown or drawn, when it has restored its layout.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            m_window.removeEventFilter(this);
            m_hasLayout = true;
            follow();
        }
        return false;
    }

private:
    void follow() {
        if (!m_hasLayout) {
            return;
        }
        if (m_window.hasPanelsAside()) {
            return;
        }
        const World& world = m_window.controller().world();
        const bool wasRevealed = m_hadEntities || m_hadTicks;
        const bool hasFirstEntity = !world.entities().empty() && !std::exchange(m_hadEntities, true);
        const bool hasFirstTick = !world.tickQueue().ticks().empty() && !std::exchange(m_hadTicks, true);
        if (!wasRevealed && (hasFirstEntity || hasFirstTick) && m_entities.isHidden() && m_ticks.isHidden()) {
            m_entities.show();
            m_ticks.show();
            // Qt then shrinks the whole column to fit, which leaves them two fifths of it.
            m_window.resizeDocks({&m_entities, &m_ticks}, QList<int>(2, m_window.height() * 2 / 5), Qt::Vertical);
        }
        if (hasFirstEntity || (hasFirstTick && !wasRevealed)) {
            (hasFirstEntity ? m_entities : m_ticks).raise();
        }
    }

    MainWindow& m_window;
    QDockWidget& m_entities;
    QDockWidget& m_ticks;
    bool m_hasLayout = false;
    bool m_hadEntities = false;
    bool m_hadTicks = false;
};

} // namespace

WorldLists addWorldLists(MainWindow& window) {
    ListPanel* entities = makeEntitiesPanel(window.controller());
    ListPanel* ticks = makeScheduledTicksPanel(window.controller());
    QDockWidget* entityDock = window.addPanel("entities", entities, DockPlace::LowerLeft, "Ctrl+8", false);
    QDockWidget* tickDock = window.addPanel("scheduledTicks", ticks, DockPlace::LowerLeft, "Ctrl+9", false);
    new ListRevealer(window, *entityDock, *tickDock);
    return {*entities, *ticks};
}

} // namespace tickscope::ui
