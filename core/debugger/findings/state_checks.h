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

/// Whether the world has that chunk, if only on disk. Around a part of a save it has none, and nothing there is judged.
bool isKnown(const World& world, ChunkPos pos);

/// The definitions of the findings that are about state. An invalid TE is as good as gone, and is never at fault.
class StateChecks {
public:
    /// A world that a later game saved runs by older rules, but may have the metadata that 1.8 gives.
    explicit StateChecks(const BlockSet& blocks, bool savedByLaterGame = false)
        : m_set(blocks), m_blocks(BehaviourTable::shared(blocks)), m_savedByLaterGame(savedByLaterGame) {}

    const BlockSet& blockSet() const { return m_set; }

    StateFaults faultsOf(const World& world, TeRef te) const;
    StateFaults faultsAt(const World& world, BlockPos pos) const;

    /// Chunk by chunk.
    void forEachFaultyCell(const World& world, const std::function<void(BlockPos, StateFaults)>& visit) const;

private:
    /// What can be told of a cell without a look at the world.
    enum class Prospect : std::uint8_t { Unasked, Sound, InvalidMeta, Depends };

    bool hasInvalidMeta(const World& world, Cell cell) const;
    Prospect prospectOf(const World& world, Cell cell) const;

    BlockSet m_set;
    std::shared_ptr<const BehaviourTable> m_blocks;
    bool m_savedByLaterGame;
};

} // namespace tickscope
