#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

/// A clock keeps a client busy for ever, so a run waits only so long for it, beyond its latency: a minute of the game.
inline constexpr int longestWaitForClient = 1200;

/// The first tick, from the scenario's last on, after which its client has nothing left to read, move or undo. If the
/// game stops or the monitor does, it is the tick reached, but never less than the scenario's last.
int tickAtWhichClientRests(const Scenario& scenario, const Monitor& monitor = {});

/// The scenario with that client, and long enough for it to come to rest. Throws InputError if it can have none.
Scenario withClient(Scenario scenario, const ClientSettings& client, const Monitor& monitor = {});

/// Enough for what happens in `tick` to reach the client, and for a move that it sets off there to be undone.
int tickOfLastUndo(int tick, const ClientSettings& client);

/// Empty unless the settings have a client that was only read from its source.
std::string clientNotice(const GameSettings& settings);

} // namespace tickscope
