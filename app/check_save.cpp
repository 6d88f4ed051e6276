// `check` on a save as it is stored.
#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/findings/save_check.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {

ExitStatus checkSave(const ScenarioArguments& arguments, bool asJson) {
    const ScenarioOverrides overrides = arguments.overrides();
    const Save save = openSave(arguments.file);
    const SaveVersion version = overrides.version ? SaveVersion{*overrides.version} : save.version;
    const std::span<const Dimension> dimensions = save.dimensionsNamed(overrides.dimension);
    std::vector<std::vector<SaveFinding>> found;
    std::vector<ScanReport> reports;
    std::size_t leftOut = 0;
    for (const Dimension& dimension : dimensions) {
        SaveChecker checker(save, dimension, version);
        reports.push_back(scanChunks(save, dimension, [&](const ChunkView& chunk) { checker.check(chunk); },
                                     {.box = overrides.area, .monitor = Progress::ofReading().monitor()}));
        found.push_back(checker.takeFindings());
        leftOut += checker.leftOut();
    }
    const std::vector<std::string> warnings = warnOfDamage(save, reports);

    Json findings = Json::array();
    std::size_t count = leftOut;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const std::string dimension = dimensions[index].id.name();
        count += found[index].size();
        for (const SaveFinding& finding : found[index]) {
            const auto [problem, symptom] = describeSaveFinding(finding, version);
            if (asJson) {
                findings.push_back({{"kind", nameOf(finding.kind)},
                                    {"pos", {finding.pos.x, finding.pos.y, finding.pos.z}},
                                    {"tick", 0},
                                    {"dimension", dimension},
                                    {"message", fmt::format("{} {}", problem, symptom)}});
            } else {
                print("{}{}: {}\n    {}\n", save.dimensions.size() > 1 ? dimension + ": " : "", nameOf(finding.kind),
                      problem, symptom);
            }
        }
    }
    if (asJson) {
        printJson({{"game", nameOf(version)},
                   {"findings", std::move(findings)},
                   {"left_out", leftOut},
                   {"warnings", warnings}});
    } else {
        print("{} finding{} in the save as stored, by the blocks of {}{}\n", count == 0 ? "No" : std::to_string(count),
              count == 1 ? "" : "s", nameOf(version),
              leftOut == 0 ? ""
                           : fmt::format("; only the first {} of each kind are listed", SaveChecker::maxOfOneKind));
    }
    return count == 0 ? ExitStatus::Done : ExitStatus::Found;
}

} // namespace tickscope::app
