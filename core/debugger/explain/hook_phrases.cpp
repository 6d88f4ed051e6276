#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"

namespace tickscope::explain {

Phrases hookPhrases() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    static const Phrases phrases{
        {{OnAdded, RepairContainer, isIdle},
         "In {version} a lookup repairs a container by running its on-added hook. That of the {block} makes no TE, so "
         "the answer is null."},
        {{OnAdded, RepairContainer},
         "In {version} a lookup repairs a container by running its on-added hook, as if the {block} at {pos} had just "
         "been placed."},
        {{OnAdded, MovingBlock},
         "The moving block's on-added hook makes no TE, unlike other containers': that is left to the piston."},
        {{OnAdded, isIdle}, "The on-added hook of the {block} at {pos} runs, and has nothing to do."},
        {{OnAdded, isContainer},
         "The on-added hook of the {block} at {pos} runs. This is where a container makes its TE."},
        {{OnAdded, Piston, StickyPiston},
         "The on-added hook of the {block} at {pos} runs, so that it can react to power that is there already."},
        {{OnAdded, Wire},
         "The on-added hook of the wire at {pos} runs: it works out its power, and updates what lies around it."},
        {{OnAdded, Repeater, PoweredRepeater, RedstoneTorch},
         "The on-added hook of the {block} at {pos} runs. This is where it updates the blocks that it may power."},
        {{OnAdded, Torch, UnlitRedstoneTorch},
         "The on-added hook of the {block} at {pos} runs, and looks for a side that can hold it."},
        {{OnAdded}, "The on-added hook of the {block} at {pos} runs, now that its id and metadata are stored."},

        {{OnRemoved, isIdle}, "The on-removed hook of the old {block} at {pos} runs, and has nothing to do."},
        {{OnRemoved, Furnace, LitFurnace, keepsFurnaceContents},
         "The on-removed hook of the old {block} runs. During a swap a flag keeps it from spilling its items, but not "
         "from removing its TE."},
        {{OnRemoved, isContainer},
         "The on-removed hook of the old {block} runs, to get rid of its TE. The cell at {pos} holds the new id "
         "already."},
        {{OnRemoved, PistonHead},
         "The on-removed hook of the piston head at {pos} runs: a head takes an extended piston behind it along."},
        {{OnRemoved, Wire, RedstoneTorch, Lever, Button, StonePlate, WoodenPlate},
         "The on-removed hook of the old {block} at {pos} runs, to update the blocks that its power could reach."},
        {{OnRemoved}, "The on-removed hook of the old {block} runs. The cell at {pos} holds the new id already."},

        {{BlockUpdate, isNot<hasUpdateHook>},
         "The {block} at {pos} gets {update}, and ignores it, as it does all updates."},
        {{BlockUpdate, Piston, StickyPiston, PistonHead, isIdle, meetsDeafPiston, &VersionRules::pistonsShareDeafness},
         "The {block} at {pos} ignores {update}: in {version} all pistons are deaf while any piston starts a move."},
        {{BlockUpdate, Piston, StickyPiston, PistonHead, isIdle, meetsDeafPiston},
         "The {block} at {pos} ignores {update}: in {version} pistons are deaf while one of their kind starts a move."},
        {{BlockUpdate, Piston, StickyPiston, isIdle, hasMetaBit<pistonExtendedBit>},
         "The {block} at {pos} gets {update}. It still has power, so it stays extended."},
        {{BlockUpdate, Piston, StickyPiston, isIdle},
         "The {block} at {pos} gets {update}, and stays retracted: it has no power, or cannot push."},
        {{BlockUpdate, Piston, StickyPiston},
         "The {block} at {pos} gets {update}, and checks its power, which may also come via the cell above."},
        {{BlockUpdate, PistonHead, isIdle},
         "The piston head at {pos} passes {update} on to its piston, which stays as it is."},
        {{BlockUpdate, PistonHead},
         "The piston head at {pos} gets {update}, and looks for a piston behind it to pass it on to."},
        {{BlockUpdate, Wire, isIdle}, "The wire at {pos} gets {update}. Its power is right as it is."},
        {{BlockUpdate, Wire}, "The wire at {pos} gets {update}, and checks its support and its power."},
        {{BlockUpdate, Repeater, PoweredRepeater, isIdle},
         "The repeater at {pos} gets {update}, checks its input, and schedules no new tick."},
        {{BlockUpdate, Repeater, PoweredRepeater},
         "The repeater at {pos} gets {update}, and checks its support and its input."},
        {{BlockUpdate, RedstoneTorch, UnlitRedstoneTorch, isIdle, hasTickQueued},
         "The redstone torch at {pos} gets {update}, but has a tick scheduled already."},
        {{BlockUpdate, Dispenser, NoteBlock, isIdle, isNot<isCausedByPowerSource>},
         "The {block} at {pos} ignores {update}, because that is no power source."},
        {{BlockUpdate, Torch, Lever, Button, StonePlate, WoodenPlate, StandingSign, WallSign, Ladder, SnowLayer, Cake,
          isIdle},
         "The {block} at {pos} gets {update}. It still has its support, so it stays."},
        {{BlockUpdate, Torch, RedstoneTorch, UnlitRedstoneTorch, Lever, Button, StonePlate, WoodenPlate, StandingSign,
          WallSign, Ladder, SnowLayer, Cake},
         "The {block} at {pos} gets {update}, and checks its support."},
        {{BlockUpdate, MovingBlock},
         "The moving block at {pos} gets {update}. Its only reaction to updates is a lookup."},
        {{BlockUpdate, Chest},
         "The chest at {pos} gets {update}, which in {version} makes it look anew for its other half."},
        {{BlockUpdate, isIdle}, "The {block} at {pos} gets {update}, and finds nothing to do."},
        {{BlockUpdate, Dispenser, NoteBlock, Trapdoor, Lamp, LitLamp},
         "The {block} at {pos} gets {update}, and checks its power."},
        {{BlockUpdate}, "The {block} at {pos} gets {update}."},

        {{BlockTick, UnlitRedstoneTorch, isIdle, isBurntOut},
         "The scheduled tick of the torch at {pos} fires, but it has burnt out: it went out 8 times within {burnout "
         "window} ticks."},
        {{BlockTick, RedstoneTorch, isIdle},
         "The scheduled tick of the torch at {pos} fires. The block that holds it has no power, so it stays lit."},
        {{BlockTick, UnlitRedstoneTorch, isIdle},
         "The scheduled tick of the torch at {pos} fires. The block that holds it has power, so it stays out."},
        {{BlockTick, PoweredRepeater, isIdle},
         "The scheduled tick of the repeater at {pos} fires. It has input, so it stays on."},
        {{BlockTick, Dispenser, isIdle},
         "The scheduled tick of the dispenser at {pos} fires, but it has no power any more."},
        {{BlockTick, isIdle}, "The scheduled tick of the {block} at {pos} fires, and finds nothing to do."},
        {{BlockTick}, "The tick that the {block} at {pos} scheduled is due, so it leaves the queue and fires."},

        {{BlockEvent, Within(TickTe), isIdle},
         "{^te} sends its lid event to {pos}, where the {block} does nothing with it."},
        {{BlockEvent, Within(TickTe), Piston, StickyPiston},
         "{^te} sends its lid event to {pos}, but a piston stands there, and takes event 1 as the order to retract."},
        {{BlockEvent, Within(TickTe)},
         "{^te} sends its lid event to the {block} at {pos}, as a chest TE does every 20 ticks in {version}."},
        {{BlockEvent, StartExtending},
         "The piston at {pos} sends itself the event to extend. It runs at once, inside this very call, not later in "
         "the tick."},
        {{BlockEvent, StartRetracting},
         "The piston at {pos} sends itself the event to retract. It runs at once, inside this very call, not later in "
         "the tick."},
        {{BlockEvent, Within(NoteBlock)},
         "The note block at {pos} has air above it, so it plays its note, by way of a block event."},
    };
    return phrases;
}

} // namespace tickscope::explain
