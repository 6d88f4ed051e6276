// `diff` on two saves as they are stored.
#include "app/commands.h"
#include "app/progress.h"
#include "app/save_output.h"
#include "core/debugger/compare/save_difference.h"

#include <nlohmann/json.hpp>

namespace tickscope::app {

ExitStatus diffSaves(const ScenarioArguments& arguments, const std::string& against, bool asJson) {
    const ScenarioOverrides overrides = arguments.overrides();
    const Save first = openSave(arguments.file, overrides.nibbleOrder);
    const Save second = openSave(against, overrides.nibbleOrder);
    std::ranges::for_each(first.warnings, warn);
    std::ranges::for_each(second.warnings, warn);
    const SaveComparison comparison = compareSaves(first, second, overrides.dimension,
                                                   {.box = overrides.area, .monitor = Progress::ofReading().monitor()});
    const auto rowJson = [&](std::size_t index) {
        const SaveDifference& row = comparison.rows[index];
        return Json{{"kind", saveDifferenceKindNames.at(static_cast<std::size_t>(row.kind))},
                    {"pos", toJson(row.pos)},
                    {"dimension", row.dimension},
                    {"values", row.values}};
    };
    if (asJson) {
        printJson({{"rows", comparison.rows.size(), rowJson}},
                  {{"sides", {arguments.file, against}},
                   {"differs", comparison.differs()},
                   {"counts",
                    {{"chunk", comparison.counts[0]}, {"block", comparison.counts[1]}, {"te", comparison.counts[2]}}}});
    } else {
        const bool namesDimension = first.dimensions.size() > 1 || second.dimensions.size() > 1;
        if (comparison.differs()) {
            print("{:<32} {:<32} {}\n", "", arguments.file, against);
        }
        for (const SaveDifference& row : comparison.rows) {
            print("{:<32} {:<32} {}\n", (namesDimension ? row.dimension + ": " : "") + row.label(), row.values[0],
                  row.values[1]);
        }
        print("{}\n", comparison.summary());
    }
    return comparison.differs() ? ExitStatus::Found : ExitStatus::Done;
}

} // namespace tickscope::app
