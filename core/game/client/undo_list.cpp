#include "core/game/client/undo_list.h"

#include "core/game/block_interface.h"
#include "core/game/client/client_state.h"

namespace tickscope {

void noteUndo(Game& client, BlockPos pos, Cell before) {
    client.recorder.effect({StepKind::NoteUndo, pos, client.world.cell(pos).bits(), before.bits()});
    client.client->addUndo({pos, before, client.world.tick() + undoCount - 1});
}

void dropUndos(Game& client, const BlockBox& box) {
    const auto isInBox = [&](const UndoEntry& entry) { return box.contains(entry.pos); };
    if (const auto count = std::ranges::count_if(client.client->undoList(), isInBox); count != 0) {
        client.recorder.effect({StepKind::DropUndos, box.min, static_cast<std::uint32_t>(count)});
        client.client->dropUndos(isInBox);
    }
}

void runUndoList(Game& client) {
    // All begin with the same count, so the oldest is always the first to be due.
    const std::deque<UndoEntry>& entries = client.client->undoList();
    while (!entries.empty() && entries.front().due <= client.world.tick()) {
        const UndoEntry entry = entries.front();
        const Site pos = client.siteOf(entry.pos);
        const Call call(client.recorder, SiteStep{StepKind::Undo, pos, pos.cell().bits(), entry.cell.bits()});
        client.client->dropOldestUndo();
        setBlockInChunk(client, pos, entry.cell);
    }
}

} // namespace tickscope
