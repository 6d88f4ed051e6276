#pragma once

#include "core/scenario/doubts.h"

namespace tickscope {

/// What the server sends its client in each tick, what the client makes of it, and where the two differ; see
/// docs/client.md. Hands that to `write` in pieces, until it returns false. The scenario must have a client.
/// Throws InputError at the step limit.
Doubts writeClientRecording(const Scenario& scenario, const std::function<bool(std::string_view, int tick)>& write);

std::string clientRecordingText(const Scenario& scenario);

} // namespace tickscope
