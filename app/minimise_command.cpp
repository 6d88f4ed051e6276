#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/search/minimise.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

Json sizeAsJson(const ScenarioSize& size) {
    return {{"blocks", size.blocks},
            {"actions", size.actions},
            {"items", size.items},
            {"ticks", size.ticks},
            {"entities", size.entities}};
}

Minimised minimiseWithProgress(const Scenario& scenario, const Goal& goal, bool survival) {
    Progress progress = Progress::ofWords();
    const auto show = [&](const ScenarioSize& size) { return progress.show("down to " + toString(size)); };
    std::optional<Minimised> result = minimise(scenario, goal, {survival, show});
    if (!result || !result->isMinimal) {
        throw Interrupted{-1};
    }
    return std::move(*result);
}

} // namespace

void defineMinimiseCommand(Command& main) {
    Command command = main.subcommand("minimise", "Shrink a scenario to what a glitch needs");
    const ScenarioArguments& arguments = command.scenario();
    const std::string& keep =
        command.required("--keep", "GOAL", "A finding kind, crash:NAME, block:X,Y,Z=STATE or zero-tick");
    const std::string& output = command.required("-o,--output", "OUT", "The scenario file to write");
    const bool& survival = command.flag("--survival", "Keep it open to a player: every lever keeps its support");
    const bool& force = command.forceFlag();
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        const Scenario scenario = arguments.load();
        const Goal goal = parseGoal(keep, scenario.settings.blockSet());
        checkOutput(output, force);
        const Minimised result =
            namingFile(arguments.file, [&] { return minimiseWithProgress(scenario, goal, survival); });
        // Minutes may have passed.
        checkOutput(output, force);
        saveScenario(output, result.scenario);

        const Hit& hit = result.hit;
        if (hit.followsUnmodelled && !goal.is(FindingKind::Unmodelled)) {
            warn("an unmodelled step still bears on the goal, so the game may run it differently");
        }
        warnOfDoubts(result.scenario, 0);
        if (asJson) {
            printJson({{"goal", goal.text},
                       {"what", hit.cause.what},
                       {"how", hit.cause.how},
                       {"pos", {hit.pos.x, hit.pos.y, hit.pos.z}},
                       {"tick", hit.place.tick},
                       {"before", sizeAsJson(sizeOf(scenario))},
                       {"after", sizeAsJson(sizeOf(result.scenario))},
                       {"trials", result.trials}});
        } else {
            print("Kept {} at {} in tick {}\n    {}\nFrom {}\n  to {}\n", hit.cause.what, toString(hit.pos),
                  hit.place.tick, hit.cause.how, toString(sizeOf(scenario)), toString(sizeOf(result.scenario)));
        }
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
