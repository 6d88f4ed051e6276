#include "tests/fuzz/fuzzing.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" [[gnu::visibility("default")]] int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        tickscope::fuzz::feed({reinterpret_cast<const char*>(data), size});
    } catch (const tickscope::InputError& error) {
        tickscope::fuzz::require(*error.what() != '\0', "a refusal has a message");
    }
    return 0;
}
