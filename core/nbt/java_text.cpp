#include "core/nbt/java_text.h"

#include "core/nbt/big_endian.h"

#include <algorithm>
#include <bit>

namespace tickscope::nbt {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t highHalves = 0xd800;
constexpr char32_t lowHalves = 0xdc00;
constexpr char32_t firstPaired = 0x10000;

bool isHalf(char32_t code, char32_t halves) {
    return code >= halves && code < halves + 0x400;
}

char32_t takeSequence(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const int length = std::countl_one(lead);
    bytes.remove_prefix(1);
    if (length == 1 || length > 4) {
        return replacement;
    }
    char32_t code = lead & (0x7fU >> length);
    for (int taken = 1; taken < length; ++taken) {
        if (bytes.empty() || (bytes.front() & 0xc0) != 0x80) {
            return replacement;
        }
        code = code << 6 | static_cast<char32_t>(bytes.front() & 0x3f);
        bytes.remove_prefix(1);
    }
    return code <= 0x10ffff ? code : replacement;
}

char32_t takeCharacter(std::string_view& bytes) {
    const char32_t code = takeSequence(bytes);
    if (std::string_view rest = bytes; isHalf(code, highHalves) && !rest.empty()) {
        if (const char32_t low = takeSequence(rest); isHalf(low, lowHalves)) {
            bytes = rest;
            return firstPaired + ((code - highHalves) << 10) + (low - lowHalves);
        }
    }
    return isHalf(code, highHalves) || isHalf(code, lowHalves) ? replacement : code;
}

void appendSequence(std::string& bytes, char32_t code) {
    const int further = int{code >= 0x80} + int{code >= 0x800} + int{code >= firstPaired};
    bytes += static_cast<char>((further == 0 ? 0U : 0xff80U >> further) | code >> 6 * further);
    for (int left = further; left > 0; --left) {
        bytes += static_cast<char>(0x80 | (code >> 6 * (left - 1) & 0x3f));
    }
}

} // namespace

std::string fromJavaText(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        appendSequence(text, takeCharacter(bytes));
    }
    return text;
}

std::string toJavaText(std::string_view utf8) {
    std::string bytes;
    while (!utf8.empty()) {
        const char32_t code = takeCharacter(utf8);
        if (code == 0) {
            bytes += "\xc0\x80";
        } else if (code < firstPaired) {
            appendSequence(bytes, code);
        } else {
            appendSequence(bytes, highHalves + ((code - firstPaired) >> 10));
            appendSequence(bytes, lowHalves + (code & 0x3ff));
        }
    }
    return bytes;
}

std::string fromUtf16(std::string_view bytes) {
    std::string halves;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        appendSequence(halves, static_cast<char32_t>(readBigEndian(bytes.substr(0, 2))));
    }
    return fromJavaText(halves);
}

std::string toUtf16(std::string_view utf8) {
    const std::string halves = toJavaText(utf8);
    std::string bytes;
    for (std::string_view rest = halves; !rest.empty();) {
        appendBigEndian(bytes, takeSequence(rest), 2);
    }
    return bytes;
}

bool isJavaText(std::string_view bytes) {
    int owed = 0;
    for (const char byte : bytes) {
        const int kind = std::countl_one(static_cast<unsigned char>(byte));
        if (kind > 3 || (kind == 1) != (owed > 0)) {
            return false;
        }
        owed = kind == 1 ? owed - 1 : std::max(kind - 1, 0);
    }
    return owed == 0;
}

} // namespace tickscope::nbt
