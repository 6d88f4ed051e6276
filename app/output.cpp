#include "app/output.h"

#include "core/storage/save_scan.h"
#include "core/support/printable.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {

void printJson(const Json& value) {
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

void warn(const std::string& message) {
    fmt::print(stderr, "tickscope: {}\n", printable(message));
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

void warnOfUnmodelledSteps(std::uint64_t count) {
    if (count != 0) {
        fmt::print(
            stderr,
            "tickscope: {} unmodelled step{}, so this run may differ from the game; `tickscope check` lists them\n",
            count, count == 1 ? "" : "s");
    }
}

} // namespace tickscope::app
