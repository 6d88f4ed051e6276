#pragma once

#include "core/support/input_error.h"

#include <string>

namespace tickscope {

/// Runs `work`, and puts the file's name, or another place, in front of its InputError.
template <typename Work>
auto namingFile(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(file + ": " + error.what());
    }
}

} // namespace tickscope
