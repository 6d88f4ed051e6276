#pragma once

#include <cstdint>

namespace tickscope {

/// Where Tickscope stops a run that the game would go on with.
enum class RunLimit : std::uint8_t { None, Steps, Entities, EntitiesInBlast, Speed, Backlog };

inline constexpr std::uint32_t maxStepsInTick = 10'000'000;
/// In the world at once.
inline constexpr std::uint32_t maxEntitiesInWorld = 100'000;
/// Within reach of one explosion.
inline constexpr std::uint32_t maxEntitiesInBlast = 4'096;
/// Blocks in one move, along x or z.
inline constexpr int maxEntitySpeed = 1'000;
/// Of packets that a client has yet to read.
inline constexpr std::uint64_t maxBacklogMebibytes = 256;

} // namespace tickscope
