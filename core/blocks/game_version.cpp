#include "core/blocks/game_version.h"

#include "core/support/input_error.h"

#include <algorithm>

namespace tickscope {

std::optional<GameVersion> findGameVersion(std::string_view name) {
    using enum GameVersion;
    // 1.7.3 and 1.8.1 without "beta" are releases of 2013 and 2014.
    constexpr auto spellings = std::to_array<std::pair<std::string_view, GameVersion>>({{"b1.7.3", Beta173},
                                                                                        {"b1.7", Beta173},
                                                                                        {"b173", Beta173},
                                                                                        {"b1.8.1", Beta181},
                                                                                        {"b1.8", Beta181},
                                                                                        {"b181", Beta181},
                                                                                        {"1.0.0", Release100},
                                                                                        {"1.0", Release100},
                                                                                        {"1.1", Release11},
                                                                                        {"1.1.0", Release11},
                                                                                        {"1.2.5", Release125},
                                                                                        {"1.2", Release125}});
    std::string word = normalised(name);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    for (const std::string_view filler : {"minecraft", "mc", "release", "version", "r", "v"}) {
        word.erase(0, word.starts_with(filler) ? filler.size() : 0);
    }
    if (constexpr std::string_view beta = "beta"; word.starts_with(beta) || word.ends_with(beta)) {
        word = 'b' + word.erase(word.find(beta), beta.size());
    }
    const auto* const found = std::ranges::find(spellings, word, &std::pair<std::string_view, GameVersion>::first);
    return found != spellings.end() ? std::optional(found->second) : std::nullopt;
}

GameVersion parseGameVersion(std::string_view name) {
    if (const std::optional<GameVersion> version = findGameVersion(name)) {
        return *version;
    }
    throw InputError(unknownNameMessage("game version", name, gameVersionNames));
}

} // namespace tickscope
