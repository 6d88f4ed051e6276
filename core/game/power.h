#pragma once

#include "core/game/game.h"

namespace tickscope {

/// Wire asks for power with all wire switched off, or it would keep itself on.
enum class Wires : bool { Ignored, Counted };

/// Whether powered wire at `pos` sends power that way: down, and wherever it points.
bool wirePointsTowards(Game& game, BlockPos pos, Facing towards);

/// Whether a neighbour powers the block at `pos` strongly.
template <Wires WireRule = Wires::Counted>
bool isStronglyPowered(Game& game, BlockPos pos) {
#pragma GCC unroll 6
    for (const Facing side : allFacings) {
        const Cell source = game.cellAt(pos + side);
        if (game.blocks[source.id()].output[static_cast<std::size_t>(source.meta())].strong.contains(opposite(side))) {
            return true;
        }
        if (WireRule == Wires::Counted && source.id() == BlockId::Wire && source.meta() != 0 &&
            wirePointsTowards(game, pos + side, opposite(side))) {
            return true;
        }
    }
    return false;
}

/// Whether power reaches `pos` from its neighbour on that side: from a source, or through a conducting block.
template <Wires WireRule = Wires::Counted>
[[gnu::always_inline]] inline bool isPoweredFrom(Game& game, BlockPos pos, Facing side) {
    const Cell source = game.cellAt(pos + side);
    if (source.isAir()) {
        return false;
    }
    const BlockBehaviour& block = game.blocks[source.id()];
    if (block.traits.conducts) {
        return isStronglyPowered<WireRule>(game, pos + side);
    }
    if (source.id() == BlockId::Wire) {
        return WireRule == Wires::Counted && source.meta() != 0 && wirePointsTowards(game, pos + side, opposite(side));
    }
    return block.output[static_cast<std::size_t>(source.meta())].weak.contains(opposite(side));
}

/// Whether power reaches `pos` from any of these sides.
template <Wires WireRule = Wires::Counted>
bool isPowered(Game& game, BlockPos pos, Facings sides = Facings::all()) {
#pragma GCC unroll 6
    for (const Facing side : allFacings) {
        if (sides.contains(side) && isPoweredFrom<WireRule>(game, pos, side)) {
            return true;
        }
    }
    return false;
}

} // namespace tickscope
