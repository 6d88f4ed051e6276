#pragma once

#include "core/sync/sync_state.h"

// Sync in words. `model` is null in a scenario with no TARDIS Manager.
namespace tickscope {

/// "TRAVEL, power"
std::string partsText(const TardisSchema& schema, const TardisParts& parts);
/// "DELTA", or for one of the game's packets "[chunk]".
std::string_view kindText(const Message& message);
/// What it carries: its parts, or else its TARDISes or its chunk.
std::string contentText(const SyncModel& model, const Message& message);
/// "DELTA(TRAVEL, power)"
std::string messageText(const SyncModel& model, const Message& message);
/// "0,-1"
std::string chunkText(ChunkPos chunk);

/// A few words, for a list of steps.
std::string briefText(const SyncModel* model, const SyncEvent& event);
std::string sentenceText(const SyncModel* model, const SyncEvent& event);

} // namespace tickscope
