#include "app/command_outline.h"

#include <fmt/format.h>

namespace tickscope::app {
namespace {

std::string roffText(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') {
            escaped += '\\';
        }
        escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

std::string roffUsage(const OptionOutline& option, std::span<const std::string> names) {
    const std::string joined = roffText(fmt::format("{}", fmt::join(names, ", ")));
    if (option.isPositional()) {
        return fmt::format(R"(\fI{}\fR)", joined);
    }
    return option.valueName.empty() ? fmt::format(R"(\fB{}\fR)", joined)
                                    : fmt::format(R"(\fB{}\fR \fI{}\fR)", joined, roffText(option.valueName));
}

std::string roffOptions(const CommandOutline& command) {
    std::string text;
    for (const OptionOutline& option : command.options) {
        text += fmt::format(".TP\n{}\n\\&{}.\n", roffUsage(option, option.names), roffText(option.help));
    }
    return text;
}

} // namespace

std::string manualSections(const CommandOutline& program) {
    std::string text = ".SH OPTIONS\nThese are for the window.\n" + roffOptions(program) + ".SH COMMANDS\n";
    for (const CommandOutline& command : program.commands) {
        text += fmt::format(".SS {} {}", program.name, command.name);
        for (const OptionOutline& option : command.options) {
            text += option.isRequired ? " " + roffUsage(option, std::span(option.names).first(1)) : "";
        }
        text += fmt::format("\n{}.\n{}", roffText(command.help), roffOptions(command));
    }
    return text;
}

} // namespace tickscope::app
