// Cells being set, marked and dropped, and the hooks of any block.
#include "core/game/shared_reasons.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

namespace tickscope {
namespace cell_words {
namespace {

using enum StepKind;

const Phrases overriding{
    {{GetBlockTe, isIdle, isInLoadedChunk},
     "The lookup at {pos} answers null (no TE). That position is above the world, so {version} does not ask the "
     "chunk."},
    {{GetBlockTe, isIdle}, "The lookup at {pos} answers null (no TE), because {chunk} is not loaded."},
    {{SetBlockTe, isNullTe, Without{&VersionRules::checksForNullTe}},
     "The world is asked to add a TE at {pos}, but is given null (nothing). {version} does not check for that."},
    {{SetBlockTe, isNullTe, repairingContainer},
     "Only a piston can make the TE of a moving block. So the lookup passes null (nothing) to the world, and {version} "
     "ignores that."},
    {{SetBlockTe, isNullTe, postingSpareTe},
     "The check found no TE, so the game tries to add one. But only a piston can make the TE of a moving block, so "
     "nothing is added."},
    {{SetBlockTe, isNullTe},
     "The world is asked to add a TE at {pos}, but is given null (nothing). {version} ignores the call."},
    {{SetBlockTe, isIdle}, "The world does not add {te}, because it is invalid (marked as removed)."},
    {{TickTe, lacksWorld},
     "The loop ticks the {type} TE {te}, although it has no link to the world: {version} checks only that a TE is "
     "valid."},
    {{TickTe, crashesAtOnce}, "The loop ticks {ticked} at {pos}."},
    {{SetBlock, isIdle}, "Nothing changes: the block at {pos} is {block} already."},
    {{SetMeta, isNot<isCellStored>},
     "The metadata at {pos} is not set: {version} stores none in a section that never held a block."},
    {{SetMeta, keepsCell, isNot<isInBlockEvent>, &VersionRules::ignoresUnchangedMeta},
     "The {block} at {pos} is given metadata {meta}, which it has already, so {version} does nothing more."},
    {{SetMeta, keepsCell, isNot<isInBlockEvent>},
     "The {block} at {pos} is given metadata {meta}, which it has already, but {version} treats that as a change."},
    {{Schedule, Within(ActionKind::LoadChunk)},
     "The {block} at {pos} had booked a block tick when its chunk was saved. That tick is now booked again."},
    {{OnAdded, repairingContainer, isIdle},
     "The {block} has no TE, so in {version} the lookup runs its on-added code. That makes no TE for this block, so "
     "the answer is null (no TE)."},
    {{OnAdded, repairingContainer},
     "The {block} at {pos} has no TE. To get one, the lookup in {version} runs its on-added code, as if the block had "
     "just been placed."},
    {{OnAdded, isIdle, isNot<hasVerdict>},
     "The {block} at {pos} has been placed, so its on-added code runs. It has nothing to do."},
    {{OnRemoved, isIdle, isNot<hasVerdict>},
     "The {block} at {pos} is being removed, so its on-removed code runs. It has nothing to do."},
    {{BlockUpdate, isNot<hasUpdateHook>},
     "The {block} at {pos} gets {update}, and ignores it, as it does all updates."},
};

const Rules rules{
    {{BlockUpdate, BlockTick, RandomTick, needsSupport},
     "{hook}: {block}",
     {stayingPut, {"drop its item, if it has one", {Drop, Spawn, Draw}}, {"become air, with updates", {poppingOff}}},
     "The {block} at {pos} {is called}, and checks whether it can stay there."},
};

const Phrases phrases{
    {{SetBlock, poppingOff}, "{^actor} has nothing to hold it, so {pos} becomes air."},
    {{SetBlock, Within(Action)},
     "The block at {pos} changes from {old block} to {block}. The new id is stored first, and the metadata after the "
     "old block's on-removed code."},
    {{StoreMeta},
     "Only now is the new block's metadata stored at {pos}: {old meta} becomes {meta}. Until now, the new block had "
     "the old block's metadata."},
    {{SetMeta, Within(Action)},
     "The metadata of the {block} at {pos} changes from {old meta} to {meta}. It stays the same block, so nothing is "
     "removed or placed."},
    {{MarkDirty, Within(Phase::AddPostponed)},
     "The server notes that it must send the block at {pos} to the players. It does so for each postponed TE that it "
     "adds."},
    {{MarkDirty}, "The block at {pos} has been set, so the server notes that it must send it to the players."},
    {{Drop, poppingOff}, "{^actor} at {pos} has lost its support, and drops {stack}."},
    {{SkipBlockTick, isNearUnloadedChunk},
     "The {block} at {pos} booked a block tick for now, but loses it: a chunk within 8 blocks is not loaded."},
    {{SkipBlockTick}, "The {block} at {pos} booked a block tick for now, but loses it: another block is there now."},
    {{OnAdded}, "The {block} at {pos} has been placed, so its on-added code runs."},
    {{OnRemoved, isPowerSource},
     "The {block} at {pos} is being removed. Its on-removed code updates the blocks that its power could reach."},
    {{OnRemoved},
     "The {block} at {pos} is being removed, so its on-removed code runs. The new block's id is stored there already."},
    {{BlockUpdate, isIdle}, "The {block} at {pos} gets {update}, and finds nothing to do."},
    {{BlockUpdate}, "The {block} at {pos} gets {update}."},
    {{BlockTick, isIdle}, "The {block} at {pos} gets the block tick that it booked earlier, and finds nothing to do."},
    {{BlockTick}, "The {block} at {pos} gets the block tick that it booked earlier."},
    {{RandomTick, isIdle}, "The {block} at {pos} gets a random tick, and finds nothing to do."},
    {{RandomTick}, "The {block} at {pos} gets a random tick."},
    {{Draw}, "Chance decides that {outcome} ({odds})."},
    {{Drop}, "At {pos}, {stack} is dropped."},
    {{Schedule}, "The {block} at {pos} books a block tick: a turn to act, {delay} from now."},
    {{SetBlock}, "{pos} changes from {old block} to {block}."},
    {{SetMeta}, "The metadata of the {block} at {pos} changes from {old meta} to {meta}."},
};

} // namespace
} // namespace cell_words

Phrases overridingPhrases() {
    return cell_words::overriding;
}

Words cellWords() {
    return {cell_words::rules, cell_words::phrases};
}

} // namespace tickscope
