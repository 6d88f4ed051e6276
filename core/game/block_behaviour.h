#pragma once

#include "core/blocks/block_physics.h"
#include "core/blocks/block_set.h"
#include "core/game/site.h"
#include "core/game/version_rules.h"
#include "core/journal/step.h"
#include "core/world/entity.h"

#include <bitset>
#include <initializer_list>

namespace tickscope {

class EntityEdit;
class Game;
class Obstacles;
struct Hand;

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

enum class DropCause : bool { Broken, Exploded };

/// What a block gives when it breaks, one item at a time.
struct BlockDrop {
    /// 0 for the block itself.
    std::int16_t item = 0;
    std::int8_t count = 1;
    /// If this is more than `count`, chance picks between them.
    std::int8_t most = 0;
    std::int8_t damage = 0;
    /// The bits of its metadata that become the item's damage.
    std::int8_t keptMeta = 0;
};

inline constexpr BlockDrop dropsNothing{.count = 0};

/// What one block does in one version. A null hook does nothing.
///
/// A hook is told which block it runs for, because the cell may hold another by then: on-removed runs after the id
/// has been replaced, and before the metadata is.
struct alignas(256) BlockBehaviour {
    using Hook = void (*)(Game& game, Site pos, BlockId self);
    using BoxHook = std::optional<Aabb> (*)(Game& game, Site pos, BlockId self);

    void (*onUpdate)(Game& game, Site pos, Cell self, BlockId cause) = nullptr;
    BlockTraits traits;
    /// Wire joins it, and its updates wake dispensers, note blocks and trapdoors.
    bool powerSource = false;
    bool stopsRays = true;
    /// A bit for each metadata with which it holds up wire, rails and the like, though it does not conduct.
    std::uint16_t bearsAnyway = 0;
    /// The TE that it makes for itself. The moving block is a container that makes none.
    std::optional<TeType> te;
    /// By metadata. For wire, where it may point.
    std::array<PowerOutput, 16> output{};

    BlockPhysics physics;
    BlockDrop drop;
    /// The bits of its item's damage that become its metadata, and the bits that it gets anyway.
    std::uint8_t placedDamage = 0;
    std::uint8_t placedMeta = 0;

    Hook onAdded = nullptr;
    Hook onRemoved = nullptr;
    /// For scheduled and random ticks alike.
    Hook onTick = nullptr;
    /// It takes every right-click, whatever the player holds.
    Hook onUse = nullptr;
    /// Takes the place of `onUse`. Returns whether the block takes the click.
    bool (*onClick)(Game& game, Site pos, BlockId self, const Hand& hand) = nullptr;
    /// Whether a player may put it into a cell that has room, with a click on that face. Without the hook, always.
    bool (*canPlace)(Game& game, Site pos, BlockId self, Facing face) = nullptr;
    /// A player has placed it. Anything may have happened to the cell since.
    void (*onPlaced)(Game& game, Site pos, BlockId self, const Hand& hand) = nullptr;
    /// A player has mined it, and its cell has been cleared. Takes the place of its drops.
    void (*onMined)(Game& game, Site pos, Cell self) = nullptr;
    void (*onEvent)(Game& game, Site pos, BlockId self, BlockEventData event) = nullptr;
    /// An entity has ended a move in its cell.
    void (*onTouch)(Game& game, Site pos, BlockId self, const EntityEdit& entity) = nullptr;
    /// Takes the place of `drop`.
    void (*onDrop)(Game& game, Site pos, Cell self, DropCause cause) = nullptr;
    /// An explosion has cleared its cell.
    Hook onExploded = nullptr;
    /// See needSupport.
    bool (*canStay)(Game& game, Site pos, BlockId self) = nullptr;

    // Its shapes; see shapes.h.
    /// Its shared box, until a rule sets another.
    Aabb box = wholeCell;
    /// What a ray sets the shared box to, relative to the cell. Nothing leaves it as it is.
    BoxHook outline = nullptr;
    /// In the world's coordinates. Without the hook it is the shared box.
    BoxHook collisionBox = nullptr;
    /// For an entity that moves, this takes the place of `collisionBox`.
    void (*collisionParts)(Game& game, Site pos, BlockId self, Obstacles& obstacles) = nullptr;
};

class BehaviourTable {
public:
    static const BehaviourTable& of(GameVersion version, ForeignIds foreign = ForeignIds::LaterVersions,
                                    Side side = Side::Server);
    /// The version's own table, or a copy of it that also has the set's user-defined blocks.
    static std::shared_ptr<const BehaviourTable>
    shared(const BlockSet& blocks, ForeignIds foreign = ForeignIds::LaterVersions, Side side = Side::Server);

    /// The TE that a container makes for itself.
    std::optional<TeData> defaultTe(BlockId container) const;

    BehaviourTable(GameVersion version, ForeignIds foreign, Side side);

    GameVersion version() const { return *m_set.version(); }
    ForeignIds foreignIds() const { return m_foreignIds; }
    const BlockBehaviour& operator[](BlockId id) const { return m_blocks[static_cast<std::size_t>(id)]; }
    const PowerOutput& outputOf(Cell cell) const {
        return (*this)[cell.id()].output[static_cast<std::size_t>(cell.meta())];
    }

    /// As itemExists, and quick enough for every tick.
    bool hasItem(std::int16_t id) const { return m_items[static_cast<std::uint16_t>(id)]; }

    using TeTick = void (*)(Game& game, TeRef te);
    /// Null for a type whose tick does nothing.
    TeTick tickOf(TeType type) const { return m_teTicks[static_cast<std::size_t>(type)]; }
    void defineTick(TeType type, TeTick tick) { m_teTicks[static_cast<std::size_t>(type)] = tick; }

    using EntityTick = void (*)(Game& game, const EntityEdit& entity);
    EntityTick tickOf(EntityType type) const { return m_entityTicks[static_cast<std::size_t>(type)]; }
    void defineTick(EntityType type, EntityTick tick) { m_entityTicks[static_cast<std::size_t>(type)] = tick; }

    /// For the block families, while the table is built. Passes over the blocks that the version lacks.
    template <typename Id, typename Edit>
    void define(std::initializer_list<Id> ids, const Edit& edit) {
        for (const Id id : ids) {
            if (BlockBehaviour& block = m_blocks[static_cast<std::size_t>(id)]; block.traits.exists) {
                edit(block);
            }
        }
    }

    /// For the ids that the version lacks.
    template <typename Edit>
    void defineForeign(const Edit& edit) {
        for (std::size_t id = 0; id < blockIdCount; ++id) {
            if (!m_blocks[id].traits.exists) {
                edit(static_cast<BlockId>(id), m_blocks[id]);
            }
        }
    }

private:
    std::array<BlockBehaviour, blockIdCount> m_blocks{};
    std::array<TeTick, teTypeNames.size()> m_teTicks{};
    std::array<EntityTick, runningEntityTypeCount> m_entityTicks{};
    BlockSet m_set;
    ForeignIds m_foreignIds;
    std::bitset<1U << 16> m_items;
};

/// Whether a TE of this type is the one that the block works with.
bool teFitsBlock(TeType type, BlockId block, const BehaviourTable& blocks);

} // namespace tickscope
