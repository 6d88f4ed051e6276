#include "core/storage/schematic.h"

#include "core/game/version_rules.h"
#include "core/nbt/writer.h"
#include "core/storage/add_blocks.h"
#include "core/storage/files/file_kinds.h"
#include "core/storage/terrain.h"

#include <fmt/core.h>

#include <bitset>

namespace tickscope {
namespace {

using nbt::Type;

/// Room for the most cells, at two and a half bytes each, and for their TEs.
constexpr std::size_t maxSchematicBytes = 256 * mebibyte;
constexpr int tallestWorld = 256;

std::size_t indexIn(BlockPos size, BlockPos pos) {
    return static_cast<std::size_t>((std::int64_t{pos.y} * size.z + pos.z) * size.x + pos.x);
}

void checkSize(BlockPos size) {
    constexpr int longestSide = 0xffff;
    if (const std::int64_t cells = std::int64_t{size.x} * size.y * size.z; cells > maxSchematicCells) {
        throw InputError(fmt::format("{} by {} by {} makes {} cells, but a schematic's limit is {} (64 million)",
                                     size.x, size.y, size.z, groupedDigits(cells), groupedDigits(maxSchematicCells)));
    }
    if (std::max(size.x, size.z) > longestSide) {
        throw InputError(fmt::format("a schematic's limit is {} blocks along a side", groupedDigits(longestSide)));
    }
    if (size.y > tallestWorld) {
        throw InputError(fmt::format("its Height is {}, but the height limit is {}", size.y, tallestWorld));
    }
}

void refuseOtherFormats(nbt::Value root) {
    refuseOtherNbt(root);
    if (!root["Blocks"].exists() || !root["Width"].exists()) {
        throw InputError("it is NBT, but no schematic: it lacks Blocks or Width. For a world, give its folder");
    }
    if (const std::string materials = root["Materials"].text(); !materials.empty() && materials != "Alpha") {
        throw UnsupportedFormat(
            fmt::format("a schematic with {} block ids in place of Alpha ones", materials.substr(0, 40)));
    }
}

/// A schematic in memory.
class Schematic {
public:
    Schematic(std::string file, std::optional<NibbleOrder> order) : m_file(std::move(file)) {
        const std::string_view bytes = isGzip(m_file) ? m_inflater.inflate(m_file, Compression::Gzip) : m_file;
        refuseOtherFile(bytes);
        m_root = nbt::parse(bytes);
        refuseOtherFormats(m_root);
        m_size = {sideOf("Width"), sideOf("Height"), sideOf("Length")};
        checkSize(m_size);
        m_ids = cellArray("Blocks");
        m_meta = cellArray("Data");
        m_add = m_root["AddBlocks"].bytes();
        m_fit = order ? OrderFit{*order} : nibbleOrderOf(m_root);
        sortIntoChunks();
    }

    OrderFit fit() const { return m_fit; }
    BlockBox bounds() const { return {{}, m_size - BlockPos{1, 1, 1}}; }
    nbt::Value root() const { return m_root; }

    bool has(ChunkPos pos) const {
        return pos.x >= 0 && pos.z >= 0 && pos.x <= (m_size.x - 1) >> 4 && pos.z <= (m_size.z - 1) >> 4;
    }

    std::string nbtOf(ChunkPos pos) const {
        const auto listed = m_listed.find(pos);
        const Listed none;
        const Listed& lists = listed != m_listed.end() ? listed->second : none;
        StoredChunk chunk{.pos = pos, .tes = lists.tes, .entities = lists.entities};
        overlapOf(boxOfChunks(pos, pos), bounds()).forEach([&](BlockPos at) {
            chunk.setCell(at, cellAt(indexIn(m_size, at)));
        });
        chunk.rest = nbt::Writer().list("TileTicks", lists.ticks).finish();
        return chunkNbt(chunk, SaveFormat::Anvil);
    }

    /// The earliest version that has room for it and makes all its blocks.
    SaveVersion likelyVersion() const {
        std::bitset<blockIdCount * 16> seen;
        for (std::size_t index = 0; index < m_ids.size(); ++index) {
            seen[cellAt(index).bits()] = true;
        }
        const SaveBlocks latest(SaveVersion::of(LaterGame::Release18));
        const auto all = [&](const auto& holds) {
            for (std::size_t bits = 0; bits < seen.size(); ++bits) {
                if (const Cell cell = Cell::fromBits(static_cast<std::uint16_t>(bits));
                    seen[bits] && latest.exists(cell.id()) && !holds(cell)) {
                    return false;
                }
            }
            return true;
        };
        for (const GameVersion version : allGameVersions) {
            const SaveBlocks blocks({version});
            const bool isLast = version == allGameVersions.back();
            if (m_size.y <= rulesOf(version).height &&
                all([&](Cell cell) { return blocks.exists(cell.id()) && (isLast || !blocks.hasInvalidMeta(cell)); })) {
                return {version};
            }
        }
        return SaveVersion::of(LaterGame::Release18);
    }

private:
    struct Listed {
        std::vector<nbt::Compound> tes;
        std::vector<nbt::Compound> entities;
        std::vector<nbt::Compound> ticks;
    };

    int sideOf(std::string_view name) const {
        const nbt::Value side = m_root[name];
        const std::int64_t length = side.type() == Type::Short ? side.integer() & 0xffff : side.longInteger();
        if (length < 1 || length > 0xffff) {
            throw InputError(fmt::format("its {} is {}, but must be from 1 to the limit of 65,535", name, length));
        }
        return static_cast<int>(length);
    }

    std::string_view cellArray(std::string_view name) const {
        const std::string_view array = m_root[name].bytes();
        if (std::ssize(array) != bounds().volume()) {
            throw InputError(fmt::format("its {} array has {} bytes, but {} by {} by {} makes {} cells", name,
                                         array.size(), m_size.x, m_size.y, m_size.z, bounds().volume()));
        }
        return array;
    }

    Cell cellAt(std::size_t index) const {
        const int high = upperIdBits(m_add, index, m_fit.order);
        return Cell{static_cast<BlockId>(high << 8 | static_cast<unsigned char>(m_ids[index])), m_meta[index]};
    }

    /// What lies outside goes to the nearest chunk.
    Listed& listsAt(BlockPos pos) {
        return m_listed[ChunkPos::containing(
            {std::clamp(pos.x, 0, m_size.x - 1), 0, std::clamp(pos.z, 0, m_size.z - 1)})];
    }

    void sortIntoChunks() {
        constexpr std::size_t mostListed = 4'000'000;
        if (m_root["TileEntities"].size() + m_root["Entities"].size() + m_root["TileTicks"].size() > mostListed) {
            throw InputError("it lists more TEs, entities and ticks than the limit of 4 million");
        }
        m_root["TileEntities"].forEachElement([&](nbt::Value te) { listsAt(storedPosOf(te)).tes.emplace_back(te); });
        m_root["TileTicks"].forEachElement(
            [&](nbt::Value tick) { listsAt(storedPosOf(tick)).ticks.emplace_back(tick); });
        // WorldEdit leaves entities where they were in the world.
        const auto back = [&](std::string_view name) {
            return -std::clamp(m_root[name].integer(), -(1 << 26), 1 << 26);
        };
        const BlockPos shift{back("WEOriginX"), back("WEOriginY"), back("WEOriginZ")};
        m_root["Entities"].forEachElement([&](nbt::Value entity) {
            const nbt::Compound local =
                movedEntity(entity, bounds().contains(entityPosOf(entity) + shift) ? shift : BlockPos{});
            listsAt(entityPosOf(local.view())).entities.push_back(local);
        });
    }

    std::string m_file;
    Inflater m_inflater{maxSchematicBytes};
    nbt::Value m_root;
    BlockPos m_size;
    std::string_view m_ids;
    std::string_view m_meta;
    std::string_view m_add;
    OrderFit m_fit;
    std::map<ChunkPos, Listed> m_listed;
};

class SchematicChunkReader : public ChunkReader {
public:
    explicit SchematicChunkReader(const Schematic& schematic) : m_schematic(schematic) {}

    bool has(ChunkPos pos) override { return m_schematic.has(pos); }
    std::string_view nbtOf(ChunkPos pos) override { return m_bytes = m_schematic.nbtOf(pos); }

private:
    const Schematic& m_schematic;
    std::string m_bytes;
};

} // namespace

Save openSchematic(const FileTree& files, const std::filesystem::path& path, std::optional<NibbleOrder> order) {
    std::string bytes = files.readAll(path, maxSchematicBytes);
    const auto schematic = std::make_shared<const Schematic>(std::move(bytes), order);
    Save save{.name = path.stem().string(), .bounds = schematic->bounds(), .dimensions = {{{}, SaveFormat::Schematic}}};
    const auto told = std::ranges::find(gameVersionNames, schematic->root()[schematicGameTag].text());
    save.tellsVersion = told != gameVersionNames.end();
    save.version = save.tellsVersion ? SaveVersion{parseGameVersion(*told)} : SaveVersion::of(LaterGame::Release18);
    save.runsAs = save.tellsVersion ? save.version : schematic->likelyVersion();
    save.dimensions.front().version = save.version;
    if (const OrderFit fit = schematic->fit(); fit.isGuess) {
        const bool isMcEdit = fit.order == NibbleOrder::McEdit;
        save.guessedOrder = fit.order;
        save.warnings.push_back(fmt::format("{}: its block ids above 255 fit both MCEdit's and WorldEdit's order. It "
                                            "is read in {}'s; --add-blocks {} chooses the other",
                                            path.string(), isMcEdit ? "MCEdit" : "WorldEdit",
                                            nibbleOrderNames.at(isMcEdit ? 0 : 1)));
    }
    const RegionPos last = RegionPos::containing(ChunkPos::containing(save.bounds->max));
    for (int x = 0; x <= last.x; ++x) {
        for (int z = 0; z <= last.z; ++z) {
            save.dimensions.front().regions.emplace(RegionPos{x, z}, path);
        }
    }
    save.makeReader = [schematic](const Dimension&) { return std::make_unique<SchematicChunkReader>(*schematic); };
    return save;
}

std::string schematicBytes(const Terrain& terrain, const BlockBox& box) {
    const BlockPos size = box.max - box.min + BlockPos{1, 1, 1};
    checkSize(size);
    const BlockPos shift = box.min * -1;
    std::string ids(static_cast<std::size_t>(box.volume()), '\0');
    std::string meta = ids;
    std::string add(ids.size() / 2 + 1, '\0');
    std::vector<nbt::Compound> tes;
    std::vector<nbt::Compound> entities;
    std::vector<SavedChunk::Tick> ticks;
    const Terrain inside = croppedTo(terrain, box);
    for (const auto& [pos, chunk] : inside.chunks) {
        overlapOf(boxOfChunks(pos, pos), box).forEach([&](BlockPos at) {
            const Cell cell = chunk.cellAt(at);
            const std::size_t index = indexIn(size, at + shift);
            ids[index] = static_cast<char>(cell.id());
            meta[index] = static_cast<char>(cell.meta());
            putNibble(add, index, numberOf(cell.id()) >> 8);
        });
        for (const nbt::Compound& te : chunk.tes) {
            tes.push_back(movedTe(te.view(), shift));
        }
        for (const nbt::Compound& entity : chunk.entities) {
            entities.push_back(movedEntity(entity.view(), shift));
        }
        ticks.insert(ticks.end(), chunk.ticks.begin(), chunk.ticks.end());
    }

    nbt::Writer root;
    root.integer("Width", Type::Short, size.x)
        .integer("Height", Type::Short, size.y)
        .integer("Length", Type::Short, size.z);
    root.text("Materials", "Alpha").bytes("Blocks", ids).bytes("Data", meta);
    if (add.find_first_not_of('\0') != std::string::npos) {
        root.bytes("AddBlocks", add);
    }
    root.list("TileEntities", tes).list("Entities", entities).list("TileTicks", tickCompounds(ticks, shift));
    if (!terrain.version.isLater()) {
        root.text(schematicGameTag, nameOf(terrain.version));
    }
    return deflated(root.file("Schematic"), Compression::Gzip);
}

} // namespace tickscope
