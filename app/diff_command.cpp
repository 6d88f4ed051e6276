#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/compare/diff_text.h"
#include "core/storage/save.h"
#include "core/support/terminal.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

constexpr std::string_view allVersions = "all";

Colours colours() {
    return isTerminal(stdout) && std::getenv("NO_COLOR") == nullptr ? Colours::Ansi : Colours::None;
}

Json toJson(const Outcome& outcome) {
    Json rows = Json::array();
    for (const OutcomeRow& row : outcome.rows) {
        rows.push_back({{"kind", nameOf(row.kind)},
                        {"what", row.label},
                        {"pos", row.pos ? Json{row.pos->x, row.pos->y, row.pos->z} : Json()},
                        {"values", row.values}});
    }
    return {{"tick", outcome.tick}, {"rows", std::move(rows)}, {"left_out", outcome.leftOut}};
}

Json toJson(const StateDifference& state) {
    const auto lineOrNull = [](const std::string& line) { return line.empty() ? Json() : Json(line); };
    Json rows = Json::array();
    for (const StateMismatch& mismatch : state.mismatches) {
        rows.push_back({{"kind", nameOf(mismatch.kind)},
                        {"line", mismatch.lineNumber},
                        {"values", Json::array({lineOrNull(mismatch.lines[0]), lineOrNull(mismatch.lines[1])})}});
    }
    return {{"tick", state.tick}, {"rows", std::move(rows)}};
}

Json toJson(const StepDifference& step) {
    Json sides = Json::array();
    for (std::size_t side = 0; const std::optional<NumberedLine>& line : step.lines) {
        sides.push_back(line ? Json{{"line", line->number}, {"text", line->text}, {"stack", step.callStack(side)}}
                             : Json());
        ++side;
    }
    return {{"tick", step.tick}, {"sides", std::move(sides)}};
}

template <typename Value>
Json toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : Json();
}

Json toJson(const DiffReport& report) {
    const TraceDiff& trace = report.trace;
    const std::optional<OutcomeComparison>& outcomes = report.outcomes;
    return {{"sides", report.names},
            {"differs", report.differs()},
            {"step", toJson(trace.step)},
            {"state", report.stateOnly ? toJson(trace.state) : Json()},
            {"outcome", outcomes ? toJson(outcomes->first) : toJson(trace.outcome)},
            {"last", outcomes ? toJson(outcomes->last) : Json()},
            {"ends_early", trace.endsEarly ? Json(report.names.at(*trace.endsEarly)) : Json()},
            {"not_compared", namesOf(trace.notLogged)},
            {"unmodelled", outcomes ? outcomes->unmodelledSteps : std::vector{trace.unmodelledSteps}}};
}

Json toJson(const VersionTable& table) {
    Json sides = Json::array();
    Json refusals = Json::object();
    for (const GameVersion version : allGameVersions) {
        if (const std::string& refusal = table.refusals.at(static_cast<std::size_t>(version)); refusal.empty()) {
            sides.push_back(nameOf(version));
        } else {
            refusals[std::string(nameOf(version))] = refusal;
        }
    }
    return {{"sides", std::move(sides)},
            {"differs", table.outcomes.first.has_value()},
            {"outcome", toJson(table.outcomes.first)},
            {"last", toJson(table.outcomes.last)},
            {"not_run", std::move(refusals)},
            {"differs_on_other_java", table.dependence.onJava.has_value()},
            {"differs_at_positions", table.dependence.onPosition ? Json(*table.dependence.onPosition) : Json()},
            {"unmodelled", table.outcomes.unmodelledSteps}};
}

/// Nothing for a file's name. A word that is neither is more likely a slip in a version's name.
std::optional<Variation> parseVariation(const std::string& against) {
    if (std::optional<Variation> variation = variationNamed(against)) {
        return variation;
    }
    const std::string name = normalised(against);
    if (constexpr std::string_view prefix = "branch:"; name.starts_with(prefix)) {
        return BranchName{std::string(trimmed(trimmed(against).substr(prefix.size())))};
    }
    if (isScenarioSource(against)) {
        return OtherScenario{"other", std::make_shared<const Scenario>(loadScenario(against))};
    }
    if (std::error_code ignored; against.find('/') == std::string::npos && !name.ends_with(".trace") &&
                                 !std::filesystem::exists(against, ignored)) {
        throw InputError(fmt::format(
            "--against {}: no such file, version ({}) or tick order ({}), and not java7, java8 or branch:NAME", against,
            fmt::join(gameVersionNames, ", "), fmt::join(tickOrderNames, ", ")));
    }
    return std::nullopt;
}

/// Its parts are the options' places in the parser.
struct DiffCommand {
    const ScenarioArguments& arguments;
    const std::string& against;
    const bool& stateOnly;
    const std::vector<std::string>& ignored;
    const bool& asJson;

    ExitStatus operator()() const {
        if (!ignored.empty() && !stateOnly) {
            throw InputError("--ignore needs --state-only");
        }
        if (normalised(against) == allVersions) {
            return compareAllVersions();
        }
        if (isSavePath(against)) {
            return isSavePath(arguments.file) && !arguments.ticks ? diffSaves(arguments, against, asJson)
                                                                  : compareWithSave();
        }
        const std::optional<Variation> variation = parseVariation(against);
        Scenario scenario;
        const DiffReport report = variation ? compareRuns(scenario, *variation) : compareWithFile(scenario);
        asJson ? printJson(toJson(report)) : fmt::print("{}", diffText(report, colours()));
        return finish(scenario, report.differs(),
                      report.outcomes ? std::ranges::max(report.outcomes->unmodelledSteps)
                                      : report.trace.unmodelledSteps);
    }

    static ExitStatus finish(const Scenario& scenario, bool differs, std::uint64_t unmodelledSteps) {
        std::fflush(stdout);
        warnOfDoubts(scenario, unmodelledSteps);
        return differs ? ExitStatus::Found : ExitStatus::Done;
    }

    DiffOptions options(DiffOptions::Scope withSteps) const {
        DiffOptions result{stateOnly ? DiffOptions::Scope::State : withSteps};
        for (const std::string& kind : ignored) {
            result.ignored.set(indexOfName("kind of line to ignore", kind, stateLineNames));
        }
        return result;
    }

    ExitStatus compareAllVersions() const {
        if (stateOnly) {
            throw InputError("--against all compares outcomes, and takes no --state-only");
        }
        const Scenario scenario = arguments.load();
        const VersionTable table = namingFile(
            arguments.file, [&] { return compareVersions(scenario, Progress(scenario.ticks).monitor()).value(); });
        asJson ? printJson(toJson(table)) : fmt::print("{}", versionTableText(table, colours()));
        return finish(scenario, table.outcomes.first.has_value(), std::ranges::max(table.outcomes.unmodelledSteps));
    }

    ExitStatus compareWithSave() const {
        const Scenario scenario = arguments.load();
        const Scenario save = loadScenario(
            against, {.version = scenario.settings.version, .dimension = arguments.dimension, .warn = warn});
        const Outcome outcome = namingFile(arguments.file, [&] {
            return compareEndWithSave(scenario, save, Progress(scenario.ticks).monitor()).value();
        });
        asJson ? printJson({{"sides", {"run", "save"}},
                            {"differs", !outcome.rows.empty()},
                            {"last", toJson(outcome)},
                            {"unmodelled", {outcome.unmodelledSteps}}})
               : fmt::print("{}", saveDiffText(outcome, colours()));
        return finish(scenario, !outcome.rows.empty(), outcome.unmodelledSteps);
    }

    /// These two load the scenario into their first argument.
    DiffReport compareRuns(Scenario& own, const Variation& variation) const {
        const DiffOptions chosen = options(DiffOptions::Scope::Steps);
        own = arguments.load();
        return namingFile(arguments.file, [&] {
            const std::array runs{own, varied(own, variation)};
            Progress progress(own.ticks);
            return DiffReport{.names = {runName(own, variation), variationName(variation)},
                              .stateOnly = stateOnly,
                              .trace = diffRuns(own, runs[1], chosen, progress.monitor()).value(),
                              .outcomes = compareOutcomes(runs, progress.monitor())};
        });
    }

    DiffReport compareWithFile(Scenario& scenario) const {
        const DiffOptions chosen = options(DiffOptions::Scope::StepsAndState);
        TraceFile file(against, stateOnly ? TraceFile::Layout::Flat : TraceFile::Layout::Nested);
        ScenarioOverrides overrides = arguments.overrides();
        overrides.version = overrides.version.value_or(file.version());
        scenario = arguments.load(overrides);
        if (overrides.version != file.version()) {
            warn(fmt::format("{} is a trace of {}, and is compared with {} as --game asks", against,
                             nameOf(file.version()), nameOf(scenario.settings.version)));
        }
        return {.names = {std::string(nameOf(scenario.settings.version)), "file"},
                .stateOnly = stateOnly,
                .trace = diffTrace(scenario, file, chosen, Progress(scenario.ticks).monitor()).value()};
    }
};

} // namespace

void defineDiffCommand(Command& main) {
    Command command = main.subcommand(
        "diff", "Show where a run parts from another run, a trace or a save; the exit status is 1 if it does");
    command.run(DiffCommand{
        command.scenario(),
        command.required("--against", "OTHER",
                         "A version, a tick order, java7, java8, branch:NAME, a scenario, a save, a trace file, or "
                         "`all` for a table of versions"),
        command.flag("--state-only", "Compare only `state` lines, whatever numbers the TEs and entities have"),
        command.repeated("--ignore", "KIND",
                         "With --state-only, leave out crash, loaded, postponed, te, entity, block, dropped or dirty"),
        command.jsonFlag()});
}

} // namespace tickscope::app
