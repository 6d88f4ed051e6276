#pragma once

#include "core/game/block_behaviour.h"
#include "core/game/finding_kind.h"
#include "core/world/world.h"

#include <bitset>
#include <functional>

namespace tickscope {

inline constexpr std::size_t stateKindCount = static_cast<std::size_t>(FindingKind::InvalidMeta) + 1;

/// By FindingKind.
using StateFaults = std::bitset<stateKindCount>;

/// Whether a piston or a head lacks its other half. Both `part` and `landedAt` give a moving block that carries a head
/// as that head; `landedAt` gives nothing for a cell that cannot be known.
bool isBrokenPiston(BlockPos pos, Cell part, const std::function<std::optional<Cell>(BlockPos)>& landedAt);

/// The definitions of the findings that are about state. An invalid TE is as good as gone, and is never at fault.
class StateChecks {
public:
    /// A world that a later game saved runs by older rules, but may have the metadata that 1.8 gives.
    explicit StateChecks(const BlockSet& blocks, bool savedByLaterGame = false)
        : m_set(blocks), m_blocks(BehaviourTable::shared(blocks)), m_savedByLaterGame(savedByLaterGame) {}

    const BlockSet& blockSet() const { return m_set; }

    StateFaults faultsOf(const World& world, TeRef te) const;
    StateFaults faultsAt(const World& world, BlockPos pos) const;

    /// Visits every cell that could be at fault, chunk by chunk.
    void forEachCellToCheck(const World& world, const std::function<void(BlockPos)>& visit) const;

private:
    bool hasInvalidMeta(Cell cell) const;

    BlockSet m_set;
    std::shared_ptr<const BehaviourTable> m_blocks;
    bool m_savedByLaterGame;
};

} // namespace tickscope
