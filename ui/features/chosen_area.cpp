#include "ui/viewport/chosen_area.h"

#include "core/debugger/stepping/breakpoints.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/models/current_step.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/banner.h"

#include <QPushButton>

namespace tickscope::ui {
namespace {

/// Showing everything is an edit that drops the scenario's area, since the debugger lists findings by it too.
class ChosenArea : public QObject {
public:
    explicit ChosenArea(MainWindow& window) : QObject(&window), m_controller(window.controller()) {
        m_command =
            window.addCommand({Menu::View, tr("Show all around the chosen area"), "Ctrl+Shift+W"}, [this] { flip(); });
        m_command->setCheckable(true);
        m_next = window.addCommand({Menu::Step, tr("Next step in the chosen &area"), "Ctrl+Right"},
                                   [this] { stepInside(); });
        m_nextButton->setFocusPolicy(Qt::TabFocus);
        m_nextButton->setToolTip(m_next->toolTip());
        connect(m_nextButton, &QPushButton::clicked, m_next, &QAction::trigger);
        m_banner->setObjectName("area");
        m_banner->addWidget(m_nextButton);
        m_banner->addWidget(m_button);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setToolTip(m_command->toolTip());
        window.scene().addBanner(m_banner);
        connect(m_button, &QPushButton::clicked, m_command, &QAction::trigger);
        m_controller.watch(this, Changed::Document, [this] { m_chosen.reset(); });
        m_controller.watch(this, Changed::Cursor, [this] { refresh(); });
    }

private:
    void flip() {
        Scenario scenario = m_controller.scenario();
        const bool widens = scenario.area.has_value();
        scenario.area = widens ? std::nullopt : m_chosen;
        m_controller.edit(widens ? tr("show all chunks") : tr("show the chosen area"), std::move(scenario));
    }

    void stepInside() {
        m_controller.drive([](Debugger& debugger, const Monitor& monitor) {
            const Breakpoint inside{.box = debugger.scenario().area};
            const Moment from{debugger.cursor().tick, debugger.place().atEnd ? noStep : debugger.cursor().step};
            const BreakpointSearch search =
                findBreakpointHit(debugger.timeline(), {&inside, 1}, from, Direction::Forward, monitor);
            if (!search.interruptedAt) {
                debugger.seek(search.hit ? search.hit->moment : Moment{debugger.lastTick(), noStep}, monitor);
            }
        });
    }

    void refresh() {
        const std::optional<BlockBox>& area = m_controller.scenario().area;
        m_chosen = area ? area : m_chosen;
        const std::vector<Chunk>& chunks = m_controller.world().chunks();
        const auto outside = std::ranges::count_if(
            chunks, [this](const Chunk& chunk) { return !isInArea(m_chosen, chunk.pos.corner()); });
        const std::optional<BlockPos> cell = currentCell(m_controller.debugger());
        m_command->setEnabled(outside > 0);
        m_next->setEnabled(outside > 0 && area);
        m_nextButton->setVisible(cell && !isInArea(area, *cell));
        m_command->setChecked(outside > 0 && !area);
        m_button->setText(area ? tr("Show all") : tr("Chosen area only"));
        if (outside == 0) {
            m_banner->setMessage({});
        } else if (!area) {
            m_banner->setMessage(tr("Showing all chunks that run: %1.").arg(countText(std::ssize(chunks))));
        } else {
            m_banner->setMessage(
                (cell && !isInArea(area, *cell)
                     ? tr("This step is outside the chosen area.")
                     : tr("Showing the chosen area. Chunks that run around it: %1.").arg(countText(outside))));
        }
    }

    Controller& m_controller;
    QAction* m_command = nullptr;
    QAction* m_next = nullptr;
    QPushButton* m_nextButton = new QPushButton(tr("Next step inside"));
    Banner* m_banner = new Banner(Banner::Tone::Info);
    QPushButton* m_button = new QPushButton;
    /// The scenario's area when it last had one.
    std::optional<BlockBox> m_chosen;
};

} // namespace

void addChosenArea(MainWindow& window) {
    new ChosenArea(window);
}

} // namespace tickscope::ui
