#include "app/output.h"

#include "app/progress.h"
#include "core/storage/output_file.h"
#include "core/storage/terrain.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {

void printLines(std::string_view text) {
    fmt::print("{}", printableLines(text));
}

void printJson(const Json& value) {
    printLines(value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void writeToStandardError(const std::string& text) {
    static_cast<void>(std::fputs(text.c_str(), stderr));
}

void warn(const std::string& message) {
    if (!message.empty()) {
        writeToStandardError("tickscope: " + printable(message) + '\n');
    }
}

std::vector<std::string> warnOfDamage(const Save& save, const std::vector<ScanReport>& reports) {
    if (reports.size() == 1) {
        requireSomethingReadable(reports.front());
    }
    std::vector<std::string> messages = save.warnings;
    for (const ScanReport& report : reports) {
        std::ranges::move(messagesOf(report), std::back_inserter(messages));
    }
    std::ranges::for_each(messages, warn);
    return messages;
}

void warnOf(const Doubts& doubts) {
    if (const std::string text = toString(doubts); !text.empty()) {
        warn(text + "; `tickscope check` lists them");
    }
}

void warnOfDoubts(const Scenario& scenario, std::uint64_t unmodelledSteps) {
    const bool hasEdge = scenario.terrain && scenario.terrain->extent && !scenario.terrain->extent->beyond.empty();
    warnOf({unmodelledSteps,
            hasEdge ? doubtsUpTo(scenario, scenario.ticks, Progress(scenario.ticks).monitor()).edgeSteps : 0});
}

void checkOutput(const std::string& path, bool force) {
    checkOutputFile(path);
    if (std::error_code ignored;
        !force && std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path, ignored)) {
        throw InputError(path +
                         ": cannot write it: it exists already; choose another name, or add --force to replace it");
    }
}

} // namespace tickscope::app
