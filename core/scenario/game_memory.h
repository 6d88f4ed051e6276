#pragma once

#include "core/world/chunk.h"

#include <map>

namespace tickscope {

class World;
struct VersionRules;

/// Values that the game does not save, by name. One that is left out is as it would be after loading.
using Unsaved = std::map<std::string, double, std::less<>>;

struct RememberedTe {
    BlockPos pos;
    /// Entries with the same number are one TE that is listed more than once.
    std::uint32_t number = 0;
    /// Without it, this is the TE that the start state maps at that position.
    std::optional<TeData> own;
    Unsaved unsaved;

    friend bool operator==(const RememberedTe&, const RememberedTe&) = default;
};

/// For the start state's entity at exactly that position, or for the next of several.
struct RememberedEntity {
    Vec3 pos;
    Unsaved unsaved;

    friend bool operator==(const RememberedEntity&, const RememberedEntity&) = default;
};

struct RememberedChunk {
    ChunkPos pos;
    Unsaved unsaved;
    /// What it holds on disk if it is away, beside the start state's cells and TEs.
    std::vector<SavedChunk::Tick> ticks;
    std::vector<SavedEntity> entities;

    friend bool operator==(const RememberedChunk&, const RememberedChunk&) = default;
};

/// All that a running game holds and no save does, so that a start state can be the end of any tick. It corrects the
/// state that the rest of a scenario builds, and passes over what is no longer there.
struct GameMemory {
    Unsaved game;
    /// Where redstone torches have gone out, with how many ticks ago, oldest first.
    std::vector<std::pair<BlockPos, int>> torches;
    std::vector<std::pair<BlockId, Aabb>> sharedBoxes;
    std::vector<RememberedChunk> chunks;
    /// The loaded list, and then the TEs that are only mapped. Empty if the start state has them right.
    std::vector<RememberedTe> tes;
    std::vector<RememberedEntity> entities;

    friend bool operator==(const GameMemory&, const GameMemory&) = default;
};

/// What turns `rebuilt`, a start state with the cells, TEs and entities of `world`, into `world` itself.
/// With a box, only what lies in it.
GameMemory memoryOf(const World& world, const World& rebuilt, const VersionRules& rules,
                    const std::optional<BlockBox>& box);

void recall(World& start, const GameMemory& memory);

} // namespace tickscope
