#include "core/debugger/stepping/life.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/world_views.h"
#include "ui/travel/subject.h"
#include "ui/travel/time_travel.h"

#include <QDockWidget>

namespace tickscope::ui {
namespace {

/// All that happens to one block or stack in the whole run. It stays as the selection and the cursor move on.
class LifeModel : public RowModel {
public:
    explicit LifeModel(Controller& controller) : RowModel(controller) { follow(Changed::Cursor); }

    void show(const Selection& subject) {
        const LifeSubject followed{subject.cells ? std::optional(subject.cells->min) : std::nullopt, subject.te,
                                   subject.entity};
        controller().ask(
            Controller::Purpose::Inspect,
            [followed](const Debugger& debugger, const Monitor& monitor) {
                return lifeOf(debugger, followed, monitor);
            },
            this,
            [this](History life) {
                setLife(std::move(life));
                m_wasAsked = true;
                refresh({});
            });
    }

    const std::vector<ScenePathPoint>& path() const { return m_path; }

protected:
    std::size_t reload(Changes changes, Summary& summary) override {
        if (changes.testFlag(Changed::Scenario)) {
            setLife({});
            m_wasAsked = false;
        }
        const auto next = std::ranges::upper_bound(m_life.entries, debugger().cursor(), {}, &HistoryEntry::moment);
        summary.focusRow = std::max(static_cast<int>(next - m_life.entries.begin()) - 1, 0);
        summary.caption = m_life.interrupted || m_life.leftOut != 0 ? tr("cut short") : QString();
        summary.emptyText =
            m_wasAsked
                ? tr("There is nothing to follow here. Air, fluids, fire and piston heads have no life of their own.")
                : tr("Select a block, a falling block, an item or a TE, and press Z, F.");
        return m_life.entries.size();
    }

    Row makeRow(std::size_t index) const override {
        const HistoryEntry& entry = m_life.entries[index];
        const Moment cursor = debugger().cursor();
        const bool isFinding = std::ranges::count(findingKindNames, entry.event) != 0;
        return {.mark = entry.moment < cursor    ? Row::Mark::Done
                        : entry.moment == cursor ? Row::Mark::Current
                                                 : Row::Mark::Pending,
                .style = isFinding ? Row::Style::Danger : Row::Style::Heading,
                .title = qText(entry.event),
                .detail = m_stops[index] == 0 ? QString() : tr("stop %1").arg(countText(m_stops[index])),
                .tag = tr("tick %1").arg(countText(entry.moment.tick)),
                .secondLine = qText(entry.detail)};
    }

    void activateRow(std::size_t index) override {
        const HistoryEntry entry = m_life.entries[index];
        controller().select(entry.pos ? Selection::of(*entry.pos) : Selection{});
        controller().seek(entry.moment);
    }

private:
    void setLife(History life) {
        m_life = std::move(life);
        m_path.clear();
        m_stops.clear();
        for (const HistoryEntry& entry : m_life.entries) {
            if (entry.pos && (m_path.empty() || m_path.back().pos != entry.pos)) {
                m_path.push_back({*entry.pos, m_path.empty() ? Moment{} : entry.moment});
            }
            m_stops.push_back(entry.pos ? std::ssize(m_path) : 0);
        }
    }

    History m_life;
    std::vector<ScenePathPoint> m_path;
    /// For each entry, the number that the 3D view gives its place, or 0.
    std::vector<qint64> m_stops;
    bool m_wasAsked = false;
};

} // namespace

QAction* addLife(MainWindow& window) {
    Controller& controller = window.controller();
    auto* model = new LifeModel(controller);
    QDockWidget* dock = window.addPanel("life", new ListPanel(Panel::tr("Its life"), model, RowList::tallRowHeight),
                                        DockPlace::Left, "Z, B", false);
    const auto showPath = [=, &window] {
        window.scene().views().setPath(dock->isHidden() ? std::vector<ScenePathPoint>() : model->path());
    };
    QObject::connect(model, &RowModel::refreshed, dock, showPath);
    QObject::connect(dock->toggleViewAction(), &QAction::toggled, &window.scene(), showPath);
    return window.addCommand({Menu::Debug, Panel::tr("Follow this block or item"), "Z, F", "path"}, [=, &controller] {
        dock->show();
        dock->raise();
        model->show(subjectOf(controller));
    });
}

} // namespace tickscope::ui
