#pragma once

#include "core/support/text.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace tickscope {

/// In order of release, so versions compare with < and >.
enum class GameVersion : std::uint8_t { Beta173, Beta181, Release100, Release11, Release125 };

inline constexpr std::array allGameVersions{GameVersion::Beta173, GameVersion::Beta181, GameVersion::Release100,
                                            GameVersion::Release11, GameVersion::Release125};
inline constexpr std::array<std::string_view, 5> gameVersionNames{"b1.7.3", "b1.8.1", "1.0.0", "1.1", "1.2.5"};

constexpr std::string_view nameOf(GameVersion version) {
    return gameVersionNames[static_cast<std::size_t>(version)];
}

/// Also as people type it: "Beta 1.7.3", "b1.8", "1.0", "Minecraft 1.1.0".
std::optional<GameVersion> findGameVersion(std::string_view name);
/// Throws InputError.
GameVersion parseGameVersion(std::string_view name);

} // namespace tickscope
