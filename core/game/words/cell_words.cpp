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
     "The lookup at {pos} answers null: that is above the world, so {version} does not ask the chunk."},
    {{GetBlockTe, isIdle}, "The lookup at {pos} answers null, because {chunk} is unloaded."},
    {{SetBlockTe, isNullTe, Without{&VersionRules::checksForNullTe}},
     "Set-block-te is handed null for {pos}, and {version} does not check for that."},
    {{SetBlockTe, isNullTe, repairingContainer},
     "A moving block has no default TE, so the repair hands null to set-block-te, which {version} ignores."},
    {{SetBlockTe, isNullTe, postingSpareTe},
     "The lookup answered null, so set-block tries a spare. A moving block has no default TE, so that is null too, and "
     "is ignored."},
    {{SetBlockTe, isNullTe}, "Set-block-te is handed null for {pos}, which {version} ignores."},
    {{SetBlockTe, isIdle}, "Set-block-te ignores {te}, because it is invalid."},
    {{TickTe, lacksWorld},
     "The loop ticks the {type} TE {te} although it has no world: {version} checks only that it is valid."},
    {{TickTe, crashesAtOnce}, "The loop ticks {ticked} at {pos}."},
    {{SetBlock, isIdle}, "Set-block has nothing to do: {pos} holds {block} already."},
    {{SetMeta, isNot<isCellStored>},
     "The metadata at {pos} is not set: {version} stores none in a section that never held a block."},
    {{SetMeta, keepsCell, isNot<isInBlockEvent>, &VersionRules::ignoresUnchangedMeta},
     "The {block} at {pos} is given metadata {meta}, which it has already, so {version} does nothing more."},
    {{SetMeta, keepsCell, isNot<isInBlockEvent>},
     "The {block} at {pos} is given metadata {meta}, which it has already, but {version} treats that as a change."},
    {{Schedule, Within(ActionKind::LoadChunk)},
     "A block tick that was saved with the chunk is queued again, for the {block} at {pos}."},
    {{OnAdded, repairingContainer, isIdle},
     "In {version} a lookup repairs a container by running its on-added hook. That of the {block} makes no TE, so the "
     "answer is null."},
    {{OnAdded, repairingContainer},
     "In {version} a lookup repairs a container by running its on-added hook, as if the {block} at {pos} had just been "
     "placed."},
    {{OnAdded, isIdle, isNot<hasVerdict>}, "The on-added hook of the {block} at {pos} runs, and has nothing to do."},
    {{OnRemoved, isIdle, isNot<hasVerdict>},
     "The on-removed hook of the old {block} at {pos} runs, and has nothing to do."},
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
     "The chunk changes {pos} from {old block} to {block}. It stores the id first, and the metadata only after "
     "on-removed."},
    {{StoreMeta},
     "Only now does set-block store the metadata at {pos}, changing {old meta} to {meta}. So far the new id stood "
     "there with the old metadata."},
    {{SetMeta, Within(Action)},
     "The chunk changes the metadata of the {block} at {pos} from {old meta} to {meta}. No hook runs for that."},
    {{MarkDirty, Within(Phase::AddPostponed)},
     "{pos} is marked for sending to clients, as is the cell of each postponed TE that is added."},
    {{MarkDirty}, "{pos} has been set, so it is marked for sending to clients."},
    {{Drop, poppingOff}, "{^actor} at {pos} has lost its support, and drops {stack}."},
    {{SkipBlockTick, isNearUnloadedChunk},
     "The tick of the {block} at {pos} is due, but is thrown away: a chunk within 8 blocks is unloaded."},
    {{SkipBlockTick}, "The tick of the {block} at {pos} is due, but is thrown away: another block is there now."},
    {{OnAdded}, "The on-added hook of the {block} at {pos} runs, now that its id and metadata are stored."},
    {{OnRemoved, isPowerSource},
     "The on-removed hook of the old {block} at {pos} runs, to update the blocks that its power could reach."},
    {{OnRemoved}, "The on-removed hook of the old {block} runs. The cell at {pos} holds the new id already."},
    {{BlockUpdate, isIdle}, "The {block} at {pos} gets {update}, and finds nothing to do."},
    {{BlockUpdate}, "The {block} at {pos} gets {update}."},
    {{BlockTick, isIdle}, "The scheduled tick of the {block} at {pos} fires, and finds nothing to do."},
    {{BlockTick}, "The tick that the {block} at {pos} scheduled is due, so it leaves the queue and fires."},
    {{RandomTick, isIdle}, "The {block} at {pos} gets a random tick, and finds nothing to do."},
    {{RandomTick}, "The {block} at {pos} gets a random tick."},
    {{Draw}, "Chance decides that {outcome} ({odds})."},
    {{Drop}, "At {pos}, {stack} is dropped."},
    {{Schedule}, "The {block} at {pos} schedules a block tick {delay} from now."},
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
