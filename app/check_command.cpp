#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/sync_meter.h"
#include "core/storage/save.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

void printRunFindingsAsJson(const FindingWatcher& watcher, GameVersion version) {
    Json findings = Json::array();
    for (const Finding& finding : watcher.findings()) {
        findings.push_back({{"kind", nameOf(finding.kind)},
                            {"pos", {finding.pos.x, finding.pos.y, finding.pos.z}},
                            {"tick", finding.cause.tick},
                            {"te", finding.te == TeId::None ? Json() : Json(numberOf(finding.te))},
                            {"message", finding.problem + ' ' + finding.symptom},
                            {"count", finding.count}});
        if (const std::optional<Ghost>& ghost = finding.ghost) {
            findings.back()["ghost"] = {{"client", toString(ghost->client)},
                                        {"server", toString(ghost->server)},
                                        {"step", finding.cause.step},
                                        {"both_ways", ghost->holdsBothWays.value_or(false)},
                                        {"mended", finding.ended ? Json(finding.ended->tick) : Json()}};
        }
        if (finding.kind == FindingKind::Unmodelled) {
            findings.back()["cause"] = {{"gap", nameOf(finding.unmodelled.gap)}, {"id", finding.unmodelled.id}};
        }
    }
    const FindingTotals& totals = watcher.totals();
    printJson({{"game", nameOf(version)},
               {"findings", std::move(findings)},
               {"left_out", totals.leftOut},
               {"elsewhere", totals.elsewhere},
               {"unmodelled", totals.unmodelledSteps},
               {"muted", totals.mutedSteps}});
}

void printRunFindings(const FindingWatcher& watcher, GameVersion version, int lastTick) {
    for (const Finding& finding : watcher.findings()) {
        print("tick {}: {}{}: {}\n    {}\n", finding.cause.tick, nameOf(finding.kind),
              finding.count == 1 ? "" : fmt::format(" (the first of {})", finding.count), finding.problem,
              finding.symptom);
        if (finding.ghost && finding.ended) {
            print("    It lasts until tick {}.\n", finding.ended->tick);
        }
    }
    const std::size_t count = watcher.findings().size() + watcher.totals().leftOut;
    const std::string rest = toString(watcher.totals());
    print("{} finding{} in {} up to tick {}{}{}\n", count == 0 ? "No" : std::to_string(count), count == 1 ? "" : "s",
          nameOf(version), lastTick, rest.empty() ? "" : "; ", rest);
}

} // namespace

void defineCheckCommand(Command& main) {
    Command command =
        main.subcommand("check", "List what is wrong in a run, or in a save as stored; exit status 1 if anything is");
    const ScenarioArguments& arguments = command.scenario();
    const auto& protocol = command.optional("--protocol", "P", "The TARDIS protocol to judge, in place of the file's");
    const auto& log =
        command.optional("--log", "FILE", "Of a save: only what would cause the exceptions in this server log");
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        if (isSavePath(arguments.file) && !arguments.ticks && !arguments.client) {
            return checkSave(arguments, log, asJson);
        }
        if (log) {
            throw InputError("--log is for a save as it is stored, and takes no scenario, --ticks or --client");
        }
        const Scenario scenario = protocol ? underProtocol(arguments.load(), *protocol) : arguments.load();
        // Nothing goes back in time here, so no history is kept.
        Timeline timeline(scenario, 0);
        timeline.explore(scenario.ticks, Progress(scenario.ticks).monitor());
        namingFile(arguments.file, [&] { requireWithinStepLimit(timeline.exploredWorld()); });
        const GameVersion version = scenario.settings.version;
        asJson ? printRunFindingsAsJson(timeline.watcher(), version)
               : printRunFindings(timeline.watcher(), version, timeline.lastTick());
        return timeline.watcher().findings().empty() ? ExitStatus::Done : ExitStatus::Found;
    });
}

} // namespace tickscope::app
