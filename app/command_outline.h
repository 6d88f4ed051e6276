// The parser's commands and options as plain data, from which the manual page and shell completion are made.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope::app {

struct OptionOutline {
    /// With their dashes; one without is a positional argument.
    std::vector<std::string> names;
    /// Empty for a flag.
    std::string valueName;
    std::string help;
    bool isRequired = false;

    bool isPositional() const { return !names.front().starts_with('-'); }
};

struct CommandOutline {
    std::string name;
    std::string help;
    std::vector<OptionOutline> options;
    std::vector<CommandOutline> commands;
};

/// The sections of the manual page that list the commands and options, in roff.
std::string manualSections(const CommandOutline& program);

/// `words` follow the program's name, and the last is being typed. The first line says whether `files` fit there too or
/// only `words`, and each further line is a word that fits.
std::string completions(const CommandOutline& program, std::span<const std::string_view> words);

} // namespace tickscope::app
