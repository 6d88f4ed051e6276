#pragma once

#include "core/debugger/matter/container_ledger.h"
#include "core/game/block_behaviour.h"
#include "core/game/observer.h"
#include "core/world/world.h"

#include <tsl/robin_map.h>

#include <functional>
#include <map>

namespace tickscope {

/// One block, or one stack of items, whatever holds it: a cell, a piston's TE, a falling block, a slot or an item.
enum class ThingId : std::uint32_t { None };

/// How many of one thing there are, by where they are.
struct CopyCounts {
    int placed = 0;
    int dropped = 0;
    int pushed = 0;
    int falling = 0;
    int contained = 0;

    int total() const { return placed + dropped + pushed + falling + contained; }
};

/// One thing that happened to a thing.
struct Fate {
    enum class Kind : std::uint8_t {
        Found,
        Carried,
        Falls,
        Landed,
        Dropped,
        Smelted,
        /// A rule or an action broke it, burnt it or put another block in its place.
        Replaced,
        /// Its item or falling block is gone, or its chunk went away.
        Left,
        Duplicated,
        Lost,
        Transmuted
    };
    enum class Loss : std::uint8_t { Overwritten, ClearedByFall, NeverLanded, WithItsTe };

    Kind kind = Kind::Found;
    StepIndex step = 0;
    BlockPos pos;
    /// What it is; air for a stack. For Replaced and Transmuted, `other` is what the cell has now.
    Cell block;
    Cell other;
    ItemStack item;
    /// Where it was first seen.
    BlockPos origin;
    Loss loss = Loss::Overwritten;
    /// For Duplicated.
    CopyCounts copies{};

    std::optional<FindingKind> finding() const;
};

/// When and where in a tick.
struct TickSpot {
    StepIndex step = 0;
    BlockPos pos;
};

/// Gives blocks an identity, and counts each one's copies at the end of a tick. It takes notice of a block only when a
/// rule moves, drops or replaces it.
class MatterTracker {
public:
    /// Hears of all that happens to each thing, stacks included. That keeps every thing known for good.
    using Biographer = std::function<void(ThingId, const Fate&)>;

    explicit MatterTracker(std::shared_ptr<const BehaviourTable> blocks, Biographer biographer = {})
        : m_blocks(std::move(blocks)), m_biographer(std::move(biographer)) {}

    /// For another run.
    void forget();

    // As those of GameObserver.
    void matterMoved(const World& world, StepIndex step, const MatterEvent& event);
    void cellChanged(const World& world, StepIndex step, BlockPos pos, Cell before);
    void teChanged(const World& world, StepIndex step, TeRef te, TeEvent event);
    void entityChanged(const World& world, StepIndex step, EntityRef entity, EntityEvent event);

    /// The tick's dupes, losses and transmutations, in the order of their steps. They hold until the next call.
    std::span<const Fate> endTick(const World& world);

    // These give None for what has no identity, such as air, a fluid or a piston's head.
    ThingId thingIn(BlockPos pos, Cell cell, StepIndex step);
    ThingId thingIn(const TileEntity& te, StepIndex step);
    ThingId thingIn(const Entity& entity, StepIndex step);

private:
    struct Thing {
        Cell block;
        ItemStack item;
        BlockPos origin;
        std::vector<BlockPos> cells;
        int drops = 0;
        /// Worked out at the end of a tick: the TEs and falling blocks that have it, and how many of each will land.
        int carriers = 0;
        int pushed = 0;
        int falling = 0;
        /// The most copies that have been reported.
        int known = 1;
        bool isUsedUp = false;
        bool isActive = false;
        /// When it last gained a copy, and when it last lost one to a mover.
        TickSpot gain;
        std::optional<std::pair<TickSpot, Fate::Loss>> blame;
        /// Where a piston has landed it in this tick, and when that cell last changed.
        std::optional<TickSpot> landing;
    };

    struct Carrier {
        ThingId thing = ThingId::None;
        /// Null for an entity.
        TeRef te = TeRef::Null;
        bool hasEnded = false;
    };

    ThingId create(Thing thing, StepIndex step);
    Thing& touch(ThingId id);
    /// The block of that kind that is at `pos`, or else was there earlier in the tick.
    ThingId lookFor(const World& world, BlockPos pos, Cell cell, StepIndex step);
    ThingId thingInSlot(const TileEntity& te, std::size_t slot, StepIndex step);
    void takeOutOfCell(ThingId id, BlockPos pos);
    void clear(const World& world, StepIndex step, const MatterEvent& event);
    void carry(const World& world, StepIndex step, const MatterEvent& event);
    void expectLanding(const World& world, StepIndex step, const MatterEvent& event);
    ThingId takeLifted();
    void tell(ThingId id, Fate fate);
    void countCarriers(const World& world);
    void judge(const World& world, ThingId id);
    void judgeContainers(const World& world);

    std::shared_ptr<const BehaviourTable> m_blocks;
    Biographer m_biographer;
    std::uint32_t m_created = 0;
    tsl::robin_map<ThingId, Thing> m_things;
    /// A moving block's cell has the thing that is on its way there, which is no copy of it.
    tsl::robin_map<BlockPos, ThingId, PosHash> m_cells;
    tsl::robin_map<TeId, Carrier> m_tes;
    tsl::robin_map<EntityId, Carrier> m_fallers;
    ContainerLedger m_containers;
    // Only for a biographer.
    tsl::robin_map<EntityId, ThingId> m_items;
    std::map<std::pair<TeId, std::size_t>, std::pair<ThingId, std::int16_t>> m_slots;

    // The rest is of the running tick.
    std::vector<ThingId> m_active;
    std::vector<std::pair<BlockPos, ThingId>> m_vacated;
    std::vector<ThingId> m_lifted;
    /// What the next change of a cell is known to be.
    std::optional<BlockPos> m_cleared;
    struct Arrival {
        BlockPos pos;
        ThingId thing;
        bool isByPiston;
    };
    std::optional<Arrival> m_arrival;
    ThingId m_dropping = ThingId::None;
    bool m_hasDropped = false;
    std::vector<std::pair<TeRef, StepIndex>> m_invalidContainers;
    std::vector<Fate> m_verdicts;
};

} // namespace tickscope
