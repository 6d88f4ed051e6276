#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/scenario/terrain_start.h"
#include "tests/core/random_build.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

/// Numbers TEs and entities as they first appear, since an export numbers its own from 1.
class Renumbering {
public:
    std::string operator()(std::string_view line) {
        std::string text;
        for (std::size_t at = 0; at < line.size();) {
            const std::size_t end = std::min(line.find_first_not_of("0123456789", at + 1), line.size());
            if ((line[at] == '#' || line[at] == '@') && end > at + 1) {
                const auto known = m_numbers.emplace(line.substr(at, end - at), m_numbers.size()).first;
                text += line[at] + std::to_string(known->second);
                at = end;
            } else {
                text += line[at++];
            }
        }
        return text;
    }

private:
    std::map<std::string, std::size_t> m_numbers;
};

/// Every step after the cursor, and then what is left: blocks, TEs and entities.
std::vector<std::string> futureOf(Debugger& debugger) {
    std::vector<std::string> lines;
    Renumbering renumbered;
    while (debugger.move(Stride::Into, Direction::Forward)) {
        if (debugger.cursor().step != 0) {
            lines.push_back(renumbered(stepText(debugger.journal(), debugger.step())));
        }
    }
    const World& world = debugger.world();
    Scenario left{.blocks = entriesOf(unlitTerrainAt(world, debugger.scenario(), {}))};
    lines.push_back(scenarioText(left));
    for (const TeRef te : world.loaded().toVector()) {
        lines.push_back(renumbered('#' + std::to_string(static_cast<long long>(world[te].id))) +
                        toString(world[te].pos) + (world[te].mapped ? " mapped" : " orphan"));
    }
    for (const EntityRef entity : world.entities().toVector()) {
        const Entity& it = world[entity];
        lines.push_back(
            fmt::format("{} {} {} {} {} {}", it.pos.x, it.pos.y, it.pos.z, it.motion.x, it.motion.y, it.motion.z));
    }
    return lines;
}

void checkExportAtRandomStep(const Scenario& scenario, RandomBuilder& random) {
    Debugger debugger(scenario);
    debugger.seek(Moment{random.between(0, scenario.ticks), noStep});
    if (random.between(0, 2) != 0) {
        const int steps = static_cast<int>(debugger.journal().size());
        debugger.seek(Moment{debugger.cursor().tick, static_cast<StepIndex>(random.between(0, steps - 1))});
    }
    CAPTURE(debugger.cursor().tick, debugger.cursor().step);
    const std::string text = scenarioText(scenarioAt(momentToExport(debugger), scenario).scenario);
    const Scenario exported = parseScenario(text);
    Debugger reopened(exported);
    exported.cursor ? reopened.seek(*exported.cursor) : reopened.seek(Moment{0, noStep});

    const std::vector<std::string> expected = futureOf(debugger);
    const std::vector<std::string> found = futureOf(reopened);
    const auto [inExpected, inFound] = std::ranges::mismatch(expected, found);
    CAPTURE(inExpected - expected.begin());
    CHECK((inFound == found.end() ? "" : *inFound) == (inExpected == expected.end() ? "" : *inExpected));
}

} // namespace

TEST_CASE("A scenario that is exported at any step of a random build has the same future") {
    const int seed = GENERATE(range(0, 400));
    CAPTURE(seed);
    RandomBuilder random(seed);
    checkExportAtRandomStep(parseScenario(scenarioText(random.scenario())), random);
}

TEST_CASE("A scenario that is exported at any step of an example has the same future") {
    RandomBuilder random(1);
    for (const Example& example : examples()) {
        CAPTURE(example.name);
        Scenario scenario = loadScenario(std::string(examplePrefix) + example.name);
        scenario.ticks = std::min(scenario.ticks, 60);
        for (int round = 0; round < 4; ++round) {
            checkExportAtRandomStep(scenario, random);
        }
    }
}

} // namespace tickscope
