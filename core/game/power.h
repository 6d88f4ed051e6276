#pragma once

#include "core/game/game.h"

namespace tickscope {

/// A copy that is not inline, so that GCC folds the unrolled loops over it.
constexpr std::array powerOrder = allFacings;

/// Wire asks for power with all wire switched off, or it would keep itself on.
enum class Wires : bool { Ignored, Counted };

/// Whether powered wire sends power that way: down, and wherever it points.
bool wirePointsTowards(const Game& game, Site wire, Facing towards);

template <Wires WireRule>
[[gnu::always_inline]] inline bool sendsPower(const Game& game, Site source, Facings PowerOutput::* strength,
                                              Facing towards) {
    const Cell cell = source.cell();
    if (!(game.blocks.outputOf(cell).*strength).contains(towards)) {
        return false;
    }
    return cell.id() != BlockId::Wire || (WireRule == Wires::Counted && wirePointsTowards(game, source, towards));
}

/// Whether a neighbour powers that block strongly.
template <Wires WireRule = Wires::Counted>
[[gnu::noinline]] bool isStronglyPowered(const Game& game, Site site) {
#pragma GCC unroll 6
    for (const Facing side : powerOrder) {
        if (sendsPower<WireRule>(game, site + side, &PowerOutput::strong, opposite(side))) {
            return true;
        }
    }
    return false;
}

/// Whether power reaches a block from its neighbour on that side: from a source, or through a conducting block.
template <Wires WireRule = Wires::Counted>
[[gnu::always_inline]] inline bool isPoweredFrom(const Game& game, Site site, Facing side) {
    const Site source = site + side;
    if (source.cell() == Cell{}) {
        return false;
    }
    return game.conducts(source) ? isStronglyPowered<WireRule>(game, source)
                                 : sendsPower<WireRule>(game, source, &PowerOutput::weak, opposite(side));
}

/// Whether power reaches a block from any of these sides.
template <Wires WireRule = Wires::Counted>
[[gnu::noinline]] bool isPowered(const Game& game, Site site, Facings sides = Facings::all()) {
#pragma GCC unroll 6
    for (const Facing side : powerOrder) {
        if (sides.contains(side) && isPoweredFrom<WireRule>(game, site, side)) {
            return true;
        }
    }
    return false;
}

} // namespace tickscope
