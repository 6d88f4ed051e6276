#pragma once

#include "core/blocks/block_set.h"
#include "core/game/site.h"
#include "core/game/version_rules.h"
#include "core/journal/step.h"
#include "core/world/te_data.h"

#include <initializer_list>

namespace tickscope {

class Game;

/// A set of directions.
class Facings {
public:
    constexpr Facings() = default;
    constexpr Facings(Facing facing) : m_bits(bitOf(facing)) {}
    constexpr Facings(std::optional<Facing> facing) : m_bits(facing ? bitOf(*facing) : std::uint8_t{0}) {}

    static constexpr Facings all() { return allBut(Facings()); }
    static constexpr Facings allBut(Facings excepted) {
        excepted.m_bits ^= 0x3f;
        return excepted;
    }

    constexpr bool contains(Facing facing) const { return (m_bits & bitOf(facing)) != 0; }

private:
    static constexpr std::uint8_t bitOf(Facing facing) {
        return static_cast<std::uint8_t>(1U << static_cast<int>(facing));
    }

    std::uint8_t m_bits = 0;
};

/// Where a block sends redstone power. Strong power also passes through a conducting block.
struct PowerOutput {
    Facings weak;
    Facings strong;
};

/// What one block does in one version. A null hook does nothing.
///
/// A hook is told which block it runs for, because the cell may hold another by then: on-removed runs after the id
/// has been replaced, and before the metadata is.
struct alignas(128) BlockBehaviour {
    using Hook = void (*)(Game& game, Site pos, BlockId self);

    void (*onUpdate)(Game& game, Site pos, Cell self, BlockId cause) = nullptr;
    BlockTraits traits;
    /// Wire joins it, and its updates wake dispensers, note blocks and trapdoors.
    bool powerSource = false;
    /// Some hook of it only reports `unmodelled`.
    bool hasGaps = false;
    /// The TE that it makes for itself. The moving block is a container that makes none.
    std::optional<TeType> te;
    /// By metadata. For wire, where it may point.
    std::array<PowerOutput, 16> output{};

    Hook onAdded = nullptr;
    Hook onRemoved = nullptr;
    Hook onTick = nullptr;
    Hook onUse = nullptr;
    void (*onEvent)(Game& game, Site pos, BlockId self, BlockEventData event) = nullptr;
};

class BehaviourTable {
public:
    static const BehaviourTable& of(GameVersion version);
    /// The version's own table, or a copy of it that also has the set's user-defined blocks.
    static std::shared_ptr<const BehaviourTable> shared(const BlockSet& blocks);

    /// The TE that a container makes for itself.
    std::optional<TeData> defaultTe(BlockId container) const;

    explicit BehaviourTable(GameVersion version);

    const BlockBehaviour& operator[](BlockId id) const { return m_blocks[static_cast<std::size_t>(id)]; }
    const PowerOutput& outputOf(Cell cell) const {
        return (*this)[cell.id()].output[static_cast<std::size_t>(cell.meta())];
    }

    /// For the block families, while the table is built. Passes over the blocks that the version lacks.
    template <typename Id, typename Edit>
    void define(std::initializer_list<Id> ids, const Edit& edit) {
        for (const Id id : ids) {
            if (BlockBehaviour& block = m_blocks[static_cast<std::size_t>(id)]; block.traits.exists) {
                edit(block);
            }
        }
    }

    /// For the hooks that every block needs. Unlike define, it also visits the ids that the version lacks.
    template <typename Edit>
    void defineAll(const Edit& edit) {
        for (BlockBehaviour& block : m_blocks) {
            edit(block);
        }
    }

private:
    std::array<BlockBehaviour, blockIdCount> m_blocks{};
    BlockSet m_set;
};

/// Whether a TE of this type is the one that the block works with.
bool teFitsBlock(TeType type, BlockId block, const BehaviourTable& blocks);

} // namespace tickscope
