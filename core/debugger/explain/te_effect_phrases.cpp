#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"

namespace tickscope::explain {

Phrases teEffectPhrases() {
    using enum StepKind;
    using enum Reason;
    constexpr VersionFlag seesPostponed = &VersionRules::lookupSeesPostponed;
    static const Phrases phrases{
        {{NewTe, CreateTe},
         "On-added always makes a fresh TE, wanted or not: the {type} TE {te} is empty, and has no world or position "
         "yet."},
        {{NewTe, RepairContainer},
         "In {version} a lookup repairs a container by making its default TE: the empty {type} TE {te}."},
        {{NewTe, PostSpareTe, ofCaller<hasPostponedTe>},
         "The chunk answered null, as it cannot see postponed TEs, so set-block makes a spare: the empty {type} TE "
         "{te}."},
        {{NewTe, PostSpareTe}, "The chunk answered null, so set-block makes a spare: the empty {type} TE {te}."},
        {{NewTe, PlaceMovingHead}, "The piston makes the piston TE {te}, to carry its head outwards."},
        {{NewTe, ReplacePistonBody},
         "The piston makes the piston TE {te}, to stand in for its own body while it retracts."},
        {{NewTe, MoveBlockForward}, "The piston makes the piston TE {te}, to carry the {carried} that it pushes."},
        {{NewTe, PullBlock}, "The piston makes the piston TE {te}, to carry the {carried} that it pulls."},
        {{NewTe, Within(ActionKind::LoadChunk)},
         "The {type} TE {te} is read from the chunk's save: a new object with the old one's data."},
        {{NewTe, Within(Action)},
         "The scenario makes the {type} TE {te}. Like every new TE it starts at 0,0,0, with no world."},

        {{LoadedAdd, isWhatIf},
         "What if, not the game: with postponing off, {te} goes straight into the loaded list while the loop is "
         "walking it."},
        {{LoadedAdd, isLoadedTwice},
         "{te} is in the loaded list already, but set-block-te does not check: it adds another entry, and each entry "
         "gets a tick."},
        {{LoadedAdd, Within(Phase::AddPostponed)},
         "{te} joins the end of the loaded list, so the next TE phase visits it."},
        {{LoadedAdd, Within(ActionKind::LoadChunk)},
         "{te} joins the end of the loaded list, like every TE in the loaded chunk's map."},
        {{LoadedAdd},
         "{te} joins the end of the loaded list at once: the TE phase is not running, so nothing is postponed."},

        {{LoadedRemove, Sweep},
         "{te} is invalid, so the loop sweeps it out of the loaded list. While the loop runs, only the loop itself may "
         "change that list."},
        {{LoadedRemove, Within(Phase::DropUnloaded)},
         "{te} leaves the loaded list, because its chunk queued it when it was unloaded."},
        {{LoadedRemove, isWhatIf},
         "What if, not the game: with postponing off, {te} is taken out of the loaded list while the loop is walking "
         "it."},
        {{LoadedRemove}, "{te} leaves the loaded list at once: the TE phase is not running, so no loop is walking it."},

        {{PostponedAdd, Within(ActionKind::LoadChunk)},
         "{te} is postponed, as the TE phase is running. Its chunk has mapped it already, so only its place in the "
         "loaded list must wait."},
        {{PostponedAdd, isLoadedTe},
         "{te} is postponed like any TE that is set during the TE phase, although it never left the loaded list."},
        {{PostponedAdd, lacksWorld, seesPostponed},
         "{te} is postponed: the TE phase is running, so it has no world until the phase ends. In {version} a lookup "
         "that the chunk cannot answer may still find it."},
        {{PostponedAdd, lacksWorld},
         "{te} is postponed: the TE phase is running, so it has no world until the phase ends, and in {version} no "
         "lookup can find it."},
        {{PostponedAdd},
         "{te} is postponed: the TE phase is running, so it cannot join the loaded list until the phase ends."},
        {{PostponedRemove},
         "In {version} removing a TE also takes it off the postponed list, so that entry of {te} is gone."},
        {{FindPostponed, lacksWorld},
         "The chunk had no answer, so {version} searches the postponed list. It finds {te} for {pos}, and hands it out "
         "with no world yet."},
        {{FindPostponed},
         "The chunk had no answer, so {version} searches the postponed list, and finds {te} for {pos}."},

        {{TakePostponed, isInvalid}, "{te} was invalidated while it waited in the postponed list, so it is not added."},
        {{TakePostponed, isLoadedTe},
         "{te} is next in the postponed list. It is in the loaded list already, so it gets no second entry, but it "
         "still goes to its chunk."},
        {{TakePostponed},
         "{te} is next in the postponed list. It is still valid, so it is added, whatever stands at {pos} by now."},
        {{ClearPostponed}, "The postponed list ({cleared}) has been worked through, and is cleared."},

        {{MapPut, mapsAgain}, "{te} is put in the chunk map at {pos}, where it is already, so nothing changes."},
        {{MapPut, displacesInvalidTe}, "{te} takes the place of the invalid {displaced} in the chunk map at {pos}."},
        {{MapPut, displacesWaitingTe},
         "{te} pushes {displaced} out of the chunk map at {pos}, for now: {displaced} is still to come in the "
         "postponed list."},
        {{MapPut, displacesLoadedTe},
         "{te} pushes {displaced} out of the chunk map at {pos}. Nothing invalidates {displaced}, so it stays in the "
         "loaded list: an orphan that no lookup finds."},
        {{MapPut, displacesTe},
         "{te} pushes {displaced} out of the chunk map at {pos}. {displaced} is not in the loaded list, so it is "
         "lost."},
        {{MapPut}, "{te} goes into the chunk map at {pos}, which is where lookups find it."},
        {{MapRemove, DropInvalidTe},
         "The lookup takes the invalid {te} out of the chunk map, and the chunk answers null without a repair."},
        {{MapRemove, Within(Sweep), isNot<isInvalid>},
         "The live TE {te} is taken out of the chunk map, only because it has the same position as the dead {^<te}."},
        {{MapRemove}, "{te} is taken out of the chunk map at {pos}."},

        {{Invalidate, Within(RemoveBlockTe), isLoadedTe},
         "{te} is only marked invalid, because the loop is walking the loaded list. It is swept out if it is still "
         "invalid when the loop next checks it."},
        {{Invalidate, Within(RemoveBlockTe)},
         "{te} is marked invalid, which is how a TE is removed while the TE phase is running."},
        {{Invalidate, Within(Sweep)},
         "{te} is marked invalid, as is any TE that the chunk removes, so the sweep has killed a live TE."},
        {{Invalidate, Within(RemoveChunkBlockTe)},
         "{te} is marked invalid, as is any TE that the chunk removes from its map."},
        {{Invalidate, Within(ActionKind::UnloadChunk)},
         "In {version} an unloading chunk marks {te} invalid, and leaves it to the TE phase to sweep it out of the "
         "loaded list."},
        {{Invalidate, Within(TickTe, FinishMove)},
         "Remove-block-te did not invalidate {te}, but a piston TE that has finished does that itself."},
        {{Validate, RepostFurnaceTe},
         "Swapping the block invalidated {te}, so the furnace marks it valid again, with its items intact."},
        {{Validate}, "{te} is marked valid again, as is any TE that the chunk puts in its map."},
        {{QueueUnload},
         "In {version} an unloading chunk only queues {te}. It stays valid, and in the loaded list, until the next "
         "drop-unloaded."},
    };
    return phrases;
}

Phrases teTickPhrases() {
    using enum StepKind;
    using enum Reason;
    static const Phrases phrases{
        {{SkipCause::Invalid}, "The loop reaches {te} and does not tick it, because it is invalid."},
        {{SkipCause::NoWorld},
         "The loop reaches {te}, which has no world, so {version} does not tick it. It stays in the list."},
        {{SkipCause::NotLoaded}, "The loop reaches {te}, but {pos} is not loaded, so {version} does not tick it."},

        {{TickTe, lacksWorld},
         "The loop ticks the {type} TE {te} although it has no world: {version} checks only that it is valid."},
        {{TickTe, crashesAtOnce}, "The loop ticks {ticked} at {pos}."},
        {{TeType::Furnace, isBurning, isNot<wasBurning>},
         "{ticked} has something to smelt, so it lights a piece of its {fuel}, good for {burn time}. Now it needs a "
         "lit furnace block."},
        {{TeType::Furnace, isNot<isBurning>, wasBurning},
         "{ticked} burns out and takes no new fuel. Now it needs an unlit furnace block."},
        {{TeType::Furnace, changesSlot<FurnaceData::Output>},
         "{ticked} reaches a cook time of 200 and finishes one {product}. Its fuel lasts another {burn time}."},
        {{TeType::Furnace, changesSlot<FurnaceData::Fuel>},
         "{ticked} burns out and lights the next piece of {fuel} in the same tick, so its block stays as it is."},
        {{TeType::Furnace, isCooking},
         "{ticked} only counts: cook time {cook time} of 200, with fuel for another {burn time}."},
        {{TeType::Furnace, isBurning},
         "{ticked} has nothing that it can smelt, but burns on, with fuel for another {burn time}."},
        {{TeType::Furnace},
         "{ticked} is ticked, but it needs both fuel and something that it can smelt, so it stays cold."},

        {{TeType::Piston, hasArrived}, "{ticked} has come all the way, so it ends the move of the {carried} at {pos}."},
        {{TeType::Piston},
         "{ticked} moves its {carried} from {old progress} to {progress} of the way. A move ends one tick after it "
         "reaches 100%."},
        {{TeType::Chest, &VersionRules::chestsHaveLids},
         "{ticked} is ticked. In {version} it keeps track of the chests beside it, and sends a lid event every 20 "
         "ticks."},
        {{TeType::Brewing},
         "{ticked} is ticked: it checks for something to brew, and that its block shows its bottles."},
        {{TeType::Spawner, TeType::Enchanting}, "{ticked} looks for a player nearby, and this world has none."},
        {{TeType::Foreign}, "The loop ticks {te} at {pos}, a TE of a type that Tickscope keeps but does not simulate."},
        {{TeType::Linked},
         "The loop ticks {te}, which links the {block} at {pos} to a TARDIS. That is a mod's TE, not the game's."},
        {{TickTe}, "The loop ticks {ticked}, as it does every valid TE, although this type does nothing in {version}."},

        {{FinishMove, isIdle, hasArrived},
         "{te} is told to finish its move, but it is finishing already, so nothing happens."},
        {{FinishMove, isIdle},
         "{te} is told to finish its move, but it has no world yet, so in {version} nothing happens and it keeps "
         "moving."},
        {{FinishMove, lacksWorld},
         "{te} is told to finish its move. It has no world, and {version} does not check for that."},
        {{FinishMove, FinishHead},
         "The retracting piston finds {te} still moving in front of it, and makes it land its {carried} now."},
        {{FinishMove, FinishPushedBlock},
         "{te} is still being pushed away, so the sticky piston makes it land its {carried} now, and does not pull it "
         "back."},
        {{FinishMove}, "Its moving block has been replaced, so {te} is told to finish its move now."},
    };
    return phrases;
}

} // namespace tickscope::explain
