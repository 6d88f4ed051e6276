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

void checkEntity(const SavedEntity& entity);
void checkPosition(BlockPos pos, GameVersion version);
void checkBlock(Cell cell, const BlockSet& blocks);
void checkTe(const TeData& te, const BlockSet& blocks);
void checkEntry(const BlockEntry& entry, const BlockSet& blocks);
void checkAction(const Action& action, const BlockSet& blocks);

/// Whether its cells get TEs.
bool makesTes(const BlockEntry& entry, const BlockSet& blocks);

/// Counts what the entries of a start state fill. A cell or a TE that a later entry replaces counts too.
class EntryBudget {
public:
    /// `terrain` may be null.
    explicit EntryBudget(const Terrain* terrain);

    /// Throws InputError naming the limit, or a chunk that is away.
    void spendOn(const BlockEntry& entry, const BlockSet& blocks);

private:
    const Terrain* m_terrain;
    std::int64_t m_cells = 0;
    std::int64_t m_tes = 0;
};

} // namespace tickscope
