#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/scenario/simulation.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

void printSummary(const Simulation& simulation, bool asJson) {
    const World& world = simulation.world();
    const GameSettings& settings = simulation.game().settings;
    const Crash crash = world.registers().crash;
    std::size_t mapped = 0;
    for (const Chunk& chunk : world.chunks()) {
        mapped += chunk.teMap.size();
    }
    if (asJson) {
        printJson({{"game", nameOf(settings.version)},
                   {"order", nameOf(settings.order)},
                   {"ticks", world.tick()},
                   {"crash", crash == Crash::None ? Json() : Json(nameOf(crash))},
                   {"loaded", world.loaded().size()},
                   {"mapped", mapped},
                   {"steps", simulation.stepsTaken()},
                   {"unmodelled", simulation.game().unmodelledSteps}});
        return;
    }
    fmt::print("game     {}, {} order{}\n", nameOf(settings.version), nameOf(settings.order),
               settings.postponing ? "" : ", without postponing (not the game)");
    fmt::print("ticks    {} ({} steps)\n", world.tick(), simulation.stepsTaken());
    fmt::print("crash    {}\n", crash == Crash::None ? "none" : nameOf(crash));
    fmt::print("loaded   {} in the list, {} in chunk maps\n", world.loaded().size(), mapped);
}

} // namespace

void defineRunCommand(Command& main) {
    Command command = main.subcommand("run", "Run without recording, and sum up the end state");
    const ScenarioArguments& arguments = command.scenario();
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        const Scenario scenario = arguments.load();
        Simulation simulation(scenario);
        simulation.runTo(scenario.ticks, Progress(scenario.ticks).monitor());
        namingFile(arguments.file, [&] { requireWithinStepLimit(simulation.world()); });
        printSummary(simulation, asJson);
        warnOfUnmodelledSteps(simulation.game().unmodelledSteps);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
