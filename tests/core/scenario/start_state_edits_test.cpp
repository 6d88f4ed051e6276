#include "core/scenario/start_state_edits.h"
#include "tests/core/scenario/random_choice.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using Entries = std::vector<BlockEntry>;

constexpr Cell stone{BlockId::Stone};
constexpr Cell chest{BlockId::Chest};

BlockPos nearPos() {
    return {between(-2, 2), between(0, 4), between(-2, 2)};
}

BlockBox nearBox() {
    const BlockPos corner = nearPos();
    return BlockBox::spanning(corner, nearPos());
}

/// Every cell has a TE, so the order of all cells matters.
BlockEntry entryWithTes() {
    return coin() ? BlockEntry{nearBox(), chest} : BlockEntry{nearBox(), stone, TeData{NoteData{between(0, 24)}}};
}

Scenario overlappingBoxes() {
    return {.blocks = {entryWithTes(), entryWithTes(), entryWithTes()}};
}

/// Cell by cell, in the order in which the start state is written.
Entries cellsOf(const Entries& entries) {
    Entries cells;
    for (const BlockEntry& entry : entries) {
        entry.box.forEach([&](BlockPos pos) { cells.push_back({{pos, pos}, entry.cell, entry.te}); });
    }
    return cells;
}

Entries cellsOutside(const Scenario& scenario, const BlockBox& box) {
    Entries cells = cellsOf(scenario.blocks);
    std::erase_if(cells, [&](const BlockEntry& cell) { return box.contains(cell.box.min); });
    return cells;
}

} // namespace

TEST_CASE("Clearing and filling leave no TE in the box, and keep the order of the others") {
    forRandomCases([] {
        const Scenario scenario = overlappingBoxes();
        const BlockEntry entry = entryWithTes();
        Entries expected = cellsOutside(scenario, entry.box);
        REQUIRE((cellsOf(withBoxCleared(scenario, entry.box).blocks) == expected));
        std::ranges::copy(cellsOf({entry}), std::back_inserter(expected));
        REQUIRE((cellsOf(withBoxFilled(scenario, entry).blocks) == expected));
    });
}

TEST_CASE("A replaced cell keeps its rank") {
    forRandomCases([] {
        const Scenario scenario = overlappingBoxes();
        const BlockPos pos = nearPos();
        const BlockEntry replacement{{pos, pos}, Cell{BlockId::Jukebox}, TeData{JukeboxData{2256}}};
        Entries expected = cellsOf(scenario.blocks);
        const auto shown = std::ranges::find(expected.rbegin(), expected.rend(), replacement.box, &BlockEntry::box);
        if (shown == expected.rend()) {
            REQUIRE((!entryAt(scenario, pos)));
            expected.push_back(replacement);
        } else {
            REQUIRE((entryAt(scenario, pos) == *shown));
            *shown = replacement;
        }
        REQUIRE((cellsOf(withCellReplaced(scenario, pos, replacement.cell, replacement.te).blocks) == expected));
    });
}

TEST_CASE("A hole in plain blocks costs six entries, and air costs none") {
    const Scenario solid{.blocks = {{{{0, 0, 0}, {9, 9, 9}}, stone}}};
    const BlockBox hole{{2, 2, 2}, {7, 7, 7}};
    const Scenario hollow = withBoxFilled(solid, {hole, Cell{}});
    CHECK(hollow.blocks.size() == 6);
    CHECK(std::ranges::is_permutation(cellsOf(hollow.blocks), cellsOutside(solid, hole)));
}

TEST_CASE("A copy is pasted over what was there, also by way of its text") {
    const TeData note = NoteData{7};
    const Scenario scenario{.blocks = {{{{0, 63, 0}, {9, 63, 0}}, stone},
                                       {{{3, 64, 0}, {3, 64, 0}}, Cell{BlockId::NoteBlock}, note},
                                       {{{20, 11, 0}, {22, 11, 0}}, chest}}};
    const BlockClipboard clipboard = copyBox(scenario, {{2, 60, -5}, {3, 70, 5}});
    CHECK(parseClipboard(clipboardText(clipboard, {})) == clipboard);
    CHECK(pastedBox(clipboard, {20, 10, 0}) == BlockBox{{20, 10, 0}, {21, 11, 0}});
    CHECK(withPasted(scenario, clipboard, {20, 10, 0}).blocks ==
          Entries{scenario.blocks[0],
                  scenario.blocks[1],
                  {{{22, 11, 0}, {22, 11, 0}}, chest},
                  {{{20, 10, 0}, {21, 10, 0}}, stone},
                  {{{21, 11, 0}, {21, 11, 0}}, Cell{BlockId::NoteBlock}, note}});
    CHECK(withPasted(scenario, copyBox(scenario, {}), {0, 63, 0}) == scenario);
}

TEST_CASE("Edits respect the limits and the version") {
    using Catch::Contains;
    const Scenario full{.blocks = {{{{1, 1, 1}, {1000, 64, 1000}}, stone}}};
    CHECK(entryAt(withBoxFilled(full, {{{5, 5, 5}, {5, 5, 5}}, chest}), {5, 5, 5})->cell == chest);
    CHECK_THROWS_WITH(withBoxFilled(full, {{}, chest}), Contains("64,000,001 cells"));
    CHECK_THROWS_WITH(withCellReplaced(full, {5, 5, 5}, Cell{BlockId::Lamp}, {}), Contains("has no redstone_lamp"));
    CHECK_THROWS_WITH(withPasted({}, copyBox(full, {{1, 1, 1}, {1, 2, 1}}), {0, 127, 0}), Contains("y is 128"));
    CHECK_THROWS_WITH(withPasted({}, copyBox(full, {{1, 1, 1}, {2, 1, 1}}), {30'000'000, 0, 0}), Contains("x is"));
}

} // namespace tickscope
