#include "core/game/drops.h"

#include "core/game/block_interface.h"

namespace tickscope {
namespace {

constexpr int dropsNothing = 0;
constexpr int dropsAtRandom = -1;

/// The item, for the blocks that can pop off or be broken by a piston.
int itemDroppedBy(Cell block) {
    const bool isUpperOrHead = (block.meta() & 8) != 0;
    switch (numberOf(block.id())) {
    case 8: // water
    case 9:
    case 10: // lava
    case 11:
    case 32:  // dead bush
    case 51:  // fire
    case 78:  // snow layer
    case 92:  // cake
    case 106: // vine
        return dropsNothing;
    case 18:  // leaves
    case 31:  // tall grass
    case 59:  // wheat
    case 103: // melon
    case 104: // stems
    case 105:
    case 115: // nether wart
        return dropsAtRandom;
    case 26: // bed
        return isUpperOrHead ? dropsNothing : 355;
    case 30: // web gives string
        return 287;
    case 55: // wire gives redstone
        return 331;
    case 63: // signs
    case 68:
        return 323;
    case 64: // wooden door
        return isUpperOrHead ? dropsNothing : 324;
    case 71: // iron door
        return isUpperOrHead ? dropsNothing : 330;
    case 75: // an unlit redstone torch gives a lit one
        return 76;
    case 83: // reeds
        return 338;
    case 93: // repeaters
    case 94:
        return 356;
    default:
        return numberOf(block.id());
    }
}

} // namespace

void dropItem(Game& game, Site pos, ItemStack stack) {
    game.recorder.effect({StepKind::Drop, pos, std::bit_cast<std::uint32_t>(DroppedStack{stack.damage, stack.count}),
                          static_cast<std::uint16_t>(stack.id)});
}

void dropBlock(Game& game, Site pos, Cell block) {
    constexpr int sapling = 6;
    const int item = itemDroppedBy(block);
    if (item == dropsAtRandom) {
        game.unmodelled(Gap::RandomDrop, pos, numberOf(block.id()));
    } else if (item != dropsNothing) {
        dropItem(game, pos,
                 {static_cast<std::int16_t>(item), static_cast<std::int16_t>(item == sapling ? block.meta() & 3 : 0), 1,
                  true});
    }
}

void popOff(Game& game, Site pos, BlockId block, Reason reason) {
    game.because(reason);
    dropBlock(game, pos, Cell{block, pos.meta()});
    setBlockId(game, pos, BlockId::Air);
}

} // namespace tickscope
