#pragma once

#include "core/support/input_error.h"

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

void printJson(const Json& value);

/// One line on standard error.
void warn(const std::string& message);

/// Warns of all that was wrong with a save's files and chunks, and returns the messages.
/// Throws InputError if not one chunk could be read.
std::vector<std::string> warnOfDamage(const Save& save, const std::vector<ScanReport>& reports);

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
