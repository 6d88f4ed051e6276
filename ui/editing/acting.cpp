#include "ui/editing/acting.h"

#include "core/debugger/stepping/branches.h"
#include "core/scenario/action_text.h"
#include "core/scenario/client_scenario.h"
#include "core/scenario/placement.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/action_dialog.h"
#include "ui/editing/entity_editor.h"
#include "ui/editing/target.h"
#include "ui/editing/te_editor.h"
#include "ui/main_window.h"
#include "ui/models/current_step.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <QDockWidget>
#include <QMenu>

namespace tickscope::ui {
namespace {

struct Entry {
    ActionKind kind;
    const char* keys;
    bool startsGroup = false;
};

constexpr std::array<Entry, actionKindNames.size()> entries{{{ActionKind::Use, "X, X"},
                                                             {ActionKind::Place, "X, H"},
                                                             {ActionKind::Mine, "X, Y"},
                                                             {ActionKind::SetBlock, "X, P", true},
                                                             {ActionKind::SetBlockRaw, "X, W"},
                                                             {ActionKind::BreakBlock, "X, B"},
                                                             {ActionKind::SetMeta, "X, M"},
                                                             {ActionKind::UpdateNeighbours, "X, N"},
                                                             {ActionKind::GetTe, "X, G", true},
                                                             {ActionKind::RemoveTe, "X, R"},
                                                             {ActionKind::SetTe, "X, T"},
                                                             {ActionKind::SetSlot, "X, I"},
                                                             {ActionKind::UnloadChunk, "X, U", true},
                                                             {ActionKind::LoadChunk, "X, L"},
                                                             {ActionKind::RandomTick, "X, C", true},
                                                             {ActionKind::SetLuck, "X, K"},
                                                             {ActionKind::Spawn, "X, S"}}};

} // namespace

Action proposedAction(const Controller& controller, ActionKind kind, BlockPos pos) {
    const Cell cell = controller.world().cell(pos);
    const BlockSet blocks = controller.scenario().settings.blockSet();
    return {.kind = kind,
            .pos = pos,
            .block = cell.isAir() ? Cell{BlockId::Stone} : cell,
            .meta = cell.meta(),
            .te = ownTeOf(cell.id(), blocks),
            .luck = controller.world().registers().luck.value_or(controller.scenario().settings.luck),
            .entity = proposedEntity(pos, cell, blocks),
            .hand = handFor({numberOf(BlockId::Cobblestone)}, pos + Facing::Up, Facing::Up, {})};
}

Acting::Acting(MainWindow& window, QDockWidget& actionsPanel)
    : QObject(&window), m_window(window), m_actionsPanel(actionsPanel),
      m_menu(window.menu(Menu::Edit).addMenu(tr("&Act at this step"))) {
    for (const Entry& entry : entries) {
        const QString text = actionLabel(entry.kind) + (keys::argumentOf(entry.kind).empty() ? "" : "…");
        QAction* action = window.addCommand({Menu::Edit, text, entry.keys}, [this, entry] { act(entry.kind); });
        window.menu(Menu::Edit).removeAction(action);
        if (entry.startsGroup) {
            m_menu->addSeparator();
        }
        m_menu->addAction(action);
    }
    m_menu->addSeparator();
    m_actsMidCall =
        window.addToggle({Menu::Edit, tr("A player acts in mid-call (not the game)"), "X, Z"}, {}, false, [](bool) {});
    window.menu(Menu::Edit).removeAction(m_actsMidCall);
    m_menu->addAction(m_actsMidCall);
    const Viewport* viewport = &window.scene().viewport();
    connect(viewport, &Viewport::cellPicked, this, [this](const CellPick& pick) { m_lastPick = pick; });
    connect(viewport, &Viewport::contextMenuRequested, this,
            [this](QPoint, std::optional<CellPick> pick) { m_lastPick = pick; });
}

void Acting::addEntriesTo(QMenu& menu) const {
    menu.addActions(m_menu->actions());
}

void Acting::act(ActionKind kind) {
    const Controller& controller = m_window.controller();
    const std::optional<BlockBox> selected = selectedBox(controller);
    if (!selected || !keys::argumentOf(kind).empty()) {
        const BlockPos pos = selected ? selected->min : currentCell(controller.debugger()).value_or(BlockPos{0, 64, 0});
        Action proposal = proposedAction(controller, kind, pos);
        const Facing face = m_lastPick && m_lastPick->pos == pos ? m_lastPick->face : Facing::Up;
        const CameraPose camera = m_window.scene().viewport().cameraPose();
        proposal.hand = handFor(m_lastHeld.value_or(proposal.hand.item), pos + face, face, {camera.yaw, camera.pitch});
        askForAction(m_window, proposal, controller.scenario().settings.blockSet(),
                     [this](const Action& action) { fork(action); });
        return;
    }
    try {
        fork({kind, selected->min});
    } catch (const InputError& error) {
        m_window.showError(qText(error.what()));
    }
}

void Acting::fork(const Action& action) {
    // Here, so that a form can say what is wrong with it.
    checkAction(action, m_window.controller().scenario().settings.version);
    m_lastHeld = action.kind == ActionKind::Place ? action.hand.item : m_lastHeld;
    if (action.kind == ActionKind::Place) {
        m_window.controller().select(Selection::of(action.pos + action.hand.face));
    }
    const auto makeFork = isByPlayer(action.kind) && !m_actsMidCall->isChecked() ? forkInPlayerPhase : forkAtCursor;
    take(qText(actionText(action)), [=](const Debugger& debugger) { return makeFork(debugger, action); });
}

void Acting::take(const QString& text, const std::function<Fork(const Debugger&)>& makeFork) {
    Controller& controller = m_window.controller();
    controller.ask(
        Controller::Purpose::Inspect,
        [makeFork](const Debugger& debugger, const Monitor&) { return makeFork(debugger); }, this,
        [this, text, &controller](Fork fork) {
            const int oldTicks = controller.scenario().ticks;
            const QString parent = qText(controller.scenario().branch);
            if (const std::optional<ClientSettings>& client = fork.scenario.settings.client) {
                fork.scenario.ticks = std::max(fork.scenario.ticks, tickOfLastUndo(fork.done.tick, *client));
            }
            controller.edit(text, std::move(fork.scenario), fork.done);
            m_actionsPanel.raise();
            const int ticks = controller.scenario().ticks;
            const QString note = fork.extends
                                     ? tr("Added to this branch.")
                                     : tr("Done, on a new branch. “%1” is still in the Actions panel.").arg(parent);
            m_window.scene().notify(
                ticks > oldTicks ? note + tr(" The run now goes on to tick %1.").arg(countText(ticks)) : note);
        });
}

} // namespace tickscope::ui
