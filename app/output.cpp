#include "app/output.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {

void printJson(const Json& value) {
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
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
