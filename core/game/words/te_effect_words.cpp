// What happens to a TE, to the lists and to the chunk map.
#include "core/game/shared_reasons.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

namespace tickscope {
namespace te_effect_words {
namespace {

using enum StepKind;
constexpr VersionFlag seesPostponed = &VersionRules::lookupSeesPostponed;

const Phrases phrases{
    {{NewTe, repairingContainer},
     "The block needs a TE and has none, so in {version} the lookup makes a new, empty one: the {type} TE {te}."},
    {{NewTe, postingSpareTe, ofCaller<hasPostponedTe>},
     "The check found no TE, because it does not search the postponed list. So the game makes an extra one: the empty "
     "{type} TE {te}."},
    {{NewTe, postingSpareTe}, "The check found no TE, so the game makes an extra one: the empty {type} TE {te}."},
    {{NewTe, Within(ActionKind::LoadChunk)},
     "The {type} TE {te} is made from the chunk's saved data. It is a new TE, with the same contents as the old one."},
    {{NewTe, Within(Action)},
     "The scenario makes the {type} TE {te}. Like every new TE, it has the position 0,0,0 and no link to the world "
     "yet."},
    {{LoadedAdd, isWhatIf},
     "The real game never does this. Here postponing is off, so {te} is added to the loaded list while the loop is "
     "still going "
     "through that list."},
    {{LoadedAdd, isLoadedTwice},
     "{te} is in the loaded list already, but the world does not check that and adds it again. It will tick once for "
     "each entry."},
    {{LoadedAdd, Within(Phase::AddPostponed)},
     "{te} joins the end of the loaded list, so it gets a turn in the next TE phase."},
    {{LoadedAdd, Within(ActionKind::LoadChunk)},
     "{te} joins the end of the loaded list, like every TE of the chunk that has just loaded."},
    {{LoadedAdd},
     "{te} joins the end of the loaded list at once. The TE phase is not running, so it does not have to wait."},
    {{LoadedRemove, sweeping},
     "{te} is invalid (marked as removed), so the loop takes it off the loaded list. While the loop runs, nothing else "
     "may change that list."},
    {{LoadedRemove, Within(Phase::DropUnloaded)}, "{te} leaves the loaded list, because its chunk has been unloaded."},
    {{LoadedRemove, isWhatIf},
     "The real game never does this. Here postponing is off, so {te} is taken off the loaded list while the loop is "
     "still going "
     "through that list."},
    {{LoadedRemove},
     "{te} leaves the loaded list at once. The TE phase is not running, so it is safe to change the list."},
    {{PostponedAdd, Within(ActionKind::LoadChunk)},
     "The TE phase is running, so {te} must wait in the postponed list before it can tick. It is in the chunk map "
     "already, so lookups find it."},
    {{PostponedAdd, isLoadedTe},
     "{te} goes to the postponed list, like any TE that is added during the TE phase, although it is still in the "
     "loaded list."},
    {{PostponedAdd, lacksWorld, seesPostponed},
     "{te} must wait in the postponed list until the TE phase ends. Until then it has no link to the world, but in "
     "{version} a lookup can find it."},
    {{PostponedAdd, lacksWorld},
     "{te} must wait in the postponed list until the TE phase ends. Until then it has no link to the world, and in "
     "{version} no lookup can find it."},
    {{PostponedAdd}, "{te} must wait in the postponed list. It can join the loaded list only when the TE phase ends."},
    {{PostponedRemove}, "In {version}, removing a TE also takes it off the postponed list. So {te} leaves that list."},
    {{FindPostponed, lacksWorld},
     "The chunk found no TE, so {version} also searches the postponed list. It finds {te} for {pos}, although {te} has "
     "no link to the world yet."},
    {{FindPostponed}, "The chunk found no TE, so {version} also searches the postponed list. It finds {te} for {pos}."},
    {{TakePostponed, isInvalid},
     "{te} was removed while it waited in the postponed list. It is invalid now, so it is not added."},
    {{TakePostponed, isLoadedTe},
     "{te} is next in the postponed list. It is in the loaded list already, so it is not added twice, but it is still "
     "passed to its chunk."},
    {{TakePostponed},
     "{te} is next in the postponed list. It is still valid, so the game adds it, without checking which block is at "
     "{pos} now."},
    {{ClearPostponed}, "The game has gone through the whole postponed list ({cleared}), and now empties it."},
    {{MapPut, mapsAgain}, "{te} is put in the chunk map at {pos}, where it is already, so nothing changes."},
    {{MapPut, displacesInvalidTe}, "{te} takes the place of the invalid {displaced} in the chunk map at {pos}."},
    {{MapPut, displacesWaitingTe},
     "{te} replaces {displaced} in the chunk map at {pos}. But {displaced} is still to come in the postponed list, so "
     "this may not last."},
    {{MapPut, displacesLoadedTe},
     "{te} replaces {displaced} in the chunk map at {pos}. {displaced} stays in the loaded list and is now an orphan: "
     "it still ticks, but no lookup finds it."},
    {{MapPut, displacesTe},
     "{te} replaces {displaced} in the chunk map at {pos}. {displaced} is not in the loaded list either, so it is "
     "lost."},
    {{MapPut}, "{te} goes into the chunk map at {pos}. From now on, a lookup there finds it."},
    {{MapRemove, droppingInvalidTe},
     "{te} is invalid, so the lookup takes it out of the chunk map. The chunk answers null (no TE), and makes no new "
     "TE this time."},
    {{MapRemove, Within(sweeping), isNot<isInvalid>},
     "The valid TE {te} is taken out of the chunk map by mistake, only because it has the same position as the invalid "
     "{^<te}."},
    {{MapRemove}, "{te} is taken out of the chunk map at {pos}."},
    {{Invalidate, Within(RemoveBlockTe), isLoadedTe},
     "The loaded list must not change now, so {te} is only marked invalid. The loop will take it off the list when it "
     "next checks it, if it is still invalid."},
    {{Invalidate, Within(RemoveBlockTe)},
     "{te} is marked invalid, which is how a TE is removed while the TE phase is running."},
    {{Invalidate, Within(sweeping)},
     "{te} is marked invalid, like any TE that the chunk removes. So the loop has destroyed a TE that was still in "
     "use."},
    {{Invalidate, Within(RemoveChunkBlockTe)},
     "{te} is marked invalid (removed), like any TE that the chunk takes out of its map."},
    {{Invalidate, Within(ActionKind::UnloadChunk)},
     "The chunk is unloading, so {version} marks {te} invalid. It stays in the loaded list until the TE phase clears "
     "it away."},
    {{Validate}, "{te} is marked valid again, like any TE that the chunk puts in its map."},
    {{QueueUnload},
     "The chunk is unloading, so {version} notes that {te} has to go. It stays valid, and in the loaded list, until "
     "the next drop-unloaded phase."},
    {{SkipCause::Invalid}, "The loop reaches {te}. It is invalid (marked as removed), so it gets no turn."},
    {{SkipCause::NoWorld},
     "The loop reaches {te}. It has no link to the world, so in {version} it gets no turn, but it stays in the list."},
    {{SkipCause::NotLoaded},
     "The loop reaches {te}. The chunk at {pos} is not loaded, so in {version} it gets no turn."},
    {{TickTe},
     "The loop gives {ticked} its turn. Every valid TE gets one, although this kind does nothing with it in "
     "{version}."},
};

} // namespace
} // namespace te_effect_words

Words teEffectWords() {
    return {.phrases = te_effect_words::phrases};
}

} // namespace tickscope
