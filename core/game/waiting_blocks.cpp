#include "core/game/waiting_blocks.h"

#include "core/game/families/piston.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr bool followsPower(BlockId block) {
    using enum BlockId;
    return isPiston(block) || block == Lamp || block == LitLamp || block == WoodenDoor || block == IronDoor;
}

bool isWaiting(Game& game, Site pos) {
    constexpr int doorOpen = 4;
    constexpr int doorUpper = 8;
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
    const bool isOpen = (pos.meta() & doorOpen) != 0;
    return (pos.meta() & doorUpper) == 0 && (!isOpen || block == BlockId::IronDoor) &&
           (isPowered(game, pos) || isPowered(game, pos + Facing::Up)) != isOpen;
}

} // namespace

std::vector<BlockPos> blocksWaitingForUpdate(const World& world, const GameSettings& settings, const BlockBox& box) {
    std::vector<BlockPos> cells;
    for (const Chunk& chunk : world.chunks()) {
        for (BlockPos corner = chunk.pos.corner(); corner.y < Chunk::sectionCount * Section::size;
             corner.y += Section::size) {
            const bool isInBox = overlaps(box, {corner, corner + BlockPos{15, 15, 15}});
            const Section* section = isInBox ? world.loadedSection(corner) : nullptr;
            for (std::size_t index = 0; section != nullptr && index < Section::cellCount; ++index) {
                if (followsPower(section->cells[index].id()) && box.contains(corner + Section::offsetAt(index))) {
                    cells.push_back(corner + Section::offsetAt(index));
                }
            }
        }
    }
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
