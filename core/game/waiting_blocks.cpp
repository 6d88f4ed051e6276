#include "core/game/waiting_blocks.h"

#include "core/game/families/door.h"
#include "core/game/families/piston.h"
#include "core/game/power.h"
#include "core/world/world_cells.h"

namespace tickscope {
namespace {

constexpr bool followsPower(BlockId block) {
    using enum BlockId;
    return isPiston(block) || block == Lamp || block == LitLamp || block == WoodenDoor || block == IronDoor;
}

bool isWaiting(Game& game, Site pos) {
    const BlockId block = pos.id();
    if (isPiston(block)) {
        try {
            return families::piston::wantsToMove(game, pos);
        } catch (const GameCrash&) {
            return true;
        }
    }
    if (block == BlockId::Lamp || block == BlockId::LitLamp) {
        return isPowered(game, pos) != (block == BlockId::LitLamp) && !game.world.tickQueue().contains(pos, block);
    }
    // A wooden door that is open without power may have been opened by hand.
    const bool isOpen = (pos.meta() & families::door::openBit) != 0;
    return !families::door::isSecondHalf(pos.cell()) && (!isOpen || block == BlockId::IronDoor) &&
           (isPowered(game, pos) || isPowered(game, pos + Facing::Up)) != isOpen;
}

} // namespace

std::vector<BlockPos> blocksWaitingForUpdate(const World& world, const GameSettings& settings, const BlockBox& box) {
    std::vector<BlockPos> cells;
    forEachBlock(world, box, [&](BlockPos pos, Cell cell) {
        if (followsPower(cell.id()) && box.contains(pos)) {
            cells.push_back(pos);
        }
        return true;
    });
    if (!cells.empty()) {
        // A lookup may repair a TE, and what that sets off must stay small: this runs on any thread's stack.
        constexpr std::uint32_t shallow = 16;
        GameSettings probing = settings;
        probing.maxDepth = shallow;
        Game probe(world, probing);
        probe.world.editRegisters([](Registers& registers) { registers.updatesSuppressed = true; });
        probe.recorder.startTick(nullptr, false);
        std::erase_if(cells, [&](BlockPos pos) { return !isWaiting(probe, probe.siteOf(pos)); });
    }
    return cells;
}

} // namespace tickscope
