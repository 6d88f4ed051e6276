#pragma once

#include "core/scenario/doubts.h"
#include "core/support/naming_file.h"
#include "core/support/printable.h"

#include <fmt/core.h>
#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tickscope {
struct Save;
struct ScanReport;
} // namespace tickscope

namespace tickscope::app {

using Json = nlohmann::ordered_json;

/// Every string among the values is made printable, as it may come from a user's file.
template <typename... Values>
void print(fmt::format_string<const Values&...> format, const Values&... values) {
    [[maybe_unused]] const auto shown = []<typename Value>(const Value& value) -> decltype(auto) {
        if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, std::string_view>) {
            return printable(value);
        } else {
            return value;
        }
    };
    fmt::print(fmt::runtime(fmt::string_view(format)), shown(values)...);
}

/// For text of several lines, such as JSON.
void printLines(std::string_view text);
void printJson(const Json& value);

/// It never fails: with no standard error, the exit status still tells.
void writeToStandardError(const std::string& text);
/// One line on standard error. Nothing for an empty message.
void warn(const std::string& message);

/// Warns of all that was wrong with a save's files and chunks, and returns the messages.
/// Throws InputError if not one chunk could be read.
std::vector<std::string> warnOfDamage(const Save& save, const std::vector<ScanReport>& reports);

/// Says on standard error why the run may not be the game's, if there is a reason.
void warnOf(const Doubts& doubts);
/// For a command whose run counts only its `unmodelled` steps. Where there is an edge to reach, it runs again.
void warnOfDoubts(const Scenario& scenario, std::uint64_t unmodelledSteps);

/// Throws InputError unless that file may be written, and is new, empty or to be replaced by force.
void checkOutput(const std::string& path, bool force);

} // namespace tickscope::app
