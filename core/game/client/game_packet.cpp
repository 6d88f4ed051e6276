#include "core/game/client/game_packet.h"

#include "core/nbt/big_endian.h"
#include "core/nbt/java_text.h"
#include "core/support/counted.h"

#include <fmt/core.h>

namespace tickscope {
namespace game_packet {
namespace {

/// The mobs' numbers run on from 50 and from 90.
constexpr auto monsters =
    std::to_array<std::string_view>({"Creeper", "Skeleton", "Spider", "Giant", "Zombie", "Slime", "Ghast", "PigZombie",
                                     "Enderman", "CaveSpider", "Silverfish", "Blaze", "LavaSlime", "EnderDragon"});
constexpr auto animals = std::to_array<std::string_view>(
    {"Pig", "Sheep", "Cow", "Chicken", "Squid", "Wolf", "MushroomCow", "SnowMan", "Ozelot", "VillagerGolem"});
constexpr int firstMonster = 50;
constexpr int firstAnimal = 90;
constexpr int villager = 120;

std::string_view mobWithNumber(int number) {
    const auto among = [number](std::span<const std::string_view> names, int first) {
        return number >= first && number < first + std::ssize(names) ? names[static_cast<std::size_t>(number - first)]
                                                                     : "";
    };
    return number == villager     ? "Villager"
           : number < firstAnimal ? among(monsters, firstMonster)
                                  : among(animals, firstAnimal);
}

void put(std::string& stream, std::int64_t number, int width) {
    appendBigEndian(stream, static_cast<std::uint64_t>(number), width);
}

void putHead(std::string& stream, GamePacketId id, BlockPos pos, int heightWidth = 2) {
    put(stream, static_cast<int>(id), 1);
    put(stream, pos.x, 4);
    put(stream, pos.y, heightWidth);
    put(stream, pos.z, 4);
}

void putChunk(std::string& stream, GamePacketId id, ChunkPos chunk) {
    put(stream, static_cast<int>(id), 1);
    put(stream, chunk.x, 4);
    put(stream, chunk.z, 4);
}

int metaByteOf(Cell cell) {
    return numberOf(cell.id()) >> 8 << 4 | cell.meta();
}

Cell cellOf(int idByte, int metaByte) {
    return Cell{static_cast<BlockId>(idByte | metaByte >> 4 << 8), metaByte & 15};
}

int packedInChunk(BlockPos pos) {
    return (pos.x & 15) << 12 | (pos.z & 15) << 8 | pos.y;
}

std::size_t cellCountOf(std::span<const BlockBox> boxes, const VersionRules& rules) {
    std::int64_t count = 0;
    for (BlockBox box : boxes) {
        box.max.y = std::min(box.max.y, rules.height - 1);
        count += box.volume();
    }
    return static_cast<std::size_t>(count);
}

/// A byte of each id, then half a byte of each metadata, and then the ids' upper bits if any has them.
std::string packCells(const World& world, ChunkPos chunk, std::span<const BlockBox> boxes, const VersionRules& rules) {
    static constexpr Section empty{};
    std::array<const Section*, Chunk::sectionCount> sections{};
    for (std::size_t level = 0; level < sections.size(); ++level) {
        const Chunk* stored = world.findChunk(chunk);
        sections[level] = stored != nullptr && stored->sections[level] ? stored->sections[level].get() : &empty;
    }
    const std::size_t count = cellCountOf(boxes, rules);
    std::vector<Cell> cells(count);
    auto next = cells.begin();
    forEachSentCell(boxes, rules,
                    [&](BlockPos pos) { *next++ = sections[static_cast<std::size_t>(pos.y >> 4)]->at(pos); });
    std::string packed(2 * count, '\0');
    char* const bytes = packed.data();
    int upperBits = 0;
    for (std::size_t pair = 0; pair < count / 2; ++pair) {
        const Cell first = cells[2 * pair];
        const Cell second = cells[2 * pair + 1];
        const int upper = numberOf(first.id()) >> 8 | numberOf(second.id()) >> 8 << 4;
        bytes[2 * pair] = static_cast<char>(first.id());
        bytes[2 * pair + 1] = static_cast<char>(second.id());
        bytes[count + pair] = static_cast<char>(first.meta() | second.meta() << 4);
        bytes[count * 3 / 2 + pair] = static_cast<char>(upper);
        upperBits |= upper;
    }
    packed.resize(upperBits != 0 ? 2 * count : count * 3 / 2);
    return packed;
}

void putSignText(std::string& stream, BlockPos pos, const SignData& sign) {
    constexpr std::size_t longestString = 65534;
    putHead(stream, GamePacketId::SignText, pos);
    for (const std::string& line : sign.lines) {
        const std::string units = nbt::toUtf16(line).substr(0, longestString);
        put(stream, std::ssize(units) / 2, 2);
        stream += units;
    }
}

void putSpawnerMob(std::string& stream, BlockPos pos, const SpawnerData& spawner) {
    int number = villager;
    while (number > 0 && mobWithNumber(number) != spawner.mob) {
        --number;
    }
    putHead(stream, GamePacketId::SpawnerMob, pos);
    put(stream, 1, 1);
    put(stream, number, 4);
    put(stream, 0, 8);
}

class StreamReader {
public:
    StreamReader(std::string_view stream, const VersionRules& rules) : m_stream(stream), m_rules(rules) {}

    GamePacket read() {
        GamePacket packet{static_cast<GamePacketId>(number(1))};
        switch (packet.id) {
        case GamePacketId::BlockEvent:
            packet.pos = position(2);
            packet.event = {static_cast<std::uint16_t>(number(1)), static_cast<std::uint16_t>(number(1))};
            break;
        case GamePacketId::BlockChange:
            packet.pos = position(1);
            packet.changes.emplace_back(packet.pos, cellAfter(number(1)));
            break;
        case GamePacketId::MultiBlockChange:
            readChanges(packet);
            break;
        case GamePacketId::ChunkData:
            m_rules.resendsSections ? readSections(packet) : readBox(packet);
            break;
        case GamePacketId::SignText:
            packet.pos = position(2);
            packet.texts = {text(), text(), text(), text()};
            break;
        case GamePacketId::SpawnerMob:
            packet.pos = position(2);
            take(1);
            packet.texts.emplace_back(mobWithNumber(number(4)));
            take(8);
            break;
        }
        packet.size = m_read;
        return packet;
    }

private:
    std::string_view take(int size) {
        return m_stream.substr(std::exchange(m_read, m_read + static_cast<std::size_t>(size)),
                               static_cast<std::size_t>(size));
    }
    int number(int width) { return static_cast<int>(readBigEndian(take(width))); }
    BlockPos position(int heightWidth) { return {number(4), number(heightWidth), number(4)}; }
    BlockPos chunkCorner() { return ChunkPos{number(4), number(4)}.corner(); }
    Cell cellAfter(int idByte) { return cellOf(idByte, number(1)); }
    std::string text() { return nbt::fromUtf16(take(2 * number(2))); }

    void readChanges(GamePacket& packet) {
        const BlockPos corner = chunkCorner();
        packet.changes.resize(static_cast<std::size_t>(number(2)));
        take(m_rules.resendsSections ? 4 : 0);
        for (auto& [pos, cell] : packet.changes) {
            const int packed = number(2);
            pos = corner + BlockPos{packed >> 12, packed & 255, packed >> 8 & 15};
            if (m_rules.resendsSections) {
                const int block = number(2);
                cell = Cell{static_cast<BlockId>(block >> 4), block & 15};
            }
        }
        if (!m_rules.resendsSections) {
            const std::string_view ids = take(static_cast<int>(packet.changes.size()));
            for (std::size_t index = 0; index < ids.size(); ++index) {
                packet.changes[index].second = cellAfter(static_cast<unsigned char>(ids[index]));
            }
        }
        packet.pos = packet.changes.front().first;
    }

    void readBox(GamePacket& packet) {
        packet.pos = position(2);
        packet.boxes.push_back({packet.pos, packet.pos + BlockPos{number(1), number(1), number(1)}});
        packet.packedCells = take(number(4));
    }

    void readSections(GamePacket& packet) {
        const BlockPos corner = chunkCorner();
        take(1);
        const int levels = number(2);
        for (int level = 0; level < Chunk::sectionCount; ++level) {
            if ((levels >> level & 1) != 0) {
                const BlockPos origin = corner + BlockPos{0, level * Section::size, 0};
                packet.boxes.push_back({origin, origin + BlockPos{15, 15, 15}});
            }
        }
        take(2);
        const int size = number(4);
        take(4);
        packet.packedCells = take(size);
        packet.pos = packet.boxes.empty() ? corner : packet.boxes.front().min;
    }

    std::string_view m_stream;
    const VersionRules& m_rules;
    std::size_t m_read = 0;
};

} // namespace
} // namespace game_packet

std::string_view nameOf(GamePacketId id) {
    switch (id) {
    case GamePacketId::ChunkData:
        return "chunk data";
    case GamePacketId::MultiBlockChange:
        return "multi-block";
    case GamePacketId::BlockChange:
        return "block change";
    case GamePacketId::BlockEvent:
        return "block event";
    case GamePacketId::SignText:
        return "sign text";
    case GamePacketId::SpawnerMob:
        break;
    }
    return "spawner";
}

void encodeBlockEvent(std::string& stream, BlockPos pos, BlockEventData event) {
    using namespace game_packet;
    putHead(stream, GamePacketId::BlockEvent, pos);
    put(stream, event.type, 1);
    put(stream, event.argument, 1);
}

void encodeBlockChange(std::string& stream, const World& world, BlockPos pos) {
    using namespace game_packet;
    putHead(stream, GamePacketId::BlockChange, pos, 1);
    put(stream, numberOf(world.cell(pos).id()), 1);
    put(stream, metaByteOf(world.cell(pos)), 1);
}

void encodeMultiBlockChange(std::string& stream, const World& world, std::span<const BlockPos> cells,
                            const VersionRules& rules) {
    using namespace game_packet;
    putChunk(stream, GamePacketId::MultiBlockChange, ChunkPos::containing(cells.front()));
    put(stream, std::ssize(cells), 2);
    if (rules.resendsSections) {
        put(stream, 4 * std::ssize(cells), 4);
        for (const BlockPos pos : cells) {
            put(stream, packedInChunk(pos), 2);
            put(stream, numberOf(world.cell(pos).id()) << 4 | world.cell(pos).meta(), 2);
        }
        return;
    }
    for (const BlockPos pos : cells) {
        put(stream, packedInChunk(pos), 2);
    }
    for (const BlockPos pos : cells) {
        put(stream, numberOf(world.cell(pos).id()), 1);
    }
    for (const BlockPos pos : cells) {
        put(stream, metaByteOf(world.cell(pos)), 1);
    }
}

void encodeChunkData(std::string& stream, const World& world, ChunkPos chunk, std::span<const BlockBox> boxes,
                     const VersionRules& rules) {
    using namespace game_packet;
    const std::string packed = packCells(world, chunk, boxes, rules);
    if (rules.resendsSections) {
        int levels = 0;
        for (const BlockBox& box : boxes) {
            levels |= 1 << (box.min.y >> 4);
        }
        putChunk(stream, GamePacketId::ChunkData, chunk);
        put(stream, 0, 1); // Not the whole chunk.
        put(stream, levels, 2);
        put(stream, packed.size() > boxes.size() * Section::cellCount * 3 / 2 ? levels : 0, 2);
        put(stream, std::ssize(packed), 4);
        put(stream, 0, 4);
    } else {
        const BlockPos extent = boxes.front().max - boxes.front().min;
        putHead(stream, GamePacketId::ChunkData, boxes.front().min);
        for (const int length : {extent.x, extent.y, extent.z}) {
            put(stream, length, 1);
        }
        put(stream, std::ssize(packed), 4);
    }
    stream += packed;
}

void encodeTeData(std::string& stream, const TileEntity& te) {
    if (const auto* sign = std::get_if<SignData>(&te.data)) {
        game_packet::putSignText(stream, te.pos, *sign);
    } else {
        game_packet::putSpawnerMob(stream, te.pos, std::get<SpawnerData>(te.data));
    }
}

GamePacket decodeGamePacket(std::string_view stream, const VersionRules& rules) {
    return game_packet::StreamReader(stream, rules).read();
}

std::vector<Cell> unpackCells(const GamePacket& packet, const VersionRules& rules) {
    const std::size_t count = game_packet::cellCountOf(packet.boxes, rules);
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(packet.packedCells[index]); };
    const bool hasUpperBits = packet.packedCells.size() == 2 * count;
    std::vector<Cell> cells(count);
    for (std::size_t index = 0; index < count; ++index) {
        const int shift = index % 2 == 0 ? 0 : 4;
        const int upper = hasUpperBits ? byte(count * 3 / 2 + index / 2) >> shift & 15 : 0;
        cells[index] = game_packet::cellOf(byte(index), upper << 4 | (byte(count + index / 2) >> shift & 15));
    }
    return cells;
}

std::string contentText(const GamePacket& packet) {
    const ChunkPos chunk = ChunkPos::containing(packet.pos);
    if (packet.id == GamePacketId::MultiBlockChange) {
        return fmt::format("{} of chunk {},{}", counted(std::ssize(packet.changes), "cell"), chunk.x, chunk.z);
    }
    if (packet.id == GamePacketId::ChunkData && packet.boxes.size() != 1) {
        return fmt::format("{} of chunk {},{}", counted(std::ssize(packet.boxes), "section"), chunk.x, chunk.z);
    }
    return toString(packet.pos) + (packet.boxes.empty() ? "" : " to " + toString(packet.boxes.front().max));
}

} // namespace tickscope
