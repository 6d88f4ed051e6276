#include "core/storage/save_counts.h"
#include "core/storage/schematic.h"
#include "core/storage/world_writer.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

#include <random>

namespace tickscope {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using nbt::Type;

/// A stone in each of the chunks 0,0 and 1,0.
Terrain twoChunks() {
    Terrain terrain;
    put(terrain, {1, 2, 3}, 1);
    put(terrain, {17, 2, 3}, 1);
    return terrain;
}

Terrain reopened(const fs::path& path) {
    const Save save = openSave(path);
    return loadTerrain(save, save.dimensions.front()).terrain;
}

SaveCounts countsOf(const fs::path& path) {
    const Save save = openSave(path);
    return countSave(save, save.dimensions.front());
}

std::string regionWithSecondChunk(const std::string& nbt) {
    return regionFileBytes({{{0, 0}, chunkNbt(twoChunks().chunks.at({0, 0}), SaveFormat::McRegion)}, {{1, 0}, nbt}});
}

std::string wholeRegion() {
    return regionWithSecondChunk(chunkNbt(twoChunks().chunks.at({1, 0}), SaveFormat::McRegion));
}

std::string levelOf(const nbt::Writer& level) {
    return nbt::Writer().value("Level", level.finish().view()).file();
}

} // namespace

TEST_CASE("A world comes back as it was written") {
    const auto format = GENERATE(SaveFormat::McRegion, SaveFormat::Anvil);
    const ScratchFolder folder;
    Terrain terrain{.dimension = {"DIM-1"}, .seed = -5};
    std::mt19937 random(1); // NOLINT(cert-*): the same cells in every run
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    const bool isAnvil = format == SaveFormat::Anvil;
    for (int count = 0; count < 300; ++count) {
        put(terrain, {below(20) - 10, below(isAnvil ? 256 : 128), below(20) - 10}, below(isAnvil ? 4096 : 256),
            below(16));
    }
    put(terrain, {-1, 5, -1}, 200, 0, "mod.Machine 2");
    terrain.chunkFor({-1, 5, -1}).ticks.push_back({{-1, 5, -1}, BlockId{200}, -3});
    writeWorld(folder / "world", terrain, format);

    const Terrain back = reopened(folder / "world" / "level.dat");
    CHECK(back.format == format);
    CHECK(back.dimension == terrain.dimension);
    CHECK(back.seed == -5);
    REQUIRE(back.chunks.size() == 4);
    for (const auto& [pos, chunk] : terrain.chunks) {
        const StoredChunk& read = back.chunks.at(pos);
        CHECK(read.tes == chunk.tes);
        CHECK(tickCompounds(read.ticks) == tickCompounds(chunk.ticks));
        CHECK(std::ranges::equal(read.sections, chunk.sections,
                                 [](const auto& a, const auto& b) { return a && b ? a->cells == b->cells : a == b; }));
    }
    CHECK_THROWS_WITH(writeWorld(folder / "world", terrain, format), Contains("existing save"));
    CHECK_THROWS_WITH(writeWorld(folder / "world" / "inner", terrain, format), Contains("existing save"));
}

TEST_CASE("A written world tells its version") {
    const SaveVersion version = GENERATE(SaveVersion{GameVersion::Beta173}, SaveVersion{GameVersion::Beta181},
                                         SaveVersion{GameVersion::Release100}, SaveVersion{GameVersion::Release11},
                                         SaveVersion{GameVersion::Release125}, SaveVersion::of(LaterGame::Release18));
    const ScratchFolder folder;
    Terrain terrain = twoChunks();
    terrain.version = version;
    writeWorld(folder / "world", terrain,
               version.rules == GameVersion::Release125 ? SaveFormat::Anvil : SaveFormat::McRegion);
    CHECK(openSave(folder / "world").version == version);
}

TEST_CASE("A world that McRegion cannot hold leaves nothing behind") {
    const ScratchFolder folder;
    Terrain terrain = twoChunks();
    put(terrain, {600, 128, 0}, 1);
    CHECK_THROWS_WITH(writeWorld(folder / "world", terrain, SaveFormat::McRegion), Contains("height limit"));
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("After a conversion, the Anvil file counts") {
    const ScratchFolder folder;
    Terrain converted;
    put(converted, {0, 200, 0}, 1);
    writeWorld(folder / "world", converted, SaveFormat::Anvil);
    writeFileAtomically(folder / "world/region/r.0.0.mcr", wholeRegion());
    CHECK(countsOf(folder / "world").nonAirBlocks == 1);
    CHECK(countsOf(folder / "world/region/r.0.0.mcr").nonAirBlocks == 2);
}

TEST_CASE("A damaged chunk is reported, and the rest loads") {
    using Case = std::pair<std::string, std::string>;
    const std::string whole = wholeRegion();
    const std::size_t second = 3 * RegionFile::sectorBytes;
    const auto patched = [&](std::size_t offset, std::string_view bytes) {
        return std::string(whole).replace(offset, bytes.size(), bytes);
    };
    const ScratchFolder folder;
    for (const auto& [bytes, cause] :
         {Case{whole.substr(0, second + 40), "ends in the middle"},
          {patched(4, "\x7f"), "past the end"},
          {patched(6, "\x01"), "header"},
          {patched(second, "\x7f"), "does not fit"},
          {patched(second + 4, "\x09"), "compression type is 9"},
          {patched(second + 20, "damage"), "compressed data is damaged"},
          {regionWithSecondChunk("no NBT"), "bad NBT"},
          {regionWithSecondChunk(levelOf(nbt::Writer().bytes("Blocks", "short"))), "Blocks array has 5 bytes"},
          {regionWithSecondChunk(std::string(maxChunkBytes + 1, '\0')), "limit of 16 MiB"}}) {
        writeFileAtomically(folder / "r.0.0.mcr", bytes);
        const SaveCounts counts = countsOf(folder / "r.0.0.mcr");
        CHECK(counts.scan.chunks == 2);
        CHECK(counts.nonAirBlocks == 1);
        REQUIRE(counts.scan.warnings.size() == 1);
        CHECK_THAT(counts.scan.warnings.at({1, 0}).message, Contains("r.0.0.mcr: chunk 1,0") && Contains(cause));
    }
}

TEST_CASE("A chunk with changed bytes is read or refused, and nothing worse") {
    Terrain terrain;
    put(terrain, {0, 0, 0}, 54, 0, "Chest");
    const std::string whole = chunkNbt(terrain.chunks.at({0, 0}), SaveFormat::Anvil);
    int refused = 0;
    int read = 0;
    // The tags lie at both ends, around the arrays.
    for (std::size_t offset = 0; offset < whole.size(); offset = offset == 80 ? whole.size() - 120 : offset + 1) {
        std::string bytes = whole;
        bytes[offset] = static_cast<char>(bytes[offset] ^ 0x83);
        try {
            unpackChunk(ChunkView(bytes, {}));
            ++read;
        } catch (const InputError&) {
            ++refused;
        }
    }
    CHECK(read > 0);
    CHECK(refused > 0);
}

TEST_CASE("A schematic comes back in its own coordinates") {
    const ScratchFolder folder;
    Terrain terrain{.version = {GameVersion::Release11}};
    put(terrain, {-3, 60, 15}, 0x1c8, 3, "Machine");
    put(terrain, {20, 61, 16}, 61, 2, "Furnace");
    terrain.chunkFor({20, 61, 16})
        .entities.push_back(nbt::Writer().reals("Pos", Type::Double, {19.5, 60, 16.5}).finish());
    const std::string bytes = schematicBytes(terrain, *boundsOf(terrain));
    writeFileAtomically(folder / "a.schematic", bytes);

    const Terrain back = reopened(folder / "a.schematic");
    CHECK(back.version == terrain.version);
    CHECK(toString(back.cellAt({0, 0, 0})) == "456:3");
    CHECK(toString(back.cellAt({23, 1, 1})) == "61:2");
    CHECK(back.chunkAt({23, 1, 1})->teAt({23, 1, 1}) != nullptr);
    CHECK(entityPosOf(back.chunkAt({23, 1, 1})->entities.at(0).view()) == BlockPos{22, 0, 1});
    // WorldEdit's order: the even index in the low half.
    Inflater inflater(mebibyte);
    CHECK(nbt::parse(inflater.inflate(bytes, Compression::Gzip))["AddBlocks"].bytes().front() == 1);
}

TEST_CASE("Other formats are refused by name, and limits are named") {
    const ScratchFolder folder;
    const auto open = [&](std::string_view name, const std::string& bytes) {
        writeFileAtomically(folder / name, bytes);
        openSave(folder / name);
    };
    const auto schematic = [](int width, int length) {
        return nbt::Writer()
            .integer("Width", Type::Short, width)
            .integer("Height", Type::Short, 1)
            .integer("Length", Type::Short, length)
            .bytes("Blocks", "a")
            .bytes("Data", "a");
    };
    CHECK_THROWS_WITH(open("a.schem", nbt::Writer().bytes("BlockData", "").file()),
                      Contains("Sponge") && Contains("up to Minecraft 1.8"));
    CHECK_THROWS_WITH(open("a.schematic", schematic(1, 1).text("Materials", "Classic").file()), Contains("Classic"));
    CHECK_THROWS_WITH(open("a.schematic", schematic(2, 1).file()),
                      Contains("a.schematic: its Blocks array has 1 bytes"));
    CHECK_THROWS_WITH(open("a.schematic", schematic(30000, 30000).file()), Contains("64 million"));
    CHECK_THROWS_WITH(
        open("r.0.0.mca", regionFileBytes({{{0, 0}, nbt::Writer().integer("DataVersion", Type::Int, 1952).file()}})),
        Contains("1.13 or later"));
}

} // namespace tickscope
