#include "core/support/text.h"

#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>
#include <sstream>

namespace tickscope {
namespace {

/// No valid name is longer, and messages stay one line whatever was typed.
constexpr std::size_t longestQuotedWord = 60;

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string normalised(std::string_view text) {
    std::string result{trimmed(text)};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<long long> parseInteger(std::string_view text) {
    text = trimmed(text);
    long long value = 0;
    const char* const end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> parseReal(std::string_view text) {
    // Before LLVM 20, libc++ has no from_chars for these.
    std::istringstream stream{std::string(trimmed(text))};
    double value = 0;
    return stream >> value && stream.eof() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string groupedDigits(long long number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string_view nearestName(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string typed = normalised(word.substr(0, longestQuotedWord));
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](std::string_view candidate) { return editDistance(typed, normalised(candidate)); });
    return nearest == candidates.end() ? std::string_view{} : *nearest;
}

std::string unknownNameMessage(std::string_view what, std::string_view word,
                               std::span<const std::string_view> candidates) {
    std::string message = fmt::format("unknown {} \"{}{}\"", what, word.substr(0, longestQuotedWord),
                                      word.size() > longestQuotedWord ? "..." : "");
    if (!candidates.empty()) {
        message += fmt::format("; did you mean \"{}\"?", nearestName(word, candidates));
    }
    return message;
}

std::size_t indexOfName(std::string_view what, std::string_view word, std::span<const std::string_view> names) {
    auto found = std::ranges::find(names, word);
    if (found == names.end()) {
        found = std::ranges::find(names, normalised(word), normalised);
    }
    if (found == names.end()) {
        throw InputError(unknownNameMessage(what, word, names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace tickscope
