#include "ui/models/undo_model.h"

#include "core/game/client/client_state.h"
#include "core/game/words/words.h"
#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"

namespace tickscope::ui {

UndoModel::UndoModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::size_t UndoModel::reload(Changes /*changes*/, Summary& summary) {
    const ClientState* client = ClientState::of(debugger().world());
    summary.emptyText = client == nullptr ? tr("This run has no client. Game > Client adds one.")
                        : rulesOf(debugger().version(), Side::Client).undoesLocalChanges
                            ? tr("Nothing to undo. What the client changes by itself waits here for 80 ticks, or until "
                                 "the server sends that cell.")
                            : tr("The client of this version never undoes its own changes.");
    if (client == nullptr) {
        return 0;
    }
    const Step& step = debugger().step();
    const bool hasCounted = phaseAt(debugger()) == Phase::ClientUndo || step.kind == StepKind::TickEnd;
    m_countedTick = debugger().cursor().tick - (hasCounted ? 0 : 1);
    const std::size_t count = client->undoList().size();
    summary.caption = countCaption(count, count);
    if (step.kind == StepKind::NoteUndo) {
        summary.focusRow = static_cast<int>(count) - 1;
    } else if (step.kind == StepKind::Undo) {
        summary.focusRow = count == 0 ? std::nullopt : std::optional(0);
        summary.removal = tr("%1 reached 0, and is undone").arg(qText(toString(step.pos())));
    } else if (step.kind == StepKind::DropUndos) {
        summary.removal = tr("%1 dropped: the server has spoken").arg(qText(howMany(step.subject, "undo")));
    }
    return count;
}

Row UndoModel::makeRow(std::size_t index) const {
    const std::deque<UndoEntry>& entries = ClientState::of(debugger().world())->undoList();
    const UndoEntry& entry = entries[index];
    const std::optional<BlockBox>& selected = controller().selection().cells;
    return {.mark = Row::Mark::Blank,
            .blocks = {entry.cell},
            .title = qText(toString(entry.pos)),
            .detail = tr("back to %1").arg(qText(shownBlocksOf(debugger().scenario()).labelOf(entry.cell.id()))),
            .tag = entry.due <= m_countedTick ? tr("now")
                                              : tr("in %1").arg(qText(howMany(entry.due - m_countedTick, "tick"))),
            .lit = debugger().step().kind == StepKind::NoteUndo && index + 1 == entries.size(),
            .selected = selected && selected->contains(entry.pos)};
}

void UndoModel::activateRow(std::size_t index) {
    controller().select(Selection::of(ClientState::of(debugger().world())->undoList()[index].pos));
}

} // namespace tickscope::ui
