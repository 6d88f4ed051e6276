#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"

namespace tickscope::explain {

// NOLINTNEXTLINE(readability-function-size): it is one table
Phrases teCallPhrases() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    static const Phrases phrases{
        {{GetBlockTe, isIdle, isInLoadedChunk},
         "The lookup at {pos} answers null: that is above the world, so {version} does not ask the chunk."},
        {{GetBlockTe, isIdle}, "The lookup at {pos} answers null, because {chunk} is unloaded."},
        {{GetBlockTe, Within(RemoveBlockTe)},
         "To remove a TE the world must find it first, so it makes an ordinary lookup at {pos}, side effects and all."},
        {{GetBlockTe, SwapFurnaceBlock},
         "Swapping blocks will remove the TE, so {^te} first looks up the TE at {pos}, to put that one back "
         "afterwards."},
        {{GetBlockTe, SpillContents}, "{^actor} looks up its TE at {pos}, to spill what it holds."},
        {{GetBlockTe, EjectRecord}, "The jukebox looks up its TE at {pos}, to eject any record in it."},
        {{GetBlockTe, FindNeighbourChests, Within(TickTe)},
         "{^te} looks up the TE of the chest beside it, at {pos}: in {version} the halves of a double chest keep track "
         "of each other."},
        {{GetBlockTe, FindNeighbourChests},
         "In {version} a chest TE that is being invalidated first looks up the TE of each chest beside it, here at "
         "{pos}."},
        {{GetBlockTe, OpenOtherHalf}, "The chest looks up the TE at {pos} too, to open both halves as one."},
        {{GetBlockTe, CheckPushPath},
         "The piston checks whether it can push the {block} at {pos}: in {version} it refuses any block for which a "
         "lookup finds a TE."},
        {{GetBlockTe, CheckPull},
         "The piston checks whether it can pull the {block} at {pos}: in {version} it refuses any block for which a "
         "lookup finds a TE."},
        {{GetBlockTe, FinishHead},
         "Before it retracts, the piston looks for a TE in front of it, at {pos}, in case its head is still on the way "
         "out."},
        {{GetBlockTe, FinishPushedBlock},
         "The sticky piston finds a moving block at {pos}, and looks up its TE to see whether it is still being pushed "
         "away."},
        {{GetBlockTe, Within(OnAdded)},
         "The new piston looks for a TE in its own cell, {pos}: it checks its power only if it finds none."},
        {{GetBlockTe, Within(OnRemoved)},
         "The removed moving block looks up its TE at {pos}, to make it finish its move."},
        {{GetBlockTe, Within(BlockUpdate, MovingBlock)},
         "The moving block looks up its TE at {pos}. It does nothing with the answer, but the lookup's side effects "
         "still happen."},
        {{GetBlockTe, Within(BlockUpdate, Chest)},
         "The chest looks up its TE at {pos}, to make it forget which chests stand beside it."},
        {{GetBlockTe, Within(BlockUpdate, NoteBlock)},
         "The note block looks up its TE at {pos}, which remembers whether it had power: it plays only when power "
         "arrives."},
        {{GetBlockTe, Within(BlockTick)},
         "The dispenser has power, so it looks up its TE at {pos} for an item to dispense."},
        {{GetBlockTe, Within(BlockEvent)},
         "In {version} {^actor} looks up its TE at {pos}, to pass the event on to it."},
        {{GetBlockTe, Within(ActionKind::Use, MovingBlock)},
         "The moving block looks up its TE at {pos}: a click removes it if it has none."},
        {{GetBlockTe, Within(ActionKind::Use, NoteBlock)},
         "The note block looks up its TE at {pos}, which keeps its pitch."},
        {{GetBlockTe, Within(ActionKind::Use)}, "{^actor} looks up its TE at {pos}, which holds the items to show."},
        {{GetBlockTe, Within(Action)},
         "The world looks up the TE at {pos}. That is more than a read: a lookup can repair a container, or unmap a "
         "dead TE."},

        {{GetChunkBlockTe, RecheckNewContainer},
         "In {version} set-block checks that a new container has a TE. {found}."},
        {{GetChunkBlockTe, RecheckOldContainer},
         "In {version} set-block looks a removed container's TE up once more. {found}."},
        {{GetChunkBlockTe, Within(SetMeta)}, "In {version} set-meta looks up a container's TE. {found}."},
        {{GetChunkBlockTe, isIdle, isNullTe, hasPostponedTe, Without{&VersionRules::lookupSeesPostponed}},
         "{found}. {waiting} is postponed, but {version} does not search that list."},
        {{GetChunkBlockTe}, "{found}."},

        {{SetBlockTe, isNullTe, Without{&VersionRules::checksForNullTe}},
         "Set-block-te is handed null for {pos}, and {version} does not check for that."},
        {{SetBlockTe, isNullTe, RepairContainer},
         "A moving block has no default TE, so the repair hands null to set-block-te, which {version} ignores."},
        {{SetBlockTe, isNullTe, PostSpareTe},
         "The lookup answered null, so set-block tries a spare. A moving block has no default TE, so that is null too, "
         "and is ignored."},
        {{SetBlockTe, isNullTe}, "Set-block-te is handed null for {pos}, which {version} ignores."},
        {{SetBlockTe, isIdle}, "Set-block-te ignores {te}, because it is invalid."},
        {{SetBlockTe, PostSpareTe, isNot<isAtCallersPosition>},
         "Set-block hands the spare {te} to the world for {pos}, not {^pos}: {version} passes x and z as counted "
         "within the chunk."},
        {{SetBlockTe, PostSpareTe}, "Set-block hands the spare {te} to the world, for {pos}."},
        {{SetBlockTe, RepairContainer}, "The lookup hands {te} to the world, to repair the {block} at {pos}."},
        {{SetBlockTe, RepostFurnaceTe},
         "The furnace hands {te}, the TE that it looked up before the swap, back to the world, so that {pos} keeps its "
         "items."},
        {{SetBlockTe, CreateTe}, "{^actor} hands its new TE {te} to the world, for {pos}."},
        {{SetBlockTe, Within(BlockEvent)},
         "The piston hands {te} to the world, as the TE of the moving block at {pos}."},
        {{SetBlockTe, Within(Action)},
         "The world is handed {te} for {pos}. Set-block-te checks neither the block there nor whether it has a TE "
         "already."},

        {{RemoveBlockTe, Within(TickTe, FinishMove)},
         "Its move is over, so {^te} asks the world to remove the TE at {pos}: whichever one a lookup finds there, "
         "itself or not."},
        {{RemoveBlockTe, Within(OnRemoved, MovingBlock)},
         "The lookup found no piston TE, so the moving block does as any container does, and asks the world to remove "
         "the TE at {pos}."},
        {{RemoveBlockTe, Within(OnRemoved)},
         "Like any container that is removed, {^actor} asks the world to remove the TE at {pos}."},
        {{RemoveBlockTe, Within(Action)},
         "The world is asked to remove the TE at {pos}, whichever a lookup finds there."},

        {{SetChunkBlockTe, isIdle},
         "The chunk gives {te} its world, but does not map it: {pos} holds {block}, which is no container."},
        {{SetChunkBlockTe, isContainer},
         "The chunk gives {te} its world and its position, {pos}. The {block} there is a container, so the chunk map "
         "may hold it."},
        {{SetChunkBlockTe}, "The chunk gives {te} its world and its position, {pos}, and then reads the block there."},

        {{RemoveChunkBlockTe, Sweep, isIdle},
         "The sweep also clears {<te}'s position in the chunk map, but nothing is mapped at {pos}."},
        {{RemoveChunkBlockTe, Sweep, hasLiveMappedTe},
         "The sweep also clears {<te}'s position in the chunk map. It goes by position alone, and {pos} now belongs to "
         "the live TE {mapped}."},
        {{RemoveChunkBlockTe, Sweep},
         "The sweep also clears {<te}'s position in the chunk map, where it finds {mapped}."},
        {{RemoveChunkBlockTe, isIdle, followsNullAnswer},
         "The lookup answered null, yet remove-block-te still asks the chunk to clear {pos}. Nothing is mapped there."},
        {{RemoveChunkBlockTe, isIdle}, "The chunk is asked to clear {pos} in its map, but nothing is mapped there."},
        {{RemoveChunkBlockTe}, "The chunk is asked to clear {pos} in its map, where it holds {mapped}."},
    };
    return phrases;
}

Phrases mapPhrases() {
    static const Phrases phrases{
        {{isIdle, isNullTe},
         "The chunk answers null: it maps no TE at {pos}, where the block, {block}, is no container"},
        {{isIdle}, "The chunk map holds {te} at {pos}, so that is the answer"},
        {{hasMappedTe}, "The chunk map holds {mapped} at {pos}, but it is invalid"},
        {{isContainer, hasPostponedTe},
         "The chunk sees no TE for the {block} at {pos}, as {waiting} is only postponed"},
        {{isContainer}, "The chunk map has no TE at {pos}, although the {block} there needs one"},
        {{}, "The chunk map has no TE at {pos}, so the chunk reads the block there"},
    };
    return phrases;
}

} // namespace tickscope::explain
