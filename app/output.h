#pragma once

#include "core/support/input_error.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>

namespace tickscope::app {

using Json = nlohmann::ordered_json;

void printJson(const Json& value);

/// Says on standard error that the run left out something that the game would do, if it did.
void warnOfUnmodelledSteps(std::uint64_t count);

/// Runs `work`, and puts the file's name in front of its InputError.
template <typename Work>
auto namingFile(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(file + ": " + error.what());
    }
}

} // namespace tickscope::app
