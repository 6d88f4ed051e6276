#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/travel/breakpoint_edits.h"
#include "ui/travel/time_travel.h"
#include "ui/widgets/banner.h"

#include <QPushButton>

namespace tickscope::ui {
namespace {

constexpr int fewestTicksAdded = 20;

/// Runs to the nearest breakpoint, and says why it stopped for as long as the cursor stays there.
class Continuing : public QObject {
public:
    explicit Continuing(MainWindow& window) : QObject(&window), m_controller(window.controller()) {
        m_forward =
            window.addCommand({Menu::Debug, tr("&Continue"), "F5", "continue"}, [this] { resume(Direction::Forward); });
        m_backward = window.addCommand({Menu::Debug, tr("Continue back&wards"), "Shift+F5", "-continue"},
                                       [this] { resume(Direction::Backward); });
        m_runOn = window.addCommand({Menu::Debug, tr("&Lengthen the run and continue"), "Ctrl+F5", "run-on"},
                                    [this] { runOn(); });
        window.addToolSeparator(ToolGroup::Running);
        window.addTool(ToolGroup::Running, m_backward);
        window.addTool(ToolGroup::Running, m_forward);

        m_reason->setObjectName("stopReason");
        m_reason->addWidget(m_runOnButton);
        m_reason->addDismissButton();
        window.scene().addBanner(m_reason);
        connect(m_runOnButton, &QPushButton::clicked, m_runOn, &QAction::trigger);
        m_controller.watch(this, Changed::Scenario, [this] { m_reason->setMessage({}); });
        m_controller.watch(this, Changed::Cursor | Changed::Status, [this] { refresh(); });
    }

    QAction* runOnCommand() const { return m_runOn; }

private:
    /// The run doubles, so that any length is a few clicks away.
    int ticksToAdd() const {
        const int ticks = m_controller.scenario().ticks;
        const bool gameStops = m_controller.debugger().lastTick() < ticks || m_controller.world().hasStopped();
        return gameStops ? 0 : std::min(std::max(ticks, fewestTicksAdded), maxTicks - ticks);
    }

    void refresh() {
        const Debugger& debugger = m_controller.debugger();
        const bool slow = m_controller.job().isSlow();
        m_forward->setEnabled(!slow && !debugger.atEnd());
        m_backward->setEnabled(!slow && !debugger.atStart());
        m_runOn->setEnabled(!slow && ticksToAdd() > 0);
        if (slow || debugger.cursor() != m_stoppedAt) {
            m_reason->setMessage({});
        }
    }

    void runOn() {
        Scenario scenario = m_controller.scenario();
        scenario.ticks += ticksToAdd();
        m_controller.edit(tr("lengthen the run"), std::move(scenario));
        resume(Direction::Forward);
    }

    void resume(Direction direction) {
        m_controller.ask(
            Controller::Purpose::Jump,
            [direction](Debugger& debugger, const Monitor& monitor) { return debugger.resume(direction, monitor); },
            this, [this](const Stop& stop) { explain(stop); });
    }

    void explain(const Stop& stop) {
        m_controller.flush();
        m_stoppedAt = m_controller.debugger().cursor();
        m_runOnButton->setText(tr("Run %1 more ticks").arg(countText(ticksToAdd())));
        m_runOnButton->setVisible(stop.cause == Stop::Cause::EndOfRun && ticksToAdd() > 0);
        m_reason->setMessage(reasonFor(stop));
    }

    QString reasonFor(const Stop& stop) const {
        const std::vector<Breakpoint>& breakpoints = m_controller.debugger().scenario().breakpoints;
        const QString miss = std::ranges::any_of(breakpoints, &Breakpoint::enabled) ? tr("No breakpoint was hit.")
                                                                                    : tr("No breakpoint is set.");
        switch (stop.cause) {
        case Stop::Cause::Breakpoint:
            return tr("Stopped by the breakpoint on %1.").arg(breakpointText(breakpoints.at(stop.breakpoint)));
        case Stop::Cause::EndOfRun:
            // A crash has a banner of its own.
            return m_controller.world().hasStopped() ? QString() : tr("This is the end of the run. %1").arg(miss);
        case Stop::Cause::StartOfRun:
            return tr("This is the start of the run. %1").arg(miss);
        default:
            return tr("You stopped the run in tick %1.").arg(countText(m_stoppedAt.tick));
        }
    }

    Controller& m_controller;
    Banner* m_reason = new Banner(Banner::Tone::Info);
    QPushButton* m_runOnButton = new QPushButton;
    QAction* m_forward = nullptr;
    QAction* m_backward = nullptr;
    QAction* m_runOn = nullptr;
    Moment m_stoppedAt;
};

} // namespace

QAction* addContinuing(MainWindow& window) {
    return (new Continuing(window))->runOnCommand();
}

} // namespace tickscope::ui
