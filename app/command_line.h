#pragma once

#include "core/scenario/scenario_file.h"

#include <functional>
#include <memory>

namespace CLI {
class App;
}

namespace tickscope::app {

enum class ExitStatus : int {
    /// Also when the simulated game crashes.
    Done = 0,
    /// `check` or `diff` found something, or `search` found nothing.
    Found = 1,
    BadInput = 2,
    /// What a shell reports for that signal; see also stopStatus.
    PipeClosed = 141
};

/// FILE, and the options that override it.
struct ScenarioArguments {
    std::string file;
    std::optional<std::string> game;
    std::optional<std::string> order;
    std::optional<std::string> java;
    std::optional<std::string> ticks;
    std::optional<std::string> dimension;
    std::optional<std::string> area;
    std::optional<std::string> addBlocks;
    std::vector<std::string> modBlocks;
    bool client = false;

    /// Throws InputError.
    ScenarioOverrides overrides() const;
    Scenario load() const { return load(overrides()); }
    Scenario load(const ScenarioOverrides& overrides) const;
    /// For a picture: of a save, only a few chunks unless an area is given.
    ScenarioOverrides overridesForWindow() const;
};

/// One command's part of the parser. This keeps CLI11, which is slow to compile, out of the commands' files.
class Command {
public:
    Command(CLI::App& parser, std::function<ExitStatus()>& chosen) : m_parser(parser), m_chosen(chosen) {}

    Command subcommand(const std::string& name, const std::string& help);

    /// Each of these returns a place for the value, which lives as long as the parser.
    const bool& flag(const std::string& names, const std::string& help);
    const std::string& required(const std::string& names, const std::string& valueName, const std::string& help);
    const std::optional<std::string>& optional(const std::string& names, const std::string& valueName,
                                               const std::string& help);
    const std::vector<std::string>& repeated(const std::string& names, const std::string& valueName,
                                             const std::string& help);
    /// All the words that are left; at least one.
    const std::vector<std::string>& words(const std::string& name, const std::string& help);
    const ScenarioArguments& scenario(bool fileIsRequired = true);
    const bool& jsonFlag() { return flag("--json", "Print one JSON value, for scripts"); }

    const bool& forceFlag() { return flag("--force", "Replace OUT if it exists; never a file of a world"); }

    /// `body` may throw InputError.
    void run(std::function<ExitStatus()> body);

private:
    template <typename Value>
    Value& makeValue();

    CLI::App& m_parser;
    std::function<ExitStatus()>& m_chosen;
};

/// An option's value as a number. Throws InputError naming the option and its limits.
long long integerOption(std::string_view name, std::string_view text, long long min, long long max);

/// An option's value as a cell. Throws InputError naming the option.
BlockPos cellOption(std::string_view name, std::string_view text);

/// Throw InputError.
BlockBox areaOption(std::string_view text);
std::optional<NibbleOrder> nibbleOrderOption(const std::optional<std::string>& editor);
inline constexpr std::string_view addBlocksHelp = "mcedit or worldedit: whose order a schematic's ids above 255 have";

/// Has `define` add the commands, runs the chosen one, and turns errors into a message and an exit status.
int runCommandLine(int argc, char** argv, const std::function<void(Command&)>& define);

} // namespace tickscope::app
