#include "core/debugger/doctor/save_check.h"
#include "core/storage/world_writer.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using Lines = std::vector<std::string>;

Lines findingsIn(const Terrain& terrain) {
    const ScratchFolder folder;
    writeWorld(folder / "world", terrain,
               terrain.version.rules == GameVersion::Release125 ? SaveFormat::Anvil : SaveFormat::McRegion);
    const Save save = openSave(folder / "world");
    Lines lines;
    for (const SaveFinding& finding : checkDimension(save, save.dimensions.front(), save.version).findings) {
        if (finding.isNote()) {
            continue;
        }
        CHECK_THAT(finding.problem, Catch::Contains(toString(finding.pos)));
        lines.push_back(std::string(nameOf(finding.kind)) + ' ' + toString(finding.pos));
    }
    return lines;
}

} // namespace

TEST_CASE("Checking a save finds each kind of stored fault") {
    Terrain terrain{.version = {GENERATE(GameVersion::Beta173, GameVersion::Release125)}};
    put(terrain, {0, 1, 0}, 61, 2, "Furnace");
    put(terrain, {1, 1, 0}, 61, 2);
    put(terrain, {2, 1, 0}, 61, 2, "Chest");
    put(terrain, {3, 1, 0}, 1, 0, "Chest");
    put(terrain, {4, 1, 0}, 61, 2, "Furnace");
    put(terrain, {4, 1, 0}, 61, 2, "Furnace");
    put(terrain, {5, 1, 0}, 17, 5);
    put(terrain, {6, 1, 0}, 33, 9);
    terrain.chunkFor({}).tes.push_back(storedTe("Sign", {9, 1, 17}).finish());
    CHECK(findingsIn(terrain) == Lines{"wrong-type 2,1,0", "no-container 3,1,0", "no-container 9,1,17",
                                       "duplicate 4,1,0", "missing-te 1,1,0", "broken-piston 6,1,0",
                                       "invalid-meta 5,1,0"});
}

TEST_CASE("A piston may reach into another region, and its head may be on its way") {
    Terrain terrain;
    put(terrain, {-1, 1, 0}, 33, 13);
    put(terrain, {0, 1, 0}, 34, 5);
    put(terrain, {-1, 2, 0}, 33, 13);
    put(terrain, {0, 2, 0}, 36, 5);
    terrain.chunkFor({}).tes.push_back(storedTe("Piston", {0, 2, 0})
                                           .integer("blockId", nbt::Type::Int, 34)
                                           .integer("blockData", nbt::Type::Int, 5)
                                           .finish());
    put(terrain, {-1, 3, 0}, 33, 13);
    CHECK(findingsIn(terrain) == Lines{"broken-piston -1,3,0"});
}

TEST_CASE("What the generator or an earlier version wrote is no finding, but the six-sided piston is") {
    Terrain terrain{.version = {GameVersion::Release125}};
    put(terrain, {0, 1, 0}, 71, 10);
    put(terrain, {1, 1, 0}, 71, 11);
    put(terrain, {2, 1, 0}, 29, 7);
    CHECK(findingsIn(terrain) == Lines{"invalid-meta 2,1,0"});

    terrain = {.version = {GameVersion::Beta173}};
    for (const int meta : {4, 5, 6}) {
        put(terrain, {meta, 1, 0}, 18, meta);
    }
    CHECK(findingsIn(terrain).empty());
}

TEST_CASE("Blocks are judged by the save's own version") {
    Terrain terrain{.version = {GameVersion::Release125}};
    put(terrain, {0, 1, 0}, 154);
    put(terrain, {1, 1, 0}, 152, 0, "mod.Pipe");
    put(terrain, {2, 1, 0}, 256 + 54);
    CHECK(findingsIn(terrain).empty());
    terrain.version = SaveVersion::of(LaterGame::Release18);
    CHECK(findingsIn(terrain) == Lines{"no-container 1,1,0", "missing-te 0,1,0"});
}

} // namespace tickscope
