#pragma once

#include "core/blocks/game_version.h"
#include "core/sync/sync_event.h"
#include "core/world/world.h"

namespace tickscope {

/// What a player who tracks every loaded chunk is sent for a tick, and then the changed cells that nothing marked.
/// `world` is the state after the journal's steps. An event's `number` is its packet's bytes, with the id.
/// This only watches: unlike the game, it looks no TE up.
std::vector<SyncEvent> gameTrafficOf(const Journal& journal, const World& world, GameVersion version);

/// "53 block change"
std::string_view gamePacketName(Why why);
/// Its cell, or its chunk and how many cells are marked there.
std::string gamePacketContent(const SyncEvent& event);

} // namespace tickscope
