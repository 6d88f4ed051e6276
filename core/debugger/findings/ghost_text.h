#pragma once

#include "core/debugger/findings/ghost_watcher.h"
#include "core/game/game_settings.h"

namespace tickscope {

/// For a difference that has settled in the world's tick.
Finding describeGhost(const GhostWatcher::Difference& ghost, const World& server, const BlockSet& blocks);

/// The sentence on whether a ghost holds with both orders of the writer, in a run with these settings.
std::string bothWaysText(bool holds, const GameSettings& settings);

} // namespace tickscope
