#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"

namespace tickscope::explain {

// NOLINTNEXTLINE(readability-function-size): it is one table
Phrases cellPhrases() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    static const Phrases phrases{
        {{SetBlock, isIdle}, "Set-block has nothing to do: {pos} holds {block} already."},
        {{SetBlock, SwapFurnaceBlock, replacesFurnace},
         "Lit and unlit furnaces are two different blocks, so {pos} changes from {old block} to {block}, just as if it "
         "were replaced."},
        {{SetBlock, SwapFurnaceBlock},
         "{^te} swaps its block without looking at what is there, so {pos} changes from {old block} to {block}."},
        {{SetBlock, PopOff, Within(PistonHead)}, "The piston head has no piston behind it, so {pos} becomes air."},
        {{SetBlock, PopOff}, "{^actor} has nothing to hold it, so {pos} becomes air."},
        {{SetBlock, Switch, PoweredRepeater},
         "The repeater at {pos} turns on, which replaces it with another block: the {block}."},
        {{SetBlock, Switch, Repeater},
         "The repeater at {pos} has no input, so it turns off, which replaces it with another block."},
        {{SetBlock, Switch, UnlitRedstoneTorch},
         "The block that holds the torch at {pos} has power, so the torch goes out. That counts towards burning out."},
        {{SetBlock, Switch, RedstoneTorch},
         "The block that holds the torch at {pos} has no power, so the torch lights again."},
        {{SetBlock, Switch, LitLamp}, "The lamp at {pos} has power, so it is replaced with a lit one at once."},
        {{SetBlock, Switch, Lamp}, "The lamp at {pos} still has no power, so it is replaced with an unlit one."},
        {{SetBlock, BreakBlockInPath},
         "The {old block} at {pos} cannot be pushed and gives way, so the piston breaks it."},
        {{SetBlock, MoveBlockForward},
         "The piston pushes from the far end: {pos} changes from {old block} to a moving block, which it sets without "
         "updates."},
        {{SetBlock, PlaceMovingHead},
         "In front of the piston, {pos} changes from {old block} to a moving block, for the head."},
        {{SetBlock, ReplacePistonBody},
         "The piston turns its own cell, {pos}, into a moving block for as long as it retracts."},
        {{SetBlock, PullBlock},
         "The sticky piston pulls: {pos} changes from {old block} to a moving block, for the pulled block."},
        {{SetBlock, ClearPulledCell},
         "The pulled block leaves {pos}, which becomes air. For this one change, pistons hear updates again."},
        {{SetBlock, RemoveHead},
         "The piston pulls nothing, and clears the {old block} in front of it at {pos}. For this one change, pistons "
         "hear updates again."},
        {{SetBlock, BreakPistonBody}, "The extended {old block} at {pos} has lost its head, so it breaks too."},
        {{SetBlock, LandCarriedBlock},
         "{pos} holds a moving block, so {^te} replaces it with the {block} that it carries."},
        {{SetBlock, Within(OnAdded, Slab, DoubleSlab)},
         "In {version} a slab merges with a like one below it, so {pos} changes from {old block} to {block}."},
        {{SetBlock, Within(BlockUpdate, Farmland)},
         "The farmland at {pos} has a solid block on it, so it turns to dirt."},
        {{SetBlock, Within(ActionKind::Use, MovingBlock)},
         "The moving block at {pos} has no TE, so the click removes it."},
        {{SetBlock, Within(Action)},
         "The chunk changes {pos} from {old block} to {block}. It stores the id first, and the metadata only after "
         "on-removed."},
        {{StoreMeta},
         "Only now does set-block store the metadata at {pos}, changing {old meta} to {meta}. So far the new id stood "
         "there with the old metadata."},

        {{SetMeta, isNot<isCellStored>},
         "The metadata at {pos} is not set: {version} stores none in a section that never held a block."},
        {{SetMeta, ConfirmExtension, keepsCell, &VersionRules::ignoresUnchangedMeta},
         "The push is done, and the piston sets its extended bit again. That is no change, so in {version} no "
         "neighbour is updated."},
        {{SetMeta, ConfirmExtension},
         "The push is done, so the piston at {pos} sets its extended bit again, this time with updates."},
        {{SetMeta, keepsCell, &VersionRules::ignoresUnchangedMeta},
         "The {block} at {pos} is given metadata {meta}, which it has already, so {version} does nothing more."},
        {{SetMeta, keepsCell},
         "The {block} at {pos} is given metadata {meta}, which it has already, but {version} treats that as a change."},
        {{SetMeta, ChooseFacing},
         "The new {^block} picks a facing from the blocks around it: {facing} (metadata {meta})."},
        {{SetMeta, TurnNeighbourChests}, "The chest at {pos} turns {facing}, to line up with the new one beside it."},
        {{SetMeta, RestoreFurnaceFacing},
         "On-added picked a facing of its own, so the furnace restores the metadata from before the swap: {old meta} "
         "back to {meta}."},
        {{SetMeta, EjectRecord}, "The jukebox gives up its record, so the metadata at {pos} goes back to 0."},
        {{SetMeta, ChooseSupport},
         "The torch at {pos} attaches itself to the first side that can hold it (metadata {meta})."},
        {{SetMeta, SpreadPower, Wire},
         "The wire at {pos} goes from power {old meta} to {meta}. Updates wait until all joined wire has settled."},
        {{SetMeta, SpreadPower},
         "The wire at {pos} is gone, but still works out its power, and writes {meta} into the metadata of the {block} "
         "there."},
        {{SetMeta, Switch, Lever, Button, hasMetaBit<8>},
         "The {block} at {pos} switches on (metadata {old meta} to {meta})."},
        {{SetMeta, Switch, Lever, Button}, "The {block} at {pos} switches off (metadata {old meta} to {meta})."},
        {{SetMeta, Switch, Repeater, PoweredRepeater},
         "The repeater at {pos} moves on to its next delay (metadata {old meta} to {meta})."},
        {{SetMeta, Switch, Trapdoor, FenceGate, hasMetaBit<4>}, "The {block} at {pos} opens."},
        {{SetMeta, Switch, Trapdoor, FenceGate}, "The {block} at {pos} closes."},
        {{SetMeta, Switch},
         "{^actor} is gone, but still follows its power, and sets the metadata of the {block} at {pos} to {meta}."},
        {{SetMeta, StartExtending},
         "The piston at {pos} has power and room to push, so it sets its extended bit, without updates."},
        {{SetMeta, StartRetracting},
         "The piston at {pos} is extended but has no power, so it clears its extended bit, without updates."},
        {{SetMeta, CancelExtension},
         "The push failed after all, so in {version} the piston at {pos} takes its extended bit back."},
        {{SetMeta, Within(TeType::Brewing)},
         "{^te} shows its bottles in the metadata at {pos}: {old meta} becomes {meta}."},
        {{SetMeta, Within(OnRemoved)},
         "The leaves at {pos} are marked to check for decay, because {^actor} nearby was removed."},
        {{SetMeta, Within(Action)},
         "The chunk changes the metadata of the {block} at {pos} from {old meta} to {meta}. No hook runs for that."},

        {{MarkDirty, Within(Phase::AddPostponed)},
         "{pos} is marked for sending to clients, as is the cell of each postponed TE that is added."},
        {{MarkDirty}, "{pos} has been set, so it is marked for sending to clients."},

        {{Drop, SpillContents}, "{^actor} spills {stack}. The stack stays in the TE's slot, with a count of 0."},
        {{Drop, EjectRecord}, "The jukebox at {pos} ejects its record."},
        {{Drop, Within(BlockTick)}, "The dispenser at {pos} throws out {stack}."},
        {{Drop, BreakBlockInPath}, "The block in the piston's way at {pos} drops {stack}."},
        {{Drop, BreakPistonBody}, "The extended piston at {pos} has lost its head, and drops as an item."},
        {{Drop, PopOff}, "{^actor} at {pos} has lost its support, and drops {stack}."},

        {{Schedule, Within(ActionKind::LoadChunk)},
         "A block tick that was saved with the chunk is queued again, for the {block} at {pos}."},
        {{Schedule, Within(BlockTick)},
         "The repeater's input has ended already, so it schedules a block tick {delay} from now, to turn off. That "
         "stretches short pulses."},
        {{Schedule, Repeater, PoweredRepeater},
         "The repeater at {pos} disagrees with its input, so it schedules a block tick after its delay of {delay}."},
        {{Schedule, RedstoneTorch, UnlitRedstoneTorch},
         "The redstone torch at {pos} schedules a block tick {delay} from now. Only then does it look at its power."},
        {{Schedule, Button}, "The button at {pos} schedules a block tick {delay} from now, to spring back."},
        {{Schedule, Dispenser},
         "The dispenser at {pos} has power, so it schedules a block tick {delay} from now, to dispense."},
        {{Schedule, LitLamp},
         "The lamp at {pos} has no power, so it schedules a block tick {delay} from now, to go out."},
        {{SkipBlockTick, isNearUnloadedChunk},
         "The tick of the {block} at {pos} is due, but is thrown away: a chunk within 8 blocks is unloaded."},
        {{SkipBlockTick}, "The tick of the {block} at {pos} is due, but is thrown away: another block is there now."},
    };
    return phrases;
}

} // namespace tickscope::explain
