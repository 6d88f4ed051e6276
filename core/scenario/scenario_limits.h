#pragma once

#include "core/scenario/scenario.h"
#include "core/support/files.h"

namespace tickscope {

inline constexpr std::size_t maxScenarioBytes = 64 * mebibyte;
/// Summed over the entries, so a cell that is written twice counts twice.
inline constexpr std::int64_t maxCellsFilled = 64'000'000;
/// Of x and z, either way.
inline constexpr int maxCoordinate = 30'000'000;

// Each of these throws InputError naming the limit, or what the version lacks.

void checkCellsFilled(std::int64_t cells);
void checkPosition(BlockPos pos, GameVersion version);
void checkBlock(Cell cell, const BlockSet& blocks);
void checkTe(const TeData& te, const BlockSet& blocks);
void checkEntry(const BlockEntry& entry, const BlockSet& blocks);
void checkAction(const Action& action, const BlockSet& blocks);

} // namespace tickscope
