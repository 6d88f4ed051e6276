#include "app/command_line.h"

#include "app/command_outline.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/lesson/lesson_file.h"
#include "core/storage/save.h"
#include "core/support/input_error.h"
#include "core/support/process.h"
#include "core/support/terminal.h"
#include "ui/launch.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <any>
#include <deque>

namespace tickscope::app {
namespace {

/// The parser, with the values that its options fill.
struct Parser : CLI::App {
    using CLI::App::App;

    std::deque<std::any> values;
};

/// A first word that is no command and no file is more likely a slip in a command's name.
void refuseMisspeltCommand(const CLI::App& parser, std::string_view word) {
    std::error_code ignored;
    if (word.find_first_of("./:") != std::string_view::npos || word.starts_with('-') ||
        std::filesystem::exists(word, ignored)) {
        return;
    }
    std::vector<std::string_view> names;
    for (const CLI::App* command : parser.get_subcommands({})) {
        names.emplace_back(command->get_name());
    }
    if (std::ranges::find(names, word) == names.end()) {
        throw InputError(unknownNameMessage("command or file", word, names));
    }
}

CommandOutline outlineOfParser(const CLI::App& parser) {
    CommandOutline outline{parser.get_name(), parser.get_description()};
    for (const CLI::Option* option : parser.get_options()) {
        OptionOutline& entry = outline.options.emplace_back();
        const std::string names = option->get_name(option->get_positional(), true);
        for (const std::string_view name : split(names, ',')) {
            entry.names.emplace_back(name);
        }
        entry.valueName = option->get_items_expected_max() == 0 ? "" : option->get_type_name();
        entry.help = option->get_description();
        entry.isRequired = option->get_required();
    }
    for (const CLI::App* command : parser.get_subcommands({})) {
        outline.commands.push_back(outlineOfParser(*command));
    }
    return outline;
}

/// What the build and the shells ask for, which --help does not list. Nothing for any other words.
std::optional<std::string> describeParser(const CLI::App& parser, std::span<const std::string_view> words) {
    if (words.size() == 1 && words.front() == "--manual-sections") {
        return manualSections(outlineOfParser(parser));
    }
    if (words.size() > 1 && words.front() == "--complete") {
        return completions(outlineOfParser(parser), words.subspan(1));
    }
    return std::nullopt;
}

std::vector<int> coordinatesOption(std::string_view name, std::string_view text) {
    constexpr int edge = 32'000'000;
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        numbers.push_back(static_cast<int>(integerOption(name, part, -edge, edge)));
    }
    return numbers;
}

std::pair<BlockId, std::string> modBlockOption(std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos) {
        throw InputError(
            fmt::format("--block {}: expected an id and the block that it is like, such as 200=glass", text));
    }
    return {static_cast<BlockId>(integerOption("--block", text.substr(0, sign), 1, blockIdCount - 1)),
            std::string(text.substr(sign + 1))};
}

} // namespace

BlockBox areaOption(std::string_view text) {
    const std::vector<int> numbers = coordinatesOption("--area", text);
    if (numbers.size() == 4) {
        return BlockBox::spanning({numbers[0], 0, numbers[1]}, {numbers[2], 255, numbers[3]});
    }
    if (numbers.size() != 6) {
        throw InputError(fmt::format("--area {}: expected two corners, as X,Z,X,Z or X,Y,Z,X,Y,Z", text));
    }
    return BlockBox::spanning({numbers[0], numbers[1], numbers[2]}, {numbers[3], numbers[4], numbers[5]});
}

std::optional<NibbleOrder> nibbleOrderOption(const std::optional<std::string>& editor) {
    return editor ? std::optional(static_cast<NibbleOrder>(indexOfName("editor", *editor, nibbleOrderNames)))
                  : std::nullopt;
}

BlockPos cellOption(std::string_view name, std::string_view text) {
    const std::vector<int> numbers = coordinatesOption(name, text);
    if (numbers.size() != 3) {
        throw InputError(fmt::format("{} {}: expected three numbers, X,Y,Z", name, text));
    }
    return {numbers[0], numbers[1], numbers[2]};
}

Scenario ScenarioArguments::load(const ScenarioOverrides& overrides) const {
    try {
        return loadScenario(file, overrides);
    } catch (const InputError&) {
        if (isLessonSource(file)) {
            throw InputError(file + ": it is a lesson, which opens in the window or with `tickscope lesson`");
        }
        throw;
    }
}

ScenarioOverrides ScenarioArguments::overridesForWindow() const {
    ScenarioOverrides result = overrides();
    result.startsSmall = true;
    return result;
}

ScenarioOverrides ScenarioArguments::overrides() const {
    ScenarioOverrides result{
        .addsClient = client, .dimension = dimension, .nibbleOrder = nibbleOrderOption(addBlocks), .warn = warn};
    if (area) {
        result.area = areaOption(*area);
    }
    std::ranges::transform(modBlocks, std::back_inserter(result.modBlocks), modBlockOption);
    if (game) {
        result.version = parseGameVersion(*game);
    }
    if (order) {
        result.order = parseTickOrder(*order);
    }
    if (java) {
        result.java = static_cast<JavaVersion>(integerOption("--java", *java, 7, 8));
    }
    if (ticks) {
        result.ticks = static_cast<int>(integerOption("--ticks", *ticks, 0, maxTicks));
    }
    return result;
}

template <typename Value>
Value& Command::makeValue() {
    CLI::App* root = m_parser.get_parent() != nullptr ? m_parser.get_parent() : &m_parser;
    return static_cast<Parser*>(root)->values.emplace_back().emplace<Value>();
}

Command Command::subcommand(const std::string& name, const std::string& help) {
    return {*m_parser.add_subcommand(name, help), m_chosen};
}

const bool& Command::flag(const std::string& names, const std::string& help) {
    auto& value = makeValue<bool>();
    m_parser.add_flag(names, value, help);
    return value;
}

const std::string& Command::required(const std::string& names, const std::string& valueName, const std::string& help) {
    auto& value = makeValue<std::string>();
    m_parser.add_option(names, value, help)->type_name(valueName)->required();
    return value;
}

const std::optional<std::string>& Command::optional(const std::string& names, const std::string& valueName,
                                                    const std::string& help) {
    auto& value = makeValue<std::optional<std::string>>();
    m_parser.add_option(names, value, help)->type_name(valueName);
    return value;
}

const std::vector<std::string>& Command::repeated(const std::string& names, const std::string& valueName,
                                                  const std::string& help) {
    auto& value = makeValue<std::vector<std::string>>();
    m_parser.add_option(names, value, help)->type_name(valueName)->allow_extra_args(false);
    return value;
}

const std::vector<std::string>& Command::words(const std::string& name, const std::string& help) {
    auto& value = makeValue<std::vector<std::string>>();
    m_parser.add_option(name, value, help)->type_name("")->required();
    return value;
}

const ScenarioArguments& Command::scenario(bool fileIsRequired) {
    auto& value = makeValue<ScenarioArguments>();
    m_parser.add_option("FILE", value.file, "A scenario, a save, a schematic, a report, or example:NAME")
        ->type_name("")
        ->required(fileIsRequired);
    m_parser.add_option("--game", value.game, "b1.7.3, b1.8.1, 1.0.0, 1.1 or 1.2.5, in place of the file's")
        ->type_name("VERSION");
    m_parser.add_option("--order", value.order, "server or singleplayer, in place of the file's")->type_name("ORDER");
    m_parser.add_option("--java", value.java, "7, or 8 for any later Java, in place of the file's")->type_name("N");
    m_parser.add_option("--ticks", value.ticks, "How many ticks to run after tick 0, in place of the file's")
        ->type_name("N");
    m_parser.add_flag(
        "--client", value.client,
        "Adds a watching player's client, if the file has none. With trace, prints what that client sees");
    m_parser.add_option("--dimension", value.dimension, "Of a save: overworld, nether, end or a mod's DIM folder")
        ->type_name("NAME");
    m_parser
        .add_option("--area", value.area,
                    "Of a save: the chunks between two corners, in blocks. A run loads 10 more all around")
        ->type_name("X,Z,X,Z");
    m_parser.add_option("--add-blocks", value.addBlocks, std::string(addBlocksHelp))->type_name("EDITOR");
    m_parser.add_option("--block", value.modBlocks, "Takes a mod's block for one of the game's, such as 200=glass")
        ->type_name("ID=BLOCK")
        ->allow_extra_args(false);
    return value;
}

void Command::run(std::function<ExitStatus()> body) {
    // The main command's callback runs after that of a subcommand too.
    m_parser.callback([&chosen = m_chosen, body = std::move(body)] { chosen = chosen ? chosen : body; });
}

long long integerOption(std::string_view name, std::string_view text, long long min, long long max) {
    const std::optional<long long> number = parseInteger(text);
    if (number < min || number > max) {
        throw InputError(
            fmt::format("{} {}: expected a whole number from {} to the limit of {}", name, text, min, max));
    }
    return *number;
}

int runCommandLine(int argc, char** argv, const std::function<void(Command&)>& define) {
    prepareStandardStreams();
    stopOnSignals();
    Parser parser("A time-travelling debugger for the tile entities of Minecraft b1.7.3 to 1.2.5.\n"
                  "With no command, it opens the window.",
                  "tickscope");
    parser.set_version_flag("--version", "tickscope " TICKSCOPE_VERSION);
    parser.require_subcommand(0, 1);
    std::function<ExitStatus()> chosen;
    Command main(parser, chosen);
    define(main);
    std::string failure;
    try {
        if (argc > 1) {
            if (const auto text = describeParser(parser, std::vector<std::string_view>(argv + 1, argv + argc))) {
                fmt::print("{}", *text);
                return static_cast<int>(ExitStatus::Done);
            }
            refuseMisspeltCommand(parser, argv[1]);
        }
        parser.parse(argc, argv);
        for (const CLI::Option* option : parser.get_options()) {
            if (option->count() != 0 && !parser.get_subcommands().empty()) {
                throw InputError(fmt::format("{} belongs after the command's name", option->get_name()));
            }
        }
        const ExitStatus status = chosen();
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        return static_cast<int>(status);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        failure = fmt::format("{}; see --help", error.what());
    } catch (const Interrupted& interruption) {
        warn(interruption.tick < 0 ? "stopped" : fmt::format("stopped at tick {}", interruption.tick));
        return stopStatus();
    } catch (const std::bad_alloc&) {
        failure = "out of memory";
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::broken_pipe) {
            return static_cast<int>(ExitStatus::PipeClosed);
        }
        failure =
            std::ferror(stdout) != 0 ? "cannot write to standard output: " + error.code().message() : error.what();
    } catch (const std::runtime_error& error) {
        failure = error.what();
    }
    hasStandardError() ? warn(failure) : ui::showFatalError(failure);
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace tickscope::app
