#pragma once

#include "core/scenario/json_document.h"
#include "core/scenario/scenario.h"

// A scenario that refers to a world, with the keys `save`, `chunks` and `fingerprint`.
namespace tickscope {

/// Reads the chunks now, so that the game may go on writing to the world. Throws InputError naming the world.
SaveLink linkTo(const std::filesystem::path& world, const std::optional<std::pair<ChunkPos, ChunkPos>>& chunks,
                const std::function<void(const std::string&)>& warn = {});

/// Nothing if the scenario has no `save`. `folder` is that of its file, if it has one to itself. Throws InputError
/// naming the key and the world, which may be missing or not have the fingerprint.
std::optional<SaveLink> readSaveLink(const JsonObject& root, const std::optional<std::filesystem::path>& folder,
                                     const std::function<void(const std::string&)>& warn);

/// Of all in it that bears on a run. Light, mobs and the time of saving do not count.
std::string terrainFingerprint(const Terrain& terrain);

} // namespace tickscope
