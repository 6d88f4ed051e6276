#include "core/game/perform_action.h"

#include "core/game/block_interface.h"
#include "core/game/chunk_loading.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/hands/player_hands.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/te_interface.h"
#include "core/world/te_loading.h"

namespace tickscope {
namespace {

void setSlot(Game& game, const Action& action) {
    constexpr std::int8_t fullStack = 64;
    const TeRef te = getBlockTe(game, game.siteOf(action.pos));
    if (te == TeRef::Null) {
        return;
    }
    TeData data = game.world[te].data;
    if (const std::span<ItemStack> slots = slotsOf(data); static_cast<std::size_t>(action.slot) < slots.size()) {
        ItemStack& stack = slots[static_cast<std::size_t>(action.slot)];
        stack = action.item;
        if (typeOf(data) != TeType::Brewing) {
            stack.count = std::min(stack.count, fullStack);
        }
        game.world.setData(te, std::move(data));
    }
}

} // namespace

void performAction(Game& game, const Action& action) {
    if (action.kind == ActionKind::Sync && game.layer != nullptr) {
        game.layer->perform(action);
        return;
    }
    const BlockPos at = action.entity ? action.entity->pos.cell() : action.pos;
    const Call call(game.recorder, {StepKind::Action, at, 0, static_cast<std::uint16_t>(action.kind)});
    // An action with no position reaches no chunk.
    const Site pos = game.siteOf(hasPosition(action.kind) ? action.pos : BlockPos{0, -1, 0});
    switch (action.kind) {
    case ActionKind::SetBlock:
        setBlock(game, pos, action.block);
        break;
    case ActionKind::SetBlockRaw:
        setBlockRaw(game, pos, action.block);
        break;
    case ActionKind::BreakBlock:
        setBlockId(game, pos, BlockId::Air);
        break;
    case ActionKind::SetMeta:
        setMeta(game, pos, action.meta);
        break;
    case ActionKind::Use:
        useBlock(game, pos, {});
        break;
    case ActionKind::UpdateNeighbours:
        updateNeighbours(game, pos, pos.id());
        break;
    case ActionKind::GetTe:
        getBlockTe(game, pos);
        break;
    case ActionKind::RemoveTe:
        removeBlockTe(game, pos);
        break;
    case ActionKind::SetTe:
        setBlockTe(game, pos,
                   action.te ? constructTe(game, withoutUnknownItems(*action.te, game.settings.version)) : TeRef::Null);
        break;
    case ActionKind::SetSlot:
        setSlot(game, action);
        break;
    case ActionKind::UnloadChunk:
        unloadChunk(game, ChunkPos::containing(pos));
        break;
    case ActionKind::LoadChunk:
        reloadChunk(game, ChunkPos::containing(pos));
        break;
    case ActionKind::RandomTick:
        runRandomTick(game, pos);
        break;
    case ActionKind::SetLuck:
        game.world.editRegisters(
            [&](Registers& registers) { (action.once ? registers.nextLuck : registers.luck) = action.luck; });
        break;
    case ActionKind::Spawn:
        addEntity(game, loadEntity(action.entity.value()));
        break;
    case ActionKind::Place:
        rightClick(game, pos, action.hand);
        break;
    case ActionKind::Mine:
        mineBlock(game, pos);
        break;
    case ActionKind::Sync:
        break;
    }
}

} // namespace tickscope
