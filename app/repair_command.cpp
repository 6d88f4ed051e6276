#include "app/commands.h"
#include "app/progress.h"
#include "app/save_output.h"
#include "core/debugger/doctor/repair.h"
#include "core/support/counted.h"

#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

/// From words such as "invalid-meta", "1,64,1" or "wrong-type@1,64,1".
Repair::Choice choiceWithout(const std::vector<std::string>& skipped) {
    std::vector<std::pair<std::optional<SaveFindingKind>, std::optional<BlockPos>>> skips;
    for (const std::string& text : skipped) {
        auto& [kind, pos] = skips.emplace_back();
        for (const std::string_view part : split(text, '@')) {
            if (part.find(',') != std::string_view::npos) {
                pos = cellOption("--skip", part);
            } else {
                kind = static_cast<SaveFindingKind>(indexOfName("kind of finding", part, saveFindingKindNames));
            }
        }
    }
    return [skips](std::size_t /*dimension*/, const SaveFinding& finding) {
        return std::ranges::none_of(skips, [&](const auto& skip) {
            return skip.first.value_or(finding.kind) == finding.kind &&
                   skip.second.value_or(finding.pos) == finding.pos;
        });
    };
}

void printReport(const RepairReport& report, const Save& save, const std::optional<std::string>& output, bool asJson) {
    std::vector<ListedFinding> mended;
    std::vector<ListedFinding> left;
    for (const Treatment& treatment : report.treatments) {
        (treatment.finding.repair.empty() ? left : mended)
            .push_back({&treatment.finding, &save.dimensions[treatment.dimension]});
    }
    if (asJson) {
        printJson({jsonListOf("repairs", mended), jsonListOf("left", left)},
                  {{"left_out", report.leftOut}, {"warnings", save.warnings}});
        return;
    }
    printFindings(mended, save);
    if (!left.empty()) {
        printLines(mended.empty() ? "Left as it was:\n" : "\nLeft as it was:\n");
        printFindings(left, save);
    }
    const bool wantsBackup = std::ranges::any_of(
        left, [](const ListedFinding& listed) { return listed.finding->kind == SaveFindingKind::DamagedChunk; });
    print("{} {}, and {} left. {}{}\n",
          counted(static_cast<long long>(countOf(mended)) + static_cast<long long>(report.leftOut), "finding"),
          output ? "mended" : "can be mended", groupedDigits(static_cast<long long>(countOf(left))),
          output ? "The copy is in " + *output : std::string("With -o, a mended copy is written"),
          wantsBackup ? ". --backup takes a damaged chunk from a backup that has it" : "");
}

} // namespace

void defineRepairCommand(Command& main) {
    Command command = main.subcommand("repair", "Write a whole, mended copy of a world; the world itself is only read");
    const SaveArguments arguments(command);
    const auto& output =
        command.optional("-o,--output", "OUT", "A new folder for the copy. Without it, the fixes are only listed");
    const auto& backupPath =
        command.optional("--backup", "SAVE", "An earlier copy of the world, to take unreadable chunks from");
    const auto& skipped =
        command.repeated("--skip", "WHAT", "Leave a kind of finding, a position, or KIND@X,Y,Z as it is");
    const bool& asJson = command.jsonFlag();
    command.run([&, arguments] {
        const Repair::Choice choice = choiceWithout(skipped);
        const Save save = arguments.open();
        if (output) {
            checkCopyTarget(save, *output);
        }
        const std::optional<Save> backup = backupPath ? std::optional(openSave(*backupPath)) : std::nullopt;
        std::ranges::for_each(save.warnings, warn);
        const Repair repair(save, backup ? &*backup : nullptr, arguments.version(), Progress::ofReading().monitor());
        const RepairReport report = output ? repair.write(*output, choice, Progress::ofWriting().monitor())
                                           : repair.preview(choice, Progress::ofReading().monitor());
        printReport(report, save, output, asJson);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
