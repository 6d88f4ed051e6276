#pragma once

#include <catch2/catch.hpp>

#include <random>

namespace tickscope {

inline std::mt19937& randomOfThisCase() {
    static std::mt19937 random;
    return random;
}

/// Tries a property on a hundred random cases, the same each time.
template <typename Property>
void forRandomCases(const Property& check) {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        randomOfThisCase().seed(seed);
        check();
    }
}

/// For use inside forRandomCases. Both ends are included.
inline int between(int min, int max) {
    return static_cast<int>(min + static_cast<std::int64_t>(randomOfThisCase()()) % (std::int64_t{max} - min + 1));
}

inline bool coin() {
    return between(0, 1) == 1;
}

} // namespace tickscope
