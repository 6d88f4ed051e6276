#include "core/blocks/block_registry.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/scenario_limits.h"
#include "core/world/te_fields.h"
#include "tests/core/scenario/random_choice.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

template <typename Enum>
Enum anyOf(std::span<const std::string_view> names) {
    return static_cast<Enum>(between(0, static_cast<int>(names.size()) - 1));
}

template <typename Make>
auto maybe(const Make& make) {
    return coin() ? std::optional{make()} : std::nullopt;
}

template <typename Make>
auto several(const Make& make) {
    std::vector<decltype(make())> list(static_cast<std::size_t>(between(0, 4)));
    std::ranges::generate(list, make);
    return list;
}

std::string anyText() {
    constexpr std::array pieces{"a", "\"", "\\", "\n", " ", "//", "{}", "\u00e9", "\U0001f525", "\x01"};
    std::string text;
    for (const int piece : several([&] { return between(0, pieces.size() - 1); })) {
        text += pieces.at(static_cast<std::size_t>(piece));
    }
    return text;
}

std::uint32_t anyCount() {
    return static_cast<std::uint32_t>(between(0, 3));
}

BlockPos anyPos() {
    return {between(-maxCoordinate, maxCoordinate - 2), between(0, 253), between(-9, 9)};
}

BlockBox anyBox() {
    const BlockPos corner = anyPos();
    return {corner, corner + BlockPos{between(0, 1), between(0, 1), between(0, 1)}};
}

Cell anyCell() {
    return Cell{static_cast<BlockId>(between(0, 124)), between(0, 15)};
}

ItemStack anyStack() {
    return {static_cast<std::int16_t>(between(0, 3000)), static_cast<std::int16_t>(between(-9, 9)),
            static_cast<std::int8_t>(between(-128, 127)), true};
}

TeData anyTe() {
    const auto type = anyOf<TeType>(teTypeNames);
    std::vector<TeField> fields = fieldsOf(defaultTeData(type));
    for (TeField& field : fields) {
        if (auto* stacks = std::get_if<std::vector<ItemStack>>(&field.value)) {
            std::ranges::generate(*stacks, [] { return maybe(anyStack).value_or(ItemStack{}); });
        } else if (std::holds_alternative<int>(field.value)) {
            field.value = between(field.min, std::min(field.max, 124));
        } else if (std::holds_alternative<float>(field.value)) {
            field.value = static_cast<float>(between(0, 7)) / 7;
        } else {
            field.value = std::holds_alternative<bool>(field.value) ? TeFieldValue{coin()} : anyText();
        }
    }
    return teFromFields(type, fields);
}

BlockEntry anyEntry() {
    return {anyBox(), anyCell(), coin() ? TeSetup{anyTe()} : coin() ? TeSetup{NoTe{}} : DefaultTe{}};
}

double anyReal() {
    return between(-999, 999) / 7.0;
}

double anyLuck() {
    return between(0, 6) / 7.0;
}

EntityData anyEntityData() {
    switch (between(0, 5)) {
    case 0:
        return ItemData{anyStack(), between(0, 255), between(-9, 6000)};
    case 1:
        return FallingData{static_cast<BlockId>(between(0, 255))};
    case 2:
        return TntData{between(-128, 127)};
    case 3:
        return CartData{CartType::Furnace, between(0, 3600), {anyReal(), 0, anyReal()}};
    case 4: {
        CartData cart{.type = CartType::Chest, .items = std::vector<ItemStack>(CartData::slotCount)};
        std::ranges::generate(cart.items, [] { return maybe(anyStack).value_or(ItemStack{}); });
        return cart;
    }
    default:
        return CartData{};
    }
}

SavedEntity anyEntity() {
    const auto vector = [] { return Vec3{anyReal(), anyReal(), anyReal()}; };
    const auto angle = [] { return static_cast<float>(anyReal()); };
    return {vector(), maybe(vector).value_or(Vec3{}), angle(), angle(), between(-1, 300), coin(), anyEntityData()};
}

TimedAction anyAction() {
    TimedAction timed{{anyOf<ActionKind>(actionKindNames), anyPos()}, between(0, maxTicks), between(0, 2)};
    const std::string_view argument = keys::argumentOf(timed.action.kind);
    timed.action.block = argument == "block" ? anyCell() : Cell{};
    timed.action.meta = argument == "meta" ? between(0, 15) : 0;
    timed.action.te = argument == "te" ? maybe(anyTe) : std::nullopt;
    timed.action.slot = argument == "item" ? between(0, 40) : 0;
    timed.action.item = argument == "item" ? anyStack() : ItemStack{};
    timed.action.pos = hasPosition(timed.action.kind) ? timed.action.pos : BlockPos{};
    timed.action.luck = argument == "luck" ? anyLuck() : 0;
    timed.action.once = argument == "luck" && coin();
    timed.action.entity = argument == "entity" ? std::optional(anyEntity()) : std::nullopt;
    if (timed.action.kind == ActionKind::Place) {
        timed.action.hand = {{35, static_cast<std::int16_t>(between(0, 15))},
                             anyOf<Facing>(facingNames),
                             {0.1, 64, -3.25},
                             static_cast<float>(between(-3600, 3600)) / 7,
                             coin() ? 0 : 33.3F};
    }
    if (coin()) {
        timed.moment = AfterTe{anyCount()};
    } else if (coin()) {
        timed.moment =
            AfterLine{anyOf<Phase>(std::span(phaseNames).first(gamePhaseCount)), anyCount(), anyText(), anyCount()};
    }
    return timed;
}

Place anyPlace() {
    return coin() ? Place{between(0, 9), std::nullopt, coin()}
                  : Place{between(0, 9), anyOf<Phase>(phaseNames), false, anyCount(), anyCount()};
}

Breakpoint anyBreakpoint() {
    return {maybe(anyBox),
            TeId{anyCount()},
            maybe([] { return anyOf<StepKind>(stepKindNames); }),
            maybe([] { return anyOf<FindingKind>(findingKindNames); }),
            maybe([] { return between(0, 2); }),
            coin(),
            EntityId{anyCount()}};
}

Scenario anyScenario() {
    return {.title = anyText(),
            .description = anyText(),
            .credit = anyText(),
            .settings = {GameVersion::Release125, anyOf<TickOrder>(tickOrderNames), defaultMaxDepth + anyCount(),
                         coin(), anyLuck(), maybe([] { return between(0, 15); }), anyOf<DropMode>(dropModeNames)},
            .ticks = between(0, maxTicks),
            .blocks = several(anyEntry),
            .entities = several(anyEntity),
            .actions = several(anyAction),
            .area = maybe(anyBox),
            .branch = coin() ? "main" : anyText(),
            .otherBranches = several([] { return Branch{anyText(), several(anyAction)}; }),
            .bookmarks = several([] { return Bookmark{anyText(), anyPlace()}; }),
            .breakpoints = several(anyBreakpoint),
            .camera = maybe([] {
                return SavedCamera{{anyReal(), anyReal(), anyReal()}, anyReal(), anyReal(), std::abs(anyReal())};
            }),
            .cursor = maybe(anyPlace)};
}

} // namespace

TEST_CASE("Any scenario reads back as it was written") {
    forRandomCases([] {
        const Scenario scenario = anyScenario();
        const std::string text = scenarioText(scenario);
        INFO(text);
        REQUIRE((parseScenario(text) == scenario));
    });
}

TEST_CASE("A written block is the same cell in every version that has it") {
    for (const GameVersion version : allGameVersions) {
        Scenario scenario{.settings = {.version = version}};
        for (const BlockType& type : BlockRegistry::of(version).types()) {
            for (int meta = 0; meta < 16; ++meta) {
                scenario.blocks.push_back({.cell = Cell{type.id(), meta}});
            }
        }
        const std::string text = scenarioText(inVersion(scenario, allGameVersions.back()));
        CHECK(parseScenario(text, {.version = version}) == scenario);
    }
}

TEST_CASE("A written scenario has a line for each entry and action, and names its blocks") {
    const std::string text = R"({
  "format": 2,
  "title": "T",
  "game": "b1.7.3",
  "ticks": 2,
  "blocks": [
    {"from": [0, 63, 0], "to": [1, 63, 1], "block": "stone"},
    {"pos": [0, 64, 0], "block": "furnace[facing=south]", "te": null}
  ],
  "actions": [
    {"tick": 1, "after_te": 0, "do": "set-block", "pos": [1, 64, 0], "block": "chest:0"}
  ],
  "branches": [
    {"name": "B", "actions": [
      {"tick": 2, "do": "use", "pos": [0, 64, 0]}
    ]}
  ],
  "cursor": {"tick": 1, "end": true}
}
)";
    CHECK(scenarioText(parseScenario(text)) == text);
}

TEST_CASE("A saved scenario loads, and one that would not is not saved over it") {
    const ScratchFolder folder;
    const std::string path = (folder / "a.json").string();
    const Scenario scenario = loadScenario("example:furnace-lights");
    saveScenario(path, scenario);
    CHECK_THROWS_WITH(saveScenario(path, Scenario{.ticks = -1}), Catch::StartsWith(path + ": cannot write it: ticks"));
    CHECK(loadScenario(path) == scenario);

    writeFileAtomically(path, R"({"format": 1, "tick": 1})");
    CHECK_THROWS_WITH(loadScenario(path), path + R"(: unknown key "tick"; did you mean "ticks"?)");
}

} // namespace tickscope
