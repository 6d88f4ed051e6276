#include "core/blocks/block_set.h"
#include "core/blocks/block_text.h"
#include "core/blocks/block_type.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("Every state of every release comes back from its text, and every stored one from its cell") {
    const BlockSet blocks = BlockSet::named(GENERATE(from_range(blockReleaseNames)));
    std::vector<std::string> faulty;
    for (const BlockType* type : blocks.types()) {
        CAPTURE(blocks.name(), type->name());
        REQUIRE(blocks.find(type->name()) == type);
        REQUIRE(blocks.traits(type->id()).exists);
        REQUIRE(blocks.traits(type->id()).container == !type->teId().empty());
        REQUIRE(type->defaultState().isStored());
        for (const BlockState& state : type->states()) {
            const BlockState* const read = blocks.stateOf(state.cell());
            if (read == nullptr || (read == &state) != state.isStored() ||
                parseBlockState(state.text(), blocks) != &state) {
                faulty.push_back(state.text());
            }
        }
        for (int meta = 0; meta < 16; ++meta) {
            const Cell cell{type->id(), meta};
            REQUIRE(parseBlock(blockText(cell, blocks), blocks) == cell);
        }
    }
    CHECK(faulty == std::vector<std::string>{});
}

// The figures are those of the game's debug world, which shows each state once.
TEST_CASE("1.8 has the game's number of states, stored or not") {
    const BlockSet blocks = BlockSet::release18();
    const auto [name, states, stored] = GENERATE(table<std::string, std::size_t, long>({{"bed", 16, 12},
                                                                                        {"wooden_door", 64, 12},
                                                                                        {"fire", 3072, 16},
                                                                                        {"redstone_wire", 1296, 16},
                                                                                        {"oak_stairs", 40, 8},
                                                                                        {"flower_pot", 352, 16},
                                                                                        {"double_plant", 48, 10},
                                                                                        {"hopper", 10, 10},
                                                                                        {"fence", 16, 1}}));
    CAPTURE(name);
    CHECK(blocks.find(name)->states().size() == states);
    CHECK(std::ranges::count_if(blocks.find(name)->states(), &BlockState::isStored) == stored);
    CHECK(blocks.types().size() == 198);
}

TEST_CASE("A block is judged by its own set") {
    const auto hopper = static_cast<BlockId>(154);
    CHECK(BlockSet::release18().teId(hopper) == "Hopper");
    CHECK(BlockSet::release18().teId(BlockId::Dispenser) == "Trap");
    CHECK(BlockSet::release18().teId(BlockId::Ladder).empty());
    CHECK_FALSE(BlockSet(GameVersion::Release125).traits(hopper).exists);
    CHECK(BlockSet(GameVersion::Release125).labelOf(hopper) == "block 154");
    CHECK(blockText(Cell{BlockId{95}, 14}, BlockSet::release18()) == "stained_glass[color=red]");
    CHECK(blockText(Cell{BlockId{95}}, GameVersion::Release125) == "locked_chest");
    CHECK_THROWS_WITH(parseBlock("stained_glass", GameVersion::Beta173),
                      "b1.7.3 has no stained_glass (block 95); it first appears after 1.2.5");
}

} // namespace tickscope
