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
    const Choice& choice = choices[static_cast<std::size_t>(between(0, choices.size() - 1))];
    return Cell{static_cast<BlockId>(choice.id), between(choice.minMeta, choice.maxMeta)};
}

TeData RandomBuilder::te() {
    FurnaceData furnace{.clock = {between(0, 6), between(190, 199)}};
    furnace.items[FurnaceData::Input] = {4, 0, static_cast<std::int8_t>(between(1, 2)), true};
    furnace.items[FurnaceData::Fuel] = between(0, 1) == 0 ? ItemStack{} : ItemStack{280, 0, 1, true};
    return furnace;
}

Action RandomBuilder::action() {
    const int lastKind = static_cast<int>(ActionKind::LoadChunk);
    return {.kind = between(0, 1) == 0 ? ActionKind::Use : static_cast<ActionKind>(between(0, lastKind)),
            .pos = position(),
            .block = block(),
            .meta = between(0, 5),
            .te = te(),
            .slot = between(0, 2),
            .item = {263, 0, 1, true}};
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
            timed.moment = AfterLine{static_cast<Phase>(between(0, 4)), static_cast<std::uint32_t>(between(0, 20))};
        }
        scenario.actions.push_back(timed);
    }
    return scenario;
}

} // namespace tickscope
