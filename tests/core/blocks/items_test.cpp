#include "core/blocks/items.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("Each version has its own items") {
    using enum GameVersion;
    const auto [version, lastItem, lastDisc] = GENERATE(table<GameVersion, int, int>({{Beta173, 359, 2257},
                                                                                      {Beta181, 368, 2257},
                                                                                      {Release100, 382, 2266},
                                                                                      {Release11, 383, 2266},
                                                                                      {Release125, 385, 2266}}));
    for (int id = 256; id < 2300; ++id) {
        REQUIRE(itemExists(id, version) == (id <= lastItem || (id >= 2256 && id <= lastDisc)));
    }
    CHECK(itemIds(version).back() == lastDisc);
    CHECK_FALSE(itemExists(0, version));
    CHECK(itemExists(1, version));
    CHECK(itemExists(116, version) == (version >= Release100));
}

TEST_CASE("The items of 1.3 to 1.8 have their ids, and exist in no version that runs") {
    const auto [name, id] = GENERATE(table<std::string, int>({{"emerald", 388},
                                                              {"hopper", 154},
                                                              {"skull", 397},
                                                              {"skull_block", 144},
                                                              {"dark_oak_door", 431},
                                                              {"record_wait", 2267}}));
    CHECK(findItem("minecraft:" + name) == id);
    CHECK(itemName(id) == name);
    CHECK_FALSE(itemExists(id, allGameVersions.back()));
    CHECK(findItem("stained_glass") == 95);
}

TEST_CASE("Every item's name reads back as that item") {
    for (const int id : itemIds(allGameVersions.back())) {
        REQUIRE(parseItem(itemName(id)) == id);
    }
    CHECK(parseItem(" Minecraft:Coal ") == 263);
    CHECK(parseItem("bed") == 355);
    CHECK(parseItem("bed_block") == 26);
    CHECK(parseItem(itemName(999)) == 999);
    CHECK(itemLabel(265) == "iron ingot");
    CHECK(itemLabel(999) == "item 999");
    CHECK_THROWS_WITH(parseItem("diamnd"), R"(unknown item "diamnd"; did you mean "diamond"?)");
    CHECK_THROWS_WITH(parseItem("32768"), "item id 32768 is outside 0 to 32767");
}

} // namespace tickscope
