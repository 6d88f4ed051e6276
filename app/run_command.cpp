#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/game/client/client_state.h"
#include "core/scenario/simulation.h"
#include "core/support/counted.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

/// Of the loaded chunks. A section's own count will not do, as air may have metadata.
std::int64_t countNonAirBlocks(const World& world) {
    std::int64_t blocks = 0;
    // A wide box of one block shares its sections, chunk after chunk.
    std::array<std::pair<const Section*, std::int64_t>, Chunk::sectionCount> last{};
    for (const Chunk& chunk : world.chunks()) {
        for (std::size_t level = 0; level < last.size() && chunk.header.loaded; ++level) {
            if (const Section* section = chunk.sections[level].get(); section != last[level].first) {
                last[level] = {section,
                               section ? std::ranges::count_if(section->cells, [](Cell cell) { return !cell.isAir(); })
                                       : 0};
            }
            blocks += last[level].second;
        }
    }
    return blocks;
}

Json clientJson(const World& server, const GameSettings& settings) {
    const ClientState* client = ClientState::of(server);
    if (client == nullptr || !settings.client) {
        return {};
    }
    const Crash crash = client->world().registers().crash;
    return {{"latency", settings.client->latency},
            {"writer", nameOf(settings.client->writer)},
            {"recorded", rulesOf(settings.version).isClientRecorded},
            {"crash", crash == Crash::None ? Json() : Json(nameOf(crash))},
            {"undos", client->undoList().size()},
            {"differing", differingCells(server).size()}};
}

void printSummary(const Simulation& simulation, bool asJson) {
    const World& world = simulation.world();
    const GameSettings& settings = simulation.game().settings;
    const Crash crash = world.registers().crash;
    std::size_t mapped = 0;
    for (const Chunk& chunk : world.chunks()) {
        mapped += chunk.teMap.size();
    }
    const std::int64_t blocks = countNonAirBlocks(world);
    if (asJson) {
        printJson({{"game", nameOf(settings.version)},
                   {"order", nameOf(settings.order)},
                   {"java", static_cast<int>(settings.java)},
                   {"ticks", world.tick()},
                   {"crash", crash == Crash::None ? Json() : Json(nameOf(crash))},
                   {"loaded", world.loaded().size()},
                   {"mapped", mapped},
                   {"steps", simulation.stepsTaken()},
                   {"unmodelled", simulation.game().unmodelledSteps},
                   {"edge", simulation.game().edgeSteps},
                   {"entities", world.entities().size()},
                   {"non_air_blocks", blocks},
                   {"client", clientJson(world, settings)}});
        return;
    }
    print("game     {}, {} order{}{}\n", nameOf(settings.version), nameOf(settings.order),
          settings.java == JavaVersion::Java7 ? ", Java 7" : "",
          settings.postponing ? "" : ", without postponing (not the game)");
    print("ticks    {} ({} steps)\n", world.tick(), simulation.stepsTaken());
    print("crash    {}\n", crash == Crash::None ? "none" : nameOf(crash));
    print("loaded   {} in the list, {} in chunk maps\n", world.loaded().size(), mapped);
    print("entities {}\n", world.entities().size());
    print("blocks   {} that are not air\n", blocks);
    if (const ClientState* client = ClientState::of(world)) {
        const Crash own = client->world().registers().crash;
        print("client   {} unlike the server's, {} on its undo list{}{}\n",
              counted(std::ssize(differingCells(world)), "cell"), client->undoList().size(),
              own == Crash::None ? "" : "; it crashed with ", own == Crash::None ? "" : nameOf(own));
    }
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
        warnOf(Doubts::of(simulation.game()));
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
