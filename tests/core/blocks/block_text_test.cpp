#include "core/blocks/block_text.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("A block is read in each of its spellings") {
    const auto [text, cell] = GENERATE(table<std::string, std::string>({
        {"61", "61:0"},
        {" 61 : 3 ", "61:3"},
        {"61:15", "61:15"},
        {"0", "0:0"},
        {"furnace", "61:2"},
        {"furnace:9", "61:9"},
        {"furnace[]", "61:2"},
        {"61[facing=east]", "61:5"},
        {"minecraft:furnace:3", "61:3"},
        {" Minecraft : FURNACE [ Facing = South , ] ", "61:3"},
        {"bed[part=head,facing=east]", "26:11"},
        {"planks[variant=oak]", "5:0"},
        {"redstone_torch", "76:5"},
    }));
    CAPTURE(text);
    CHECK(toString(parseBlock(text, GameVersion::Beta173)) == cell);
}

TEST_CASE("Metadata means what it does in that version") {
    using enum GameVersion;
    const auto [cell, version, text] = GENERATE(table<std::string, GameVersion, std::string>({
        {"54:0", Beta173, "chest"},
        {"54:3", Beta173, "chest:3"},
        {"54:0", Beta181, "chest:0"},
        {"54:3", Beta181, "chest[facing=south]"},
        {"5:0", Release11, "planks"},
        {"5:2", Release11, "planks:2"},
        {"5:2", Release125, "planks[variant=birch]"},
        {"64:9", Release11, "wooden_door[facing=south,half=upper,open=false]"},
        {"64:9", Release125, "wooden_door[half=upper,hinge=right]"},
        {"44:10", Release11, "stone_slab:10"},
        {"44:10", Release125, "stone_slab[half=top,variant=wood_old]"},
        {"53:6", Release125, "oak_stairs[facing=south,half=top]"},
        {"93:13", Beta173, "unpowered_repeater[delay=4,facing=west]"},
        {"69:14", Beta173, "lever[facing=up_x,powered=true]"},
        {"50:1", Beta173, "torch[facing=east]"},
        {"34:9", Beta173, "piston_head[facing=up,type=sticky]"},
        {"96:6", Beta173, "trapdoor[facing=west,open=true]"},
    }));
    CHECK(blockText(parseBlock(cell, version), version) == text);
}

TEST_CASE("A mistake in a block gets a message that says what would do") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"furnase", R"(unknown block "furnase"; did you mean "furnace"?)"},
        {"repeter", R"(unknown block "repeter"; did you mean "repeater"?)"},
        {"furnace[faceing=south]", R"(unknown furnace property "faceing"; did you mean "facing"?)"},
        {"furnace[facing=sout]",
         R"(unknown facing value "sout"; did you mean "south"? (one of: north south west east))"},
        {"wheat[age=8]", R"(unknown age value "8"; it goes from 0 to 7)"},
        {"glass[color=red]", R"(unknown glass property "color"; it has none)"},
        {"furnace[facing]", "facing needs a value, as in facing=north"},
        {"furnace[facing=east,facing=west]", "facing is given twice"},
        {"furnace[facing=east", R"(the properties of furnace must end with "]")"},
        {"furnace:3[facing=east]", "give furnace either metadata or properties, not both"},
        {"61:16", R"(unknown metadata "16"; it goes from 0 to 15)"},
        {"61:", R"(unknown metadata ""; it goes from 0 to 15)"},
        {"-1", "block id -1 is outside 0 to 4095"},
        {"4096", "block id 4096 is outside 0 to 4095"},
        {"200", "no version up to 1.2.5 has a block 200"},
        {"117", "b1.7.3 has no brewing_stand (block 117); it first appears in 1.0.0"},
        {"redstone_lamp", "b1.7.3 has no redstone_lamp (block 123); it first appears in 1.2.5"},
        {"log[variant=jungle]", "b1.7.3 has no log[variant=jungle]; it first appears in 1.2.5"},
        {"chest[facing=east]", "b1.7.3 has no chest[facing=east]; it first appears in b1.8.1"},
        {" ", R"(a block needs a name or an id, as in "furnace[facing=south]" or "61:3")"},
    }));
    CHECK_THROWS_WITH(parseBlock(text, GameVersion::Beta173), message);
}

TEST_CASE("Blocks have names and labels, known or not") {
    CHECK(blockName(BlockId::LitFurnace) == "lit_furnace");
    CHECK(blockLabel(BlockId::LitFurnace) == "lit furnace");
    CHECK(blockLabel(BlockId::MovingBlock) == "moving block");
    CHECK(blockName(BlockId{200}) == "200");
    CHECK(blockLabel(BlockId{200}) == "block 200");
    CHECK(blockText(Cell{BlockId::Lamp, 1}, GameVersion::Beta173) == "123:1");
}

} // namespace tickscope
