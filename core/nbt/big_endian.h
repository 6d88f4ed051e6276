#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope {

inline std::uint64_t readBigEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

inline void appendBigEndian(std::string& bytes, std::uint64_t number, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(number >> shift);
    }
}

} // namespace tickscope
