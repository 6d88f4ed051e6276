#include "tests/core/random_build.h"

namespace tickscope {

BlockPos RandomBuilder::position() {
    return {between(-2, 2), between(0, 3) == 0 ? 65 : 64, between(-2, 2)};
}

Cell RandomBuilder::block() {
    struct Choice {
        int id;
        int minMeta;
        int maxMeta;
    };
    static constexpr std::array<Choice, 20> choices{{{1, 0, 0},  {35, 0, 15},  {29, 0, 5}, {29, 2, 5},  {33, 0, 5},
                                                     {33, 2, 5}, {55, 0, 0},   {55, 0, 0}, {55, 0, 15}, {69, 5, 5},
                                                     {69, 5, 6}, {69, 13, 13}, {76, 1, 5}, {93, 0, 15}, {77, 1, 4},
                                                     {61, 2, 5}, {54, 2, 5},   {23, 2, 5}, {25, 0, 0},  {96, 0, 7}}};
    static constexpr std::array<Choice, 20> wild{{{8, 0, 0},  {9, 0, 2},  {10, 0, 0}, {11, 0, 0}, {12, 0, 0},
                                                  {13, 0, 0}, {46, 0, 0}, {46, 0, 0}, {51, 0, 3}, {66, 0, 9},
                                                  {27, 0, 5}, {28, 0, 1}, {72, 0, 0}, {70, 0, 0}, {64, 0, 11},
                                                  {18, 8, 8}, {30, 0, 0}, {88, 0, 0}, {2, 0, 0},  {79, 0, 0}}};
    const auto& offered = m_isWild && between(0, 1) == 0 ? wild : choices;
    const Choice& choice = offered[static_cast<std::size_t>(between(0, static_cast<int>(offered.size()) - 1))];
    return Cell{static_cast<BlockId>(choice.id), between(choice.minMeta, choice.maxMeta)};
}

TeData RandomBuilder::te() {
    FurnaceData furnace{.clock = {between(0, 6), between(190, 199)}};
    furnace.items[FurnaceData::Input] = {4, 0, static_cast<std::int8_t>(between(1, 2)), true};
    furnace.items[FurnaceData::Fuel] = between(0, 1) == 0 ? ItemStack{} : ItemStack{280, 0, 1, true};
    return furnace;
}

SavedEntity RandomBuilder::entity() {
    const auto within = [this](double reach) { return between(-64, 64) / 64.0 * reach; };
    SavedEntity entity{.pos = Vec3::cornerOf(position()) + Vec3{0.5 + within(0.25), 0.5, 0.5 + within(0.25)},
                       .motion = {within(0.25), within(0.25), within(0.25)}};
    const std::array<EntityData, 4> kinds{ItemData{{264, 0, 2, true}}, FallingData{BlockId::Sand},
                                          TntData{between(0, 10)}, CartData{}};
    entity.data = kinds[static_cast<std::size_t>(between(0, 3))];
    return entity;
}

Action RandomBuilder::action() {
    if (m_isWild && between(0, 3) == 0) {
        constexpr auto items = std::to_array<std::int16_t>(
            {1, 12, 29, 33, 44, 50, 54, 61, 69, 76, 259, 323, 324, 325, 326, 331, 355, 356});
        const BlockPos pos = position();
        const Hand hand{{items.at(static_cast<std::size_t>(between(0, items.size() - 1)))},
                        static_cast<Facing>(between(0, 5)),
                        Vec3::cornerOf(pos) + Vec3::all(0.5),
                        static_cast<float>(between(0, 359)),
                        70};
        return between(0, 2) == 0 ? Action{ActionKind::Mine, pos}
                                  : Action{.kind = ActionKind::Place, .pos = pos, .hand = hand};
    }
    const int lastKind = static_cast<int>(m_isWild ? ActionKind::Spawn : ActionKind::LoadChunk);
    const ActionKind kind = between(0, 1) == 0 ? ActionKind::Use : static_cast<ActionKind>(between(0, lastKind));
    if (kind == ActionKind::SetLuck) {
        return {.kind = kind, .luck = luck(), .once = between(0, 1) == 0};
    }
    if (kind == ActionKind::Spawn) {
        return {.kind = kind, .entity = entity()};
    }
    return {.kind = kind,
            .pos = position(),
            .block = block(),
            .meta = between(0, 5),
            .te = te(),
            .slot = between(0, 2),
            .item = {263, 0, 1, true}};
}

void RandomBuilder::addWilderness(Scenario& scenario) {
    scenario.settings.luck = luck();
    scenario.settings.java = between(0, 1) == 0 ? JavaVersion::Java7 : JavaVersion::Java8;
    scenario.settings.light = between(0, 7) == 0 ? std::nullopt : std::optional(between(0, 15));
    scenario.settings.drops = between(0, 3) == 0 ? DropMode::Counted : DropMode::Entities;
    // A basin keeps the fluids from running down the whole world.
    scenario.blocks.insert(scenario.blocks.begin(), {{{{-4, 62, -4}, {4, 66, 4}}, Cell{BlockId::Obsidian}},
                                                     {{{-3, 64, -3}, {3, 66, 3}}, Cell{}}});
    for (int count = between(1, 4); count > 0; --count) {
        scenario.entities.push_back(entity());
    }
    if (scenario.settings.light == 5 || scenario.settings.light == 10) {
        // A piston with no direction throws when its lever is pulled.
        constexpr BlockPos lever{7, 65, 7};
        scenario.blocks.push_back({{{7, 64, 7}, {7, 64, 7}}, Cell{BlockId::Stone}});
        scenario.blocks.push_back({{{8, 64, 7}, {8, 64, 7}}, Cell{BlockId::Piston, 6}});
        scenario.blocks.push_back({{lever, lever}, Cell{BlockId::Lever, 5}});
        scenario.actions.push_back({{ActionKind::Use, lever}, 2});
    }
    const BlockPos sand = position() + BlockPos{0, 2, 0};
    scenario.blocks.push_back({{sand, sand}, Cell{BlockId::Sand}});
    scenario.blockTicks.push_back({sand, BlockId::Sand, between(1, 6)});
}

Scenario RandomBuilder::scenario() {
    Scenario scenario{.ticks = 12};
    scenario.settings.version = allGameVersions[static_cast<std::size_t>(between(0, allGameVersions.size() - 1))];
    scenario.settings.order = static_cast<TickOrder>(between(0, 1));
    scenario.settings.maxDepth = between(0, 7) == 0 ? static_cast<std::uint32_t>(between(2, 12)) : 100;
    scenario.blocks.push_back({{{-3, 63, -3}, {3, 63, 3}}, Cell{BlockId::Stone}});
    std::vector<BlockPos> levers;
    BlockBox{{-2, 64, -2}, {2, 64, 2}}.forEach([&](BlockPos pos) {
        if (between(0, 3) != 0) {
            const Cell cell = block();
            scenario.blocks.push_back({{pos, pos}, cell, cell.id() == BlockId::Furnace ? TeSetup{te()} : DefaultTe{}});
            if (cell.id() == BlockId::Lever) {
                levers.push_back(pos);
            }
        }
    });
    for (int count = 0; count < 14; ++count) {
        TimedAction timed{action(), between(0, scenario.ticks), between(0, 3) == 0 ? between(1, 4) : 0};
        if (timed.action.kind == ActionKind::Use && !levers.empty()) {
            timed.action.pos = levers[static_cast<std::size_t>(count) % levers.size()];
        }
        if (const int moment = between(0, 5); moment < 2) {
            timed.moment = AfterTe{static_cast<std::uint32_t>(between(0, 6))};
        } else if (moment == 2) {
            timed.moment = AfterLine{static_cast<Phase>(between(0, gamePhaseCount - 1)),
                                     static_cast<std::uint32_t>(between(0, 20))};
        }
        scenario.actions.push_back(timed);
    }
    if (m_isWild) {
        addWilderness(scenario);
    }
    return scenario;
}

Scenario RandomBuilder::scenarioWithClient() {
    Scenario watched = scenario();
    watched.ticks = 95;
    watched.settings.order = TickOrder::Server;
    watched.settings.client = {between(0, 3), static_cast<WriterOrder>(between(0, 1))};
    for (TimedAction& timed : watched.actions) {
        timed.every = 0;
    }
    // Enough cells in one tick for chunk data, up to 1.1.
    const int tick = between(0, 12);
    for (int x = between(0, 3) == 0 ? 10 : 0; x > 0; --x) {
        watched.actions.push_back(
            {{.kind = ActionKind::SetBlock, .pos = {x, 65, 3}, .block = Cell{BlockId::Stone}}, tick});
    }
    return watched;
}

} // namespace tickscope
