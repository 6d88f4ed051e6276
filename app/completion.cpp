#include "app/command_outline.h"
#include "core/debugger/compare/diff_state.h"
#include "core/scenario/examples.h"
#include "core/scenario/export.h"
#include "core/sync/protocol.h"

#include <algorithm>

namespace tickscope::app {
namespace {

/// Collects the words that begin with what has been typed.
class Completer {
public:
    explicit Completer(std::string_view typed) : m_typed(typed) {}

    std::string text() const { return (m_filesFit ? "files\n" : "words\n") + m_lines; }

    void offerOptions(const CommandOutline& command) {
        for (const OptionOutline& option : command.options) {
            if (!option.isPositional()) {
                offer(option.names);
            }
        }
    }

    void offerArgument(const CommandOutline& command, bool isFirstWord) {
        for (const CommandOutline& subcommand : command.commands) {
            if (isFirstWord) {
                offer(std::array{subcommand.name});
            }
        }
        const auto argument = std::ranges::find_if(command.options, &OptionOutline::isPositional);
        const std::string name = argument == command.options.end() ? "" : argument->names.front();
        m_filesFit = name == "FILE" || name == "SAVE";
        // With nothing typed, they would bury the files.
        if (name == "FILE" && !m_typed.empty()) {
            offer(exampleNames(), examplePrefix);
        }
    }

    void offerValue(const OptionOutline& option) {
        const std::string& name = option.names.back();
        if (name == "--game") {
            offer(gameVersionNames);
        } else if (name == "--order") {
            offer(tickOrderNames);
        } else if (name == "--protocol") {
            offer(protocolNames);
        } else if (name == "--ignore") {
            offer(stateLineNames);
        } else if (name == "--format") {
            offer(exportFormNames);
        } else if (name == "--dimension") {
            offer(std::array{"overworld", "nether", "end"});
        } else if (option.valueName == "WHERE") {
            offer(findingKindNames, "finding:");
        } else if (option.valueName == "GOAL") {
            offer(findingKindNames);
            offer(std::span(crashNames).subspan(1), "crash:");
        } else if (name == "--against") {
            offer(gameVersionNames);
            offer(tickOrderNames);
            offer(std::array{"all"});
            m_filesFit = true;
        } else {
            m_filesFit = name == "--output";
        }
    }

private:
    template <typename Names>
    void offer(const Names& names, std::string_view prefix = {}) {
        for (const std::string_view name : names) {
            if (const std::string word = std::string(prefix).append(name); word.starts_with(m_typed)) {
                m_lines += word + '\n';
            }
        }
    }

    std::string_view m_typed;
    std::string m_lines;
    bool m_filesFit = false;
};

} // namespace

std::string completions(const CommandOutline& program, std::span<const std::string_view> words) {
    const auto named = std::ranges::find(program.commands, words.front(), &CommandOutline::name);
    const CommandOutline& command = words.size() > 1 && named != program.commands.end() ? *named : program;
    const auto awaitsValue = std::ranges::find_if(command.options, [&](const OptionOutline& option) {
        return words.size() > 1 && !option.isPositional() && !option.valueName.empty() &&
               std::ranges::count(option.names, words[words.size() - 2]) != 0;
    });
    Completer completer(words.back());
    if (awaitsValue != command.options.end()) {
        completer.offerValue(*awaitsValue);
    } else if (words.back().starts_with('-')) {
        completer.offerOptions(command);
    } else {
        completer.offerArgument(command, words.size() == 1);
    }
    return completer.text();
}

} // namespace tickscope::app
