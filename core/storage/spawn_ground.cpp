#include "core/storage/spawn_ground.h"

namespace tickscope {
namespace {

constexpr int spawnRadius = 10;
/// The game's search for the ground stops above y = 0.
constexpr int lowestGround = 1;
constexpr int longestHarmlessFall = 3;
constexpr int westEdge = -30'000'000;

/// The height of the block that a player who is put there lands on, unless that is a fluid or hurts.
std::optional<int> groundAt(const Terrain& terrain, const BlockSet& blocks, BlockPos pos, const BlockBox& bounds) {
    using enum BlockId;
    const StoredChunk* chunk = terrain.chunkAt(pos);
    for (pos.y = bounds.max.y; chunk != nullptr && pos.y >= std::max(bounds.min.y, lowestGround); --pos.y) {
        const BlockId block = chunk->cellAt(pos).id();
        if (std::ranges::count(std::array{FlowingWater, Water, FlowingLava, Lava, Fire, Cactus, MovingBlock}, block) !=
            0) {
            break;
        }
        // The game takes plates, signs and webs for ground too, though they hold nobody, and it passes over leaves.
        if (const BlockTraits& traits = blocks.traits(block); (traits.conducts && block != Leaves) || block == Glass) {
            return pos.y;
        }
    }
    return std::nullopt;
}

/// The game takes a player's height from the spawn point's own row, and only then picks another.
bool isSafeToSpawn(const Terrain& terrain, const BlockSet& blocks, BlockPos at, int spawnZ, const BlockBox& bounds) {
    const std::optional<int> ground = groundAt(terrain, blocks, at, bounds);
    return ground && !overlapOf({{at.x, *ground + longestHarmlessFall + 1, spawnZ}, {at.x, 255, spawnZ}}, bounds)
                          .anyOf([&](BlockPos above) { return !terrain.cellAt(above).isAir(); });
}

} // namespace

std::optional<BlockPos> standingPlace(const Terrain& terrain) {
    const BlockSet blocks = SaveBlocks(terrain.version).set();
    const BlockBox bounds = boundsOf(terrain).value_or(BlockBox{});
    const BlockPos middle{(bounds.min.x + bounds.max.x) / 2, 0, (bounds.min.z + bounds.max.z) / 2};
    const auto distance = [&](BlockPos pos) { return std::abs(pos.x - middle.x) + std::abs(pos.z - middle.z); };
    std::optional<BlockPos> best;
    for (const auto& [pos, chunk] : terrain.chunks) {
        BlockBox{pos.corner(), pos.corner() + BlockPos{15, 0, 15}}.forEach([&](BlockPos at) {
            if (const auto y =
                    !best || distance(at) < distance(*best) ? groundAt(terrain, blocks, at, bounds) : std::nullopt) {
                best = {at.x, *y + 1, at.z};
            }
        });
    }
    return best;
}

std::optional<BlockPos> addSpawnGround(Terrain& terrain) {
    const BlockSet blocks = SaveBlocks(terrain.version).set();
    const BlockBox bounds = boundsOf(terrain).value_or(BlockBox{{0, 64, 0}, {0, 64, 0}});
    const std::optional<BlockPos> standing = standingPlace(terrain);
    const auto squareAround = [](BlockPos centre) {
        return BlockBox{centre - BlockPos{spawnRadius, 0, spawnRadius}, centre + BlockPos{spawnRadius, 0, spawnRadius}};
    };
    if (standing && !squareAround(*standing).anyOf(
                        [&](BlockPos at) { return !isSafeToSpawn(terrain, blocks, at, standing->z, bounds); })) {
        return std::nullopt;
    }
    // It shares no face with the build: it lies a step lower, or else a block further off.
    const int y = std::max(bounds.min.y - 1, lowestGround);
    const int offset = spawnRadius + (y < bounds.min.y ? 1 : 2);
    const bool hasRoomInWest = bounds.min.x - offset - spawnRadius >= westEdge;
    const BlockPos centre{
        hasRoomInWest ? bounds.min.x - offset : bounds.max.x + offset, y,
        std::clamp(standing.value_or(bounds.min).z, westEdge + spawnRadius, -westEdge - spawnRadius - 1)};
    squareAround(centre).forEach([&](BlockPos at) {
        StoredChunk& chunk = terrain.chunkFor(at);
        chunk.setCell(at, Cell{BlockId::Stone});
        chunk.light = {};
    });
    return centre + Facing::Up;
}

void addEmptyRing(Terrain& terrain) {
    std::vector<ChunkPos> filled;
    std::ranges::transform(terrain.chunks, std::back_inserter(filled), [](const auto& entry) { return entry.first; });
    for (const ChunkPos chunk : filled) {
        forEachChunkIn(boxOfChunksAround(boxOfChunks(chunk, chunk), 1),
                       [&](ChunkPos next) { terrain.chunkFor(next.corner()); });
    }
}

} // namespace tickscope
