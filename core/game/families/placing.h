#pragma once

#include "core/game/block_interface.h"
#include "core/game/hand.h"

// Hooks for placing a block that several families share.
namespace tickscope::families {

inline bool needsFloor(Game& game, Site pos, BlockId /*self*/, Facing /*face*/) {
    return game.bears(pos + Facing::Down);
}

inline bool isPlacedWhereItCanStay(Game& game, Site pos, BlockId self, Facing /*face*/) {
    return game.blocks[self].canStay(game, pos, self);
}

inline bool isNeverPlaced(Game& /*game*/, Site /*pos*/, BlockId /*self*/, Facing /*face*/) {
    return false;
}

/// For a block whose metadata is a Facing.
inline void facePlayer(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    setMeta(game, pos, static_cast<int>(hand.towardsPlayer()));
}

/// For a block whose metadata counts quarter turns from the north.
inline void turnByPlayer(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    setMeta(game, pos, (hand.quarter() + 2) & 3);
}

/// For a block that only opens a window, or swallows the click.
inline void takeClick(Game& /*game*/, Site /*pos*/, BlockId /*self*/) {}

} // namespace tickscope::families
