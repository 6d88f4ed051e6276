#include "core/blocks/block_text.h"
#include "core/light/light_map.h"
#include "core/light/settled_light.h"
#include "core/world/world.h"

#include <catch2/catch.hpp>

#include <random>

namespace tickscope {
namespace {

constexpr GameVersion version = GameVersion::Beta173;

void fill(World& world, const BlockBox& box, std::string_view block) {
    box.forEach([&, cell = parseBlock(block, version)](BlockPos pos) { world.setCell(pos, cell); });
}

LightMap lightOf(const World& world, bool hasSky = true) {
    LightMap light(version, hasSky);
    light.follow(world);
    return light;
}

} // namespace

TEST_CASE("Block light fades by one a cell, across chunks and round corners") {
    World world;
    fill(world, {{15, 5, 0}, {15, 5, 0}}, "torch");
    fill(world, {{14, 5, 0}, {14, 5, 0}}, "stone");
    const LightMap light = lightOf(world);
    CHECK(light.at({15, 5, 0}).block == 14);
    CHECK(light.at({18, 6, -2}).block == 8);
    CHECK(light.at({14, 5, 0}).block == 0);
    CHECK(light.at({13, 5, 0}).block == 10);
    CHECK(light.at({29, 5, 0}).block == 0);
}

TEST_CASE("Sky light falls freely, creeps under a roof and dims in water") {
    World world;
    fill(world, {{0, 9, 0}, {10, 9, 10}}, "stone");
    fill(world, {{40, 0, 0}, {50, 4, 10}}, "water");
    fill(world, {{70, 9, 0}, {75, 9, 5}}, "glass");
    const LightMap light = lightOf(world);
    CHECK(light.at({-1, 0, 5}).sky == 15);
    CHECK(light.at({2, 3, 5}).sky == 12);
    CHECK(light.heightAt({2, 0, 5}) == 10);
    CHECK(light.at({45, 4, 5}).sky == 12);
    CHECK(light.at({45, 2, 5}).sky == 6);
    CHECK(light.at({72, 0, 2}).sky == 15);
    CHECK(lightOf(world, false).at({-1, 20, 5}).sky == 0);
}

TEST_CASE("A save's light is kept, even if wrong, until a block near it changes") {
    World world;
    fill(world, {{0, 0, 0}, {15, 0, 15}}, "stone");
    auto stored = std::make_shared<LightSection>();
    stored->cells[Section::indexOf({15, 9, 15})].block = 7;
    LightMap light(version);
    light.adopt({}, cellsOf(world, {}), {stored});
    fill(world, {{1, 1, 1}, {1, 1, 1}}, "redstone_torch");
    light.follow(world);
    CHECK(light.at({15, 9, 15}) == Light{0, 7});
    CHECK(light.at({1, 2, 1}).block == 6);
    CHECK(light.at({1, 16, 1}).sky == 15);
    CHECK(stored->at({1, 2, 1}).block == 0);
}

TEST_CASE("Following changes gives the light that starting afresh gives") {
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto within = [&](int low, int high) { return low + static_cast<int>(random() % unsigned(high - low + 1)); };
    constexpr std::array blocks{"air", "air", "stone", "stone", "water", "leaves", "glowstone", "torch", "lit_furnace"};
    World world;
    LightMap following(version);
    for (int round = 0; round < 25; ++round) {
        const BlockPos corner{within(-10, 6), within(0, 20), within(-10, 6)};
        fill(world, {corner, corner + BlockPos{within(0, 9), within(0, 2), within(0, 9)}},
             blocks[random() % blocks.size()]);
        following.follow(world);
        const LightMap fresh = lightOf(world);
        BlockBox{{-2, 0, -2}, {1, 2, 1}}.forEach([&](BlockPos section) {
            CAPTURE(round, toString(section));
            REQUIRE((*following.sectionAt(section * 16) == *fresh.sectionAt(section * 16)));
        });
    }
}

TEST_CASE("The rules' search for light finds what the light map has") {
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    const auto within = [&](int low, int high) { return low + static_cast<int>(random() % unsigned(high - low + 1)); };
    constexpr std::array blocks{"air", "air", "air", "stone", "water", "leaves", "glass", "torch", "redstone_torch"};
    World world;
    fill(world, {{-8, 0, -8}, {8, 12, 8}}, "stone");
    for (int box = 0; box < 60; ++box) {
        const BlockPos corner{within(-8, 6), within(1, 11), within(-8, 6)};
        const std::string_view block = blocks[random() % blocks.size()];
        const BlockPos size{within(0, 9), within(0, 3), within(0, 9)};
        fill(world, {corner, block.ends_with("torch") ? corner : corner + size}, block);
    }
    const LightMap map = lightOf(world);
    const SettledLight search(world, [](BlockId id) -> const BlockTraits& { return BlockTraitTable::of(version)[id]; });
    const auto levelAt = [&](BlockPos pos, SettledLight::Sources sources) {
        int reached = 0;
        for (int level = 1; level < 16; ++level) {
            reached += search.isAtLeast(level, pos, sources) ? 1 : 0;
        }
        return reached;
    };
    for (int sample = 0; sample < 300; ++sample) {
        const BlockPos pos{within(-9, 9), within(0, 14), within(-9, 9)};
        CAPTURE(toString(pos));
        const Light light = map.at(pos);
        REQUIRE(levelAt(pos, SettledLight::Sources::Blocks) == light.block);
        REQUIRE(levelAt(pos, SettledLight::Sources::BlocksAndSky) == std::max<int>(light.block, light.sky));
        REQUIRE(search.seesSky(pos) == (pos.y >= map.heightAt(pos)));
    }
}

} // namespace tickscope
