#pragma once

#include "core/support/text.h"

#include <cstdint>
#include <string>

namespace tickscope {

/// The number that a tile entity (TE) gets when it is constructed, counting from 1, and keeps for life.
enum class TeId : std::uint32_t { None = 0 };

/// The number that an entity gets when it joins the world, counting from 1, and keeps for life.
enum class EntityId : std::uint32_t { None = 0 };

constexpr std::uint32_t numberOf(TeId id) {
    return static_cast<std::uint32_t>(id);
}

constexpr std::uint32_t numberOf(EntityId id) {
    return static_cast<std::uint32_t>(id);
}

/// A client's TEs count from here, so that none shares its number with one of the server.
inline constexpr std::uint32_t clientTeBase = 1'000'000'000;

constexpr bool isOnClient(TeId id) {
    return numberOf(id) > clientTeBase;
}

/// "#3", and "#c3" for a client's.
inline std::string toString(TeId id) {
    return isOnClient(id) ? "#c" + std::to_string(numberOf(id) - clientTeBase) : '#' + std::to_string(numberOf(id));
}

/// Reads what toString gives. The "#" may be left out.
inline std::optional<TeId> parseTeId(std::string_view text) {
    const std::string word = normalised(text);
    const std::size_t start = word.starts_with('#') ? 1 : 0;
    const bool isClients = word.size() > start && word[start] == 'c';
    const std::optional<long long> number = parseInteger(word.substr(start + (isClients ? 1 : 0)));
    if (!number || *number < 1 || *number > clientTeBase) {
        return std::nullopt;
    }
    return TeId{static_cast<std::uint32_t>(*number) + (isClients ? clientTeBase : 0)};
}

} // namespace tickscope
