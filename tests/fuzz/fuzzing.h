#pragma once

#include "core/support/input_error.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace tickscope::fuzz {

/// Each target defines this. It may refuse its input with InputError; any other exception is a fault.
void feed(std::string_view input);

inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n", promise);
        std::abort();
    }
}

/// For work on what has been accepted already, where a refusal is a fault too.
template <typename Work>
auto mustSucceed(const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        std::fprintf(stderr, "refused its own output: %s\n", error.what());
        std::abort();
    }
}

/// 0xfd and a count stand for that many times 32 zeros, and with a count of 0 for 0xfd itself. Saves are mostly
/// zeros, and this keeps the mutations on their structure.
inline std::string withZerosExpanded(std::string_view input) {
    constexpr char mark = '\xfd';
    std::string bytes;
    for (std::size_t index = 0; index < input.size(); ++index) {
        if (input[index] != mark || index + 1 == input.size()) {
            bytes += input[index];
        } else if (const std::size_t count = static_cast<unsigned char>(input[++index]); count == 0) {
            bytes += mark;
        } else {
            bytes.append(32 * count, '\0');
        }
    }
    return bytes;
}

} // namespace tickscope::fuzz
