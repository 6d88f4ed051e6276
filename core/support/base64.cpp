#include "core/support/base64.h"

#include "core/support/input_error.h"

namespace tickscope {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += digits[bits >> (count - 6) & 63];
        }
    }
    if (count > 0) {
        text += digits[bits << (6 - count) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char letter : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) {
            throw InputError("it is not base64");
        }
        bits = bits << 6 | static_cast<unsigned>(digit);
        if (count += 6; count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

} // namespace tickscope
