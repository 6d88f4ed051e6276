#pragma once

#include "core/game/game.h"

namespace tickscope {

// The world's TE interface.

/// Changes the world: it repairs a container that has no TE, and drops an invalid TE from the map.
TeRef getBlockTe(Game& game, Site pos);
void setBlockTe(Game& game, Site pos, TeRef te);
void removeBlockTe(Game& game, Site pos);

// The chunk's. In an unloaded chunk they do nothing and take no step.

TeRef getChunkBlockTe(Game& game, Site pos);
void setChunkBlockTe(Game& game, Site pos, TeRef te);
/// `swept` is the dead TE on whose behalf the TE loop calls it.
void removeChunkBlockTe(Game& game, Site pos, TeRef swept = TeRef::Null);

// A TE's own.

void invalidateTe(Game& game, TeRef te);
/// Makes it forget what it knows of the blocks around it. Takes null too.
void forgetSurroundings(Game& game, TeRef te);

/// A lookup whose answer is cast to one type, which crashes for any other. Null passes the cast.
TeRef getBlockTeAs(Game& game, Site pos, TeType type);
/// Whether a hook can go on with the answer to a lookup. Versions that do not check for null crash instead.
bool isUsable(Game& game, TeRef te, Site pos);
/// Crashes unless the TE has a world.
void requireWorld(Game& game, TeRef te);

inline Site siteOf(Game& game, TeRef te) {
    return game.siteOf(game.world[te].pos);
}

template <typename Data>
const Data& dataOf(const Game& game, TeRef te) {
    return *std::get_if<Data>(&game.world[te].data);
}

} // namespace tickscope
