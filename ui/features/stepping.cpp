#include "core/debugger/stepping/where.h"
#include "ui/features/features.h"
#include "ui/main_window.h"

#include <QInputDialog>
#include <QMenu>

namespace tickscope::ui {
namespace {

struct StrideCommand {
    Stride stride;
    const char* icon;
    const char* label;
    const char* forwardText;
    const char* forwardKeys;
    const char* backwardText;
    const char* backwardKeys;
};

constexpr std::array<StrideCommand, 6> strideCommands{{
    {Stride::Into, "into", "Into", "Step &into", "Right; I", "Step &back", "Left; Shift+I"},
    {Stride::Over, "over", "Over", "Step &over", "O", "Step back over", "Shift+O"},
    {Stride::Out, "out", "Out", "Step o&ut", "U", "Step back out", "Shift+U"},
    {Stride::Te, "te", "TE", "Next &TE", "T", "Previous TE", "Shift+T"},
    {Stride::Phase, "phase", "Sub-phase", "Next sub-&phase", "P", "Previous sub-phase", "Shift+P"},
    {Stride::Tick, "tick", "Tick", "&Next tick", "N", "Previous tick", "Shift+N"},
}};

/// The commands that move the cursor.
class Stepping : public QObject {
public:
    explicit Stepping(MainWindow& window) : QObject(&window), m_window(window), m_controller(window.controller()) {
        for (const StrideCommand& command : strideCommands) {
            m_forward.append(
                window.addCommand({Menu::Step, tr(command.forwardText), command.forwardKeys, command.icon},
                                  [this, stride = command.stride] { m_controller.move(stride, Direction::Forward); }));
        }
        window.menu(Menu::Step).addSeparator();
        for (const StrideCommand& command : strideCommands) {
            m_backward.append(window.addCommand(
                {Menu::Step, tr(command.backwardText), command.backwardKeys, QString('-') + command.icon},
                [this, stride = command.stride] { m_controller.move(stride, Direction::Backward); }));
        }
        window.menu(Menu::Step).addSeparator();
        m_restart =
            window.addCommand({Menu::Step, tr("&Restart"), "Home", "restart"}, [this] { m_controller.seek(Moment{}); });
        addTools();

        m_toEnd = window.addCommand({Menu::Step, tr("Run to the &end"), "End"},
                                    [this] { m_controller.seek(Moment{m_controller.scenario().ticks, noStep}); });
        window.addCommand({Menu::Step, tr("&Go to…"), "Ctrl+G"}, [this] { askWhere(); });
        m_stop = window.addCommand({Menu::Step, tr("&Stop"), "Escape", "stop"}, [this] { m_controller.stop(); });
        m_controller.watch(this, Changed::Cursor | Changed::Status, [this] { enableWhatCanMove(); });
    }

private:
    /// The buttons mirror each other, with the shortest strides in the middle.
    void addTools() {
        m_window.addTool(ToolGroup::Stepping, m_restart);
        m_window.addToolSeparator(ToolGroup::Stepping);
        for (qsizetype index = m_forward.size() - 1; index >= 0; --index) {
            m_window.addTool(ToolGroup::Stepping, m_backward[index], index == 0 ? tr("Back") : QString());
        }
        m_window.addToolSeparator(ToolGroup::Stepping);
        for (qsizetype index = 0; index < m_forward.size(); ++index) {
            m_window.addTool(ToolGroup::Stepping, m_forward[index],
                             tr(strideCommands.at(static_cast<std::size_t>(index)).label));
        }
    }

    void enableWhatCanMove() {
        const bool slow = m_controller.job().isSlow();
        for (QAction* action : m_forward) {
            action->setEnabled(!slow && !m_controller.debugger().atEnd());
        }
        for (QAction* action : m_backward) {
            action->setEnabled(!slow && !m_controller.debugger().atStart());
        }
        // A jump takes the place of the one that is under way.
        m_restart->setEnabled(slow || !m_controller.debugger().atStart());
        m_toEnd->setEnabled(slow || !m_controller.debugger().atEnd());
        m_stop->setEnabled(slow);
    }

    void askWhere() {
        const QString where = QInputDialog::getText(&m_window, tr("Go to"),
                                                    tr("A tick's end:  40\n"
                                                       "A sub-phase:  40:add-postponed\n"
                                                       "A line of the trace:  line:120\n"
                                                       "The first finding of a kind:  finding:orphan"));
        if (!where.isEmpty()) {
            m_controller.drive([where](Debugger& debugger, const Monitor& monitor) {
                seekWhere(debugger, where.trimmed().toStdString(), monitor);
            });
        }
    }

    MainWindow& m_window;
    Controller& m_controller;
    QList<QAction*> m_forward;
    QList<QAction*> m_backward;
    QAction* m_restart = nullptr;
    QAction* m_toEnd = nullptr;
    QAction* m_stop = nullptr;
};

} // namespace

void addStepping(MainWindow& window) {
    new Stepping(window);
}

} // namespace tickscope::ui
