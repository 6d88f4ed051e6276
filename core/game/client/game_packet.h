#pragma once

#include "core/game/version_rules.h"
#include "core/world/world.h"

// The packets that tell a client of blocks, in the game's own layout. A block id above 255, which only a mod has,
// goes in bits that the game leaves unused. Chunk data has no light, and is not deflated.
namespace tickscope {

enum class GamePacketId : std::uint8_t {
    ChunkData = 51,
    MultiBlockChange = 52,
    BlockChange = 53,
    BlockEvent = 54,
    SignText = 130,
    SpawnerMob = 132
};

/// "block change"
std::string_view nameOf(GamePacketId id);
/// "53 block change"
inline std::string numberedName(GamePacketId id) {
    return std::to_string(static_cast<int>(id)).append(" ").append(nameOf(id));
}

/// Whether the server sends such a TE's data.
constexpr bool isSent(TeType type, const VersionRules& rules) {
    return type == TeType::Sign || (type == TeType::Spawner && rules.sendsSpawners);
}

// Each appends one packet, with its id, to a stream.
void encodeBlockEvent(std::string& stream, BlockPos pos, BlockEventData event);
void encodeBlockChange(std::string& stream, const World& world, BlockPos pos);
/// The cells lie in one chunk.
void encodeMultiBlockChange(std::string& stream, const World& world, std::span<const BlockPos> cells,
                            const VersionRules& rules);
/// One box in one chunk, which may reach above the world; or where chunk data holds sections, a box for each.
void encodeChunkData(std::string& stream, const World& world, ChunkPos chunk, std::span<const BlockBox> boxes,
                     const VersionRules& rules);
/// A sign's text or a spawner's mob.
void encodeTeData(std::string& stream, const TileEntity& te);

/// A packet as the client reads it.
struct GamePacket {
    GamePacketId id = GamePacketId::BlockChange;
    /// How much of the stream it takes.
    std::size_t size = 0;
    /// Its cell, or the first of them.
    BlockPos pos;
    BlockEventData event;
    /// Those of a block change and a multi-block change.
    std::vector<std::pair<BlockPos, Cell>> changes;
    /// Those of chunk data, and their cells, still packed. These lie in the stream.
    std::vector<BlockBox> boxes;
    std::string_view packedCells;
    /// A sign's four lines, or a spawner's mob.
    std::vector<std::string> texts;
};

/// Reads the first packet of what the encoders wrote.
GamePacket decodeGamePacket(std::string_view stream, const VersionRules& rules);
/// Visits a stream's packets for as long as `visit` returns true, and returns whether it always did.
template <typename Visit>
bool forEachGamePacket(std::string_view stream, const VersionRules& rules, const Visit& visit) {
    while (!stream.empty()) {
        const GamePacket packet = decodeGamePacket(stream, rules);
        if (!visit(packet)) {
            return false;
        }
        stream.remove_prefix(packet.size);
    }
    return true;
}

/// The cells of chunk data, in the order of forEachSentCell.
std::vector<Cell> unpackCells(const GamePacket& packet, const VersionRules& rules);

/// Visits the cells of chunk data in the order in which it holds them, leaving out what lies above the world.
template <typename Visit>
void forEachSentCell(std::span<const BlockBox> boxes, const VersionRules& rules, const Visit& visit) {
    for (const BlockBox& box : boxes) {
        const BlockPos size = BlockPos{box.max.x, std::min(box.max.y, rules.height - 1), box.max.z} - box.min;
        // A section runs through x first and y last, and an older chunk the other way round.
        const bool isSection = rules.resendsSections;
        for (int outer = 0; outer <= size.x; ++outer) {
            for (int z = 0; z <= size.z; ++z) {
                for (int inner = 0; inner <= size.y; ++inner) {
                    visit(box.min + (isSection ? BlockPos{inner, outer, z} : BlockPos{outer, inner, z}));
                }
            }
        }
    }
}

/// "5,64,2", "3 cells of chunk 0,0"
std::string contentText(const GamePacket& packet);

} // namespace tickscope
