#include "core/sync/game_traffic.h"

#include "core/blocks/block_traits.h"
#include "core/game/version_rules.h"
#include "core/sync/sync_words.h"

#include <libdeflate.h>
#include <tsl/robin_set.h>

namespace tickscope {
namespace {

constexpr int blockEventBytes = 13;
constexpr int blockChangeBytes = 12;
constexpr int spawnerBytes = 24;

std::int64_t signBytes(const SignData& sign) {
    std::int64_t bytes = 11;
    for (const std::string& line : sign.lines) {
        bytes += 2;
        // Two bytes for each UTF-16 unit.
        for (const char letter : line) {
            const auto byte = static_cast<unsigned char>(letter);
            bytes += byte >= 0xf0 ? 4 : (byte & 0xc0) == 0x80 ? 0 : 2;
        }
    }
    return bytes;
}

std::int64_t deflatedSize(const std::vector<std::uint8_t>& data) {
    constexpr int javaDefaultLevel = 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(javaDefaultLevel), libdeflate_free_compressor);
    std::vector<std::uint8_t> out(libdeflate_zlib_compress_bound(compressor.get(), data.size()));
    return static_cast<std::int64_t>(
        libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), out.data(), out.size()));
}

class TrafficList {
public:
    TrafficList(const World& world, GameVersion version)
        : m_world(world), m_rules(rulesOf(version)), m_traits(BlockTraitTable::of(version)) {}

    void add(Why why, BlockPos pos, std::int64_t bytes = 0, std::size_t cells = 0) {
        events.push_back({.why = why, .value = static_cast<std::int32_t>(cells), .number = bytes, .pos = pos});
    }

    void addChunk(const std::vector<BlockPos>& cells) {
        if (cells.size() == 1) {
            add(Why::BlockChangePacket, cells.front(), blockChangeBytes, 1);
            addTeData(peekTe(cells.front()));
        } else if (cells.size() < m_rules.resendFrom) {
            addMultiBlockChange(cells);
        } else {
            addChunkData(cells);
        }
    }

    std::vector<SyncEvent> events;

private:
    TeRef peekTe(BlockPos pos) const {
        const TeRef te = m_world.mappedTe(pos);
        return m_traits[m_world.cell(pos).id()].container && !m_world[te].invalid ? te : TeRef::Null;
    }

    void addTeData(TeRef te) {
        const TileEntity& entity = m_world[te];
        if (const auto* sign = std::get_if<SignData>(&entity.data)) {
            add(Why::SignPacket, entity.pos, signBytes(*sign));
        } else if (entity.type() == TeType::Spawner && m_rules.sendsSpawners) {
            add(Why::SpawnerPacket, entity.pos, spawnerBytes);
        }
    }

    void addMultiBlockChange(const std::vector<BlockPos>& cells) {
        add(Why::MultiBlockPacket, cells.front(), m_rules.multiBlockHeader + 4 * std::ssize(cells), cells.size());
        const BlockPos countAsCell =
            ChunkPos::containing(cells.front()).corner() + BlockPos{0, static_cast<int>(cells.size()), 0};
        for (const BlockPos cell : cells) {
            const BlockPos lookedUp = m_rules.looksUpCount ? countAsCell : cell;
            addTeData(peekTe(lookedUp));
            if (lookedUp != cell && m_world[peekTe(cell)].type() == TeType::Sign) {
                add(Why::SignTextMissed, cell);
            }
        }
    }

    std::vector<BlockBox> boxesToResend(const std::vector<BlockPos>& cells) const {
        const ChunkPos chunk = ChunkPos::containing(cells.front());
        BlockBox box{cells.front(), cells.front()};
        unsigned sections = 0;
        for (const BlockPos cell : cells) {
            box = {BlockBox::spanning(box.min, cell).min, BlockBox::spanning(box.max, cell).max};
            sections |= 1U << (cell.y >> 4);
        }
        if (!m_rules.resendsSections) {
            // The game rounds both ends outwards to even, and then takes two layers more.
            box.min.y &= ~1;
            box.max.y = std::min((box.max.y | 1) + 2, m_rules.height - 1);
            return {box};
        }
        std::vector<BlockBox> boxes;
        for (int level = 0; level < Chunk::sectionCount; ++level) {
            if (((sections & m_world.chunkHeader(chunk).allocatedSections) >> level & 1) != 0) {
                const BlockPos origin = chunk.corner() + BlockPos{0, level * Section::size, 0};
                boxes.push_back({origin, origin + BlockPos{15, 15, 15}});
            }
        }
        return boxes;
    }

    /// Ids, metadata, block light and sky light. Light is not simulated: open cells get daylight and no other.
    std::vector<std::uint8_t> chunkData(const std::vector<BlockBox>& boxes) const {
        std::vector<Cell> cells;
        for (const BlockBox& box : boxes) {
            box.forEach([&](BlockPos pos) {
                // A section runs through x first and y last.
                const BlockPos local = pos - box.min;
                const BlockPos inOrder = m_rules.resendsSections ? BlockPos{local.z, local.x, local.y} : local;
                cells.push_back(m_world.cell(box.min + inOrder));
            });
        }
        const std::size_t count = cells.size();
        std::vector<std::uint8_t> data(count * 5 / 2);
        for (std::size_t index = 0; index < count; ++index) {
            const Cell cell = cells[index];
            const int shift = index % 2 == 0 ? 0 : 4;
            data[index] = static_cast<std::uint8_t>(cell.id());
            data[count + index / 2] |= static_cast<std::uint8_t>(cell.meta() << shift);
            data[2 * count + index / 2] |= static_cast<std::uint8_t>((m_traits[cell.id()].opaque ? 0 : 15) << shift);
        }
        return data;
    }

    void addChunkData(const std::vector<BlockPos>& cells) {
        const std::vector<BlockBox> boxes = boxesToResend(cells);
        add(Why::ChunkResendPacket, cells.front(), m_rules.chunkDataHeader + deflatedSize(chunkData(boxes)),
            cells.size());
        // These come from the loaded list, so orphans are among them.
        for (const TeRef te : m_world.loaded().entries()) {
            if (std::ranges::any_of(boxes, [&](const BlockBox& box) { return box.contains(m_world[te].pos); })) {
                addTeData(te);
            }
        }
    }

    const World& m_world;
    VersionRules m_rules;
    const BlockTraitTable& m_traits;
};

} // namespace

std::vector<SyncEvent> gameTrafficOf(const Journal& journal, const World& world, GameVersion version) {
    TrafficList traffic(world, version);
    tsl::robin_set<PackedPos, PosHash> seen;
    tsl::robin_map<ChunkPos, std::size_t, PosHash> chunkRanks;
    std::vector<std::vector<BlockPos>> marked;
    const int height = rulesOf(version).height;
    for (const Step& step : journal.steps) {
        if (step.kind == StepKind::BlockEvent) {
            traffic.add(Why::BlockEventPacket, step.pos(), blockEventBytes);
        } else if (step.kind == StepKind::MarkDirty && seen.insert(step.pos()).second) {
            const BlockPos pos = step.pos();
            if (const ChunkPos chunk = ChunkPos::containing(pos);
                world.isLoaded(chunk) && pos.y >= 0 && pos.y < height) {
                const std::size_t rank = chunkRanks.try_emplace(chunk, marked.size()).first->second;
                marked.resize(chunkRanks.size());
                marked[rank].push_back(pos);
            }
        }
    }
    for (const std::vector<BlockPos>& cells : marked) {
        traffic.addChunk(cells);
    }
    WorldWrites::forEach(
        journal.writes, 0, journal.writes.size(), Direction::Forward, [&]<typename Write>(const Write& write) {
            if constexpr (std::is_same_v<Write, CellWrite>) {
                if (seen.insert(write.pos).second && world.storedCell(write.pos) != write.cell.before) {
                    traffic.add(Why::CellUnmarked, write.pos);
                }
            }
        });
    return std::move(traffic.events);
}

std::string_view gamePacketName(Why why) {
    constexpr std::array names{"54 block event", "53 block change", "52 multi-block", "51 chunk data",
                               "130 sign text",  "132 spawner",     "no sign text",   "not marked"};
    return names.at(static_cast<std::size_t>(why) - static_cast<std::size_t>(Why::BlockEventPacket));
}

std::string gamePacketContent(const SyncEvent& event) {
    const bool isOfChunk = event.why == Why::MultiBlockPacket || event.why == Why::ChunkResendPacket;
    return isOfChunk ? syncValueText(event.value) + " cells of chunk " + chunkText(ChunkPos::containing(*event.pos))
                     : toString(*event.pos);
}

} // namespace tickscope
