#pragma once

#include <array>
#include <string_view>

namespace tickscope {

inline constexpr int lessonFormat = 1;

/// The keys of each kind of object in a lesson file. They are a contract: add to them, but never rename one.
namespace keys {

inline constexpr auto lesson =
    std::to_array<std::string_view>({"$schema", "format", "title", "summary", "credit", "stops"});
inline constexpr auto stop =
    std::to_array<std::string_view>({"title", "text", "scenario", "game", "protocol", "at", "camera", "highlights",
                                     "panels", "light", "claims", "question", "notes", "beside", "client"});
inline constexpr auto anchor = std::to_array<std::string_view>({"tick", "phase", "call", "nth", "end"});
inline constexpr auto highlight = std::to_array<std::string_view>({"te", "entity", "pos", "label"});
inline constexpr auto question = std::to_array<std::string_view>({"ask", "choices", "answer"});

} // namespace keys
} // namespace tickscope
