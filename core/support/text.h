#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

std::string_view trimmed(std::string_view text);

/// Trimmed and in ASCII lower case: the form in which typed names are compared.
std::string normalised(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole of `text` as a decimal number, spaces around it aside.
std::optional<long long> parseInteger(std::string_view text);

/// "30,000,000"
std::string groupedDigits(long long number);

/// A finite number, whatever the locale.
std::optional<double> parseReal(std::string_view text);

/// The candidate that the fewest typing mistakes turn into `word`.
std::string_view nearestName(std::string_view word, std::span<const std::string_view> candidates);

/// `unknown WHAT "word"; did you mean "nearest"?`
std::string unknownNameMessage(std::string_view what, std::string_view word,
                               std::span<const std::string_view> candidates);

/// The index of the name that `word` spells, in any letter case. Throws InputError naming the nearest one.
std::size_t indexOfName(std::string_view what, std::string_view word, std::span<const std::string_view> names);

} // namespace tickscope
