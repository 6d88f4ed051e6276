#pragma once

#include "core/game/finding_kind.h"
#include "core/game/version_rules.h"
#include "core/journal/step.h"
#include "core/world/entity_table.h"
#include "core/world/te_table.h"

namespace tickscope {

enum class TeEvent : std::uint8_t {
    Made,
    Postponed,
    /// Taken off the postponed list, also when that is cleared.
    Unpostponed,
    Listed,
    Unlisted,
    /// Taken off the loaded list by the TE loop.
    Swept,
    /// A chunk gave it a world and coordinates.
    Placed,
    Mapped,
    /// Another TE took its place in the chunk map.
    Displaced,
    Unmapped,
    Invalidated,
    Validated,
    QueuedForUnload,
    /// Its chunk went away, and the chunk's map with it.
    Unloaded
};

enum class EntityEvent : std::uint8_t {
    Spawned,
    /// A piston's TE has moved it.
    Pushed,
    /// An explosion or a cart has changed its motion.
    Shoved,
    Hurt,
    Died,
    /// Its chunk went away.
    Unloaded,
    /// It left the world's list.
    Removed
};

/// What makes a client change a cell.
enum class ClientDeed : std::uint8_t {
    Packet, ///< It stores what the server sent.
    Hook,   ///< The hook of a block that the server sent does more.
    Event,  ///< It acts out a block event.
    Te,     ///< Its own TE phase.
    Undo
};

/// What a rule does with a block or an item, where the change of a cell alone would not tell.
struct MatterEvent {
    enum class Kind : std::uint8_t {
        /// A rule has read `cell` at `pos`, to move it. It may run hooks before it puts it anywhere.
        Lift,
        /// A piston, or the falling `entity`, is about to overwrite `pos` without a look at what is there.
        Clear,
        /// The `te` at `pos` takes what was lifted last.
        Carry,
        /// `cell` is about to be set at `pos`. It comes from `te` or `entity`, or else it was lifted last.
        Land,
        // Up to Done, all items and entities come from `cell` at `pos`, from `entity`, or from `slot` of `te`.
        DropBlock,
        DropEntity,
        DropSlot,
        Done,
        /// `item` is dropped at `pos`.
        Item,
        /// The furnace `te` turns one of its input into `item`.
        Smelt
    };

    Kind kind = Kind::Done;
    BlockPos pos;
    Cell cell;
    TeRef te = TeRef::Null;
    EntityId entity = EntityId::None;
    std::size_t slot = 0;
    ItemStack item;
};

/// A finding that is an event.
struct Incident {
    FindingKind kind = FindingKind::Crash;
    BlockPos pos;
    /// The TE that was hidden, had no world, or was removed while alive.
    TeRef te = TeRef::Null;
    /// The step to blame.
    StepIndex step = 0;
    /// For an unmodelled step: its subject and detail.
    Gap gap = Gap::OnUpdate;
    std::uint16_t id = 0;
    Crash crash = Crash::None;
    /// The server catches the crash, and only kicks the player.
    bool kicks = false;
    Side side = Side::Server;
    /// Sync words its own findings.
    std::string_view problem;
    std::string_view symptom;
};

/// Hears of each change to cells, to the TEs' bookkeeping and to an entity's fate just after it is made, in unrecorded
/// runs too. `step` is the step that made it. A TE's own data is not reported.
class GameObserver {
public:
    virtual ~GameObserver() = default;

    virtual void teChanged(StepIndex step, TeRef te, TeEvent event) = 0;
    virtual void cellChanged(StepIndex step, BlockPos pos, Cell before) = 0;
    virtual void entityChanged(StepIndex /*step*/, EntityRef /*entity*/, EntityEvent /*event*/) {}
    /// Unlike the others, this comes just before the change.
    virtual void matterMoved(StepIndex /*step*/, const MatterEvent& /*event*/) {}
    // The same for the client's world; see ClientState::of.
    virtual void clientTeChanged(StepIndex /*step*/, TeRef /*te*/, TeEvent /*event*/) {}
    virtual void clientCellChanged(StepIndex /*step*/, BlockPos /*pos*/, Cell /*before*/, ClientDeed /*deed*/) {}
    virtual void incident(const Incident& /*incident*/) {}
};

} // namespace tickscope
