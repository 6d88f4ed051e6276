#include "core/scenario/edited_world.h"

#include "core/game/version_rules.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/world_copy.h"

namespace tickscope {
namespace {

template <typename Part>
bool holdTheSame(const std::shared_ptr<Part>& a, const std::shared_ptr<Part>& b) {
    return a == b || (a && b && a->cells == b->cells);
}

bool areChunksAlike(const StoredChunk& a, const StoredChunk& b) {
    const auto sameParts = [](const auto& own, const auto& other) {
        return std::ranges::equal(own, other, [](const auto& x, const auto& y) { return holdTheSame(x, y); });
    };
    return sameParts(a.sections, b.sections) && sameParts(a.light, b.light) &&
           std::ranges::is_permutation(a.tes, b.tes) && std::ranges::is_permutation(a.entities, b.entities) &&
           tickCompounds(a.ticks) == tickCompounds(b.ticks);
}

} // namespace

std::size_t writeEditedWorld(const Save& save, const Scenario& scenario, const Terrain& now,
                             const std::filesystem::path& folder, const Monitor& monitor) {
    const Terrain& read = *scenario.terrain;
    const Dimension& dimension = save.dimensionsNamed(read.dimension.name()).front();
    // Loading alone drops and reorders things, so a chunk is held against what loading alone makes of it.
    Terrain untouched = terrainAt(worldOf(read, scenario.settings), scenario);
    if (!rulesOf(now.version.rules).savesBlockTicks) {
        dropBlockTicks(untouched);
    }
    std::map<RegionPos, std::vector<const StoredChunk*>> changed;
    std::size_t count = 0;
    for (const auto& [pos, chunk] : now.chunks) {
        const StoredChunk* before = read.chunkAt(pos.corner());
        // An edit of the save's own cells takes the chunk's stored light away.
        if (before == nullptr || (before->light == ChunkLight{} && before->sections != Chunk::Sections{}) ||
            !areChunksAlike(chunk, untouched.chunks.at(pos))) {
            changed[RegionPos::containing(pos)].push_back(&chunk);
            ++count;
        }
    }
    std::vector<RegionChange> changes;
    changes.reserve(changed.size());
    for (const auto& entry : changed) {
        changes.push_back({&dimension, entry.first, [&] {
                               std::map<ChunkPos, std::string> chunks;
                               for (const StoredChunk* chunk : entry.second) {
                                   chunks.emplace(chunk->pos, chunkNbt(*chunk, dimension.format, dimension.version));
                               }
                               return std::optional(std::move(chunks));
                           }});
    }
    writeWorldCopy(save, folder, changes, monitor);
    return count;
}

} // namespace tickscope
