#include "core/blocks/block_registry.h"
#include "core/blocks/block_rotation.h"
#include "core/blocks/block_text.h"
#include "core/blocks/block_traits.h"
#include "core/support/input_error.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using enum GameVersion;

const BlockState& defaultOf(std::string_view name, GameVersion version = Release125) {
    return BlockRegistry::of(version).find(name)->defaultState();
}

std::vector<int> metaGivenTo(std::string_view name, GameVersion version) {
    std::vector<int> given;
    for (int meta = 0; meta < 16; ++meta) {
        if (BlockRegistry::of(version).isEverGiven(parseBlock(name, version).withMeta(meta))) {
            given.push_back(meta);
        }
    }
    return given;
}

void buildRegistry(std::string_view table) {
    const BlockRegistry registry{readBlockDefinitions(table, "1.2.5")};
}

} // namespace

TEST_CASE("The state table and the trait table agree on which blocks exist") {
    for (const GameVersion version : allGameVersions) {
        std::vector<int> differing;
        for (int number = 0; number < static_cast<int>(blockIdCount); ++number) {
            const auto id = static_cast<BlockId>(number);
            if (BlockTraitTable::of(version)[id].exists != (BlockRegistry::of(version).find(id) != nullptr)) {
                differing.push_back(number);
            }
        }
        CAPTURE(nameOf(version), differing);
        CHECK(differing.empty());
    }
    CHECK(BlockRegistry::of(Beta173).types().size() == 97 + 3); // with the linked blocks
    CHECK(BlockRegistry::of(Release125).types().size() == 125 + 3);
}

TEST_CASE("Any route to a state ends at the same instance") {
    const BlockState& piston = defaultOf("piston");
    const BlockState& extendedUp = piston.with(property::facing, Facing::Up).with(property::extended, true);
    CHECK(&extendedUp == &piston.with("extended", "true").with("facing", "up"));
    CHECK(&extendedUp == BlockRegistry::of(Release125).stateOf(Cell{BlockId::Piston, 9}));
    CHECK(extendedUp != piston);
    CHECK(extendedUp.type() == piston.type());
    CHECK(piston.type() != defaultOf("sticky_piston").type());
    CHECK(piston != defaultOf("piston", Beta173));
}

TEST_CASE("Properties of each kind are read and changed by type") {
    const BlockState& repeater = defaultOf("unpowered_repeater").with(property::delay, 3);
    CHECK(repeater.get(property::delay) == 3);
    CHECK(repeater.get(property::facing) == Facing::North);
    CHECK(repeater.cell().meta() == 10);
    CHECK(defaultOf("log").with(property::variant, "birch").get(property::variant) == "birch");
    CHECK(defaultOf("trapdoor").with(property::open, true).get(property::open));
    CHECK_FALSE(defaultOf("trapdoor").get(property::open));
    CHECK_THROWS_AS(defaultOf("furnace").with(property::facing, Facing::Up), InputError);
    CHECK_THROWS_AS(defaultOf("stone").get(property::facing), InputError);
    CHECK_THROWS_WITH(defaultOf("lever").get(property::facing), "lever's facing is another kind of property");
}

TEST_CASE("A bed has 16 states and stores 12") {
    using enum Facing;
    const auto [facing, occupiedHead, head, foot] = GENERATE(
        table<Facing, int, int, int>({{North, 14, 10, 2}, {South, 12, 8, 0}, {East, 15, 11, 3}, {West, 13, 9, 1}}));
    const BlockState& bed = defaultOf("bed").with(property::facing, facing);
    CHECK(bed.cell().meta() == foot);
    CHECK(bed.with(property::part, "head").cell().meta() == head);
    CHECK(bed.with(property::occupied, true).with(property::part, "head").cell().meta() == occupiedHead);
    CHECK(bed.with(property::occupied, true).cell().meta() == foot);
    CHECK(bed.type().stateOf(foot + 4) == nullptr);
    CHECK(bed.type().states().size() == 16);
    CHECK(std::ranges::count_if(bed.type().states(), &BlockState::isStored) == 12);
}

TEST_CASE("Each version gives a block its own metadata") {
    using Metas = std::vector<int>;
    CHECK(metaGivenTo("log", Release11) == Metas{0, 1, 2});
    CHECK(metaGivenTo("log", Release125) == Metas{0, 1, 2, 3});
    CHECK(metaGivenTo("chest", Beta173) == Metas{0});
    CHECK(metaGivenTo("chest", Beta181) == Metas{0, 2, 3, 4, 5});
    CHECK(metaGivenTo("leaves", Beta173) == Metas{0, 1, 2, 8, 9, 10});
    CHECK(metaGivenTo("piston", Beta173) == Metas{0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13});
    CHECK(metaGivenTo("tnt", Release11) == Metas{0, 1});
    CHECK(metaGivenTo("tnt", Release125) == Metas{0});
    CHECK(metaGivenTo("iron_door", Release11).size() == 16);
    CHECK(metaGivenTo("iron_door", Release125).size() == 10);
    CHECK(metaGivenTo("piston_extension", Beta173).size() == 16);
    CHECK_FALSE(BlockRegistry::of(Beta173).isEverGiven(Cell{BlockId::Lamp}));
}

TEST_CASE("A quarter turn moves whatever says how a block lies") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"piston[facing=north,extended=true]", "piston[facing=east,extended=true]"},
        {"piston[facing=up]", "piston[facing=up]"},
        {"lever[facing=up_x]", "lever[facing=up_z]"},
        {"lever[facing=west]", "lever[facing=north]"},
        {"rail[shape=south_east]", "rail[shape=south_west]"},
        {"rail[shape=north_south]", "rail[shape=east_west]"},
        {"golden_rail[shape=ascending_east]", "golden_rail[shape=ascending_south]"},
        {"standing_sign[rotation=13]", "standing_sign[rotation=1]"},
        {"vine[north=true,west=true]", "vine[east=true,north=true]"},
        {"wooden_door[half=upper,hinge=right]", "wooden_door[half=upper,hinge=right]"},
        {"furnace:9", "furnace:9"},
    }));
    CAPTURE(before);
    CHECK(turnedClockwise(parseBlock(before, Release125), Release125) == parseBlock(after, Release125));
}

TEST_CASE("Four quarter turns bring every cell back") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    for (const BlockType& type : BlockRegistry::of(version).types()) {
        for (int meta = 0; meta < 16; ++meta) {
            Cell cell{type.id(), meta};
            for (int turn = 0; turn < 4; ++turn) {
                cell = turnedClockwise(cell, version);
            }
            REQUIRE(toString(cell) == toString(Cell{type.id(), meta}));
        }
    }
}

TEST_CASE("Cycling a block's facing reaches each one and keeps the rest") {
    const auto [text, metas] = GENERATE(table<std::string, std::vector<int>>({
        {"piston:8", {9, 10, 11, 12, 13, 8}},
        {"furnace:0", {2, 5, 3, 4, 2}},
        {"lever:13", {14, 9, 10, 11, 12, 13}},
        {"wool:3", {3}},
    }));
    Cell cell = parseBlock(text, Beta173);
    for (const int meta : metas) {
        cell = withNextFacing(cell, Beta173);
        CHECK(cell.meta() == meta);
    }
}

TEST_CASE("A faulty block table is refused with the reason") {
    CHECK_THROWS_WITH(buildRegistry("1 a\n  lit 1 0..2"), "block table, line 2: the values do not fit the mask");
    CHECK_THROWS_WITH(buildRegistry("1 a\n  like b"), R"(block table, line 2: unknown block "b")");
    CHECK_THROWS_WITH(buildRegistry("4096 a"), R"(block table, line 1: "4096" is no number below 4096)");
    CHECK_THROWS_WITH(buildRegistry("1 a\n1 b"), "id 1 is taken by a");
    CHECK_THROWS_WITH(buildRegistry("1 a\n2 a"), "the name a is taken");
    CHECK_THROWS_WITH(buildRegistry("1 a\n  p 1 0..1\n  q 1 0..1"), "a[p=1,q=0] and a[p=0,q=1] are both stored as 1:1");
}

} // namespace tickscope
