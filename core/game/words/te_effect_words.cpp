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
     "In {version} a lookup repairs a container by making its default TE: the empty {type} TE {te}."},
    {{NewTe, postingSpareTe, ofCaller<hasPostponedTe>},
     "The chunk answered null, as it cannot see postponed TEs, so set-block makes a spare: the empty {type} TE {te}."},
    {{NewTe, postingSpareTe}, "The chunk answered null, so set-block makes a spare: the empty {type} TE {te}."},
    {{NewTe, Within(ActionKind::LoadChunk)},
     "The {type} TE {te} is read from the chunk's save: a new object with the old one's data."},
    {{NewTe, Within(Action)},
     "The scenario makes the {type} TE {te}. Like every new TE it starts at 0,0,0, with no world."},
    {{LoadedAdd, isWhatIf},
     "What if, not the game: with postponing off, {te} goes straight into the loaded list while the loop is walking "
     "it."},
    {{LoadedAdd, isLoadedTwice},
     "{te} is in the loaded list already, but set-block-te does not check: it adds another entry, and each entry gets "
     "a tick."},
    {{LoadedAdd, Within(Phase::AddPostponed)},
     "{te} joins the end of the loaded list, so the next TE phase visits it."},
    {{LoadedAdd, Within(ActionKind::LoadChunk)},
     "{te} joins the end of the loaded list, like every TE in the loaded chunk's map."},
    {{LoadedAdd},
     "{te} joins the end of the loaded list at once: the TE phase is not running, so nothing is postponed."},
    {{LoadedRemove, sweeping},
     "{te} is invalid, so the loop sweeps it out of the loaded list. While the loop runs, only the loop itself may "
     "change that list."},
    {{LoadedRemove, Within(Phase::DropUnloaded)},
     "{te} leaves the loaded list, because its chunk queued it when it was unloaded."},
    {{LoadedRemove, isWhatIf},
     "What if, not the game: with postponing off, {te} is taken out of the loaded list while the loop is walking it."},
    {{LoadedRemove}, "{te} leaves the loaded list at once: the TE phase is not running, so no loop is walking it."},
    {{PostponedAdd, Within(ActionKind::LoadChunk)},
     "{te} is postponed, as the TE phase is running. Its chunk has mapped it already, so only its place in the loaded "
     "list must wait."},
    {{PostponedAdd, isLoadedTe},
     "{te} is postponed like any TE that is set during the TE phase, although it never left the loaded list."},
    {{PostponedAdd, lacksWorld, seesPostponed},
     "{te} is postponed: the TE phase is running, so it has no world until the phase ends. In {version} a lookup that "
     "the chunk cannot answer may still find it."},
    {{PostponedAdd, lacksWorld},
     "{te} is postponed: the TE phase is running, so it has no world until the phase ends, and in {version} no lookup "
     "can find it."},
    {{PostponedAdd},
     "{te} is postponed: the TE phase is running, so it cannot join the loaded list until the phase ends."},
    {{PostponedRemove},
     "In {version} removing a TE also takes it off the postponed list, so that entry of {te} is gone."},
    {{FindPostponed, lacksWorld},
     "The chunk had no answer, so {version} searches the postponed list. It finds {te} for {pos}, and hands it out "
     "with no world yet."},
    {{FindPostponed}, "The chunk had no answer, so {version} searches the postponed list, and finds {te} for {pos}."},
    {{TakePostponed, isInvalid}, "{te} was invalidated while it waited in the postponed list, so it is not added."},
    {{TakePostponed, isLoadedTe},
     "{te} is next in the postponed list. It is in the loaded list already, so it gets no second entry, but it still "
     "goes to its chunk."},
    {{TakePostponed},
     "{te} is next in the postponed list. It is still valid, so it is added, whatever stands at {pos} by now."},
    {{ClearPostponed}, "The postponed list ({cleared}) has been worked through, and is cleared."},
    {{MapPut, mapsAgain}, "{te} is put in the chunk map at {pos}, where it is already, so nothing changes."},
    {{MapPut, displacesInvalidTe}, "{te} takes the place of the invalid {displaced} in the chunk map at {pos}."},
    {{MapPut, displacesWaitingTe},
     "{te} pushes {displaced} out of the chunk map at {pos}, for now: {displaced} is still to come in the postponed "
     "list."},
    {{MapPut, displacesLoadedTe},
     "{te} pushes {displaced} out of the chunk map at {pos}. Nothing invalidates {displaced}, so it stays in the "
     "loaded list: an orphan that no lookup finds."},
    {{MapPut, displacesTe},
     "{te} pushes {displaced} out of the chunk map at {pos}. {displaced} is not in the loaded list, so it is lost."},
    {{MapPut}, "{te} goes into the chunk map at {pos}, which is where lookups find it."},
    {{MapRemove, droppingInvalidTe},
     "The lookup takes the invalid {te} out of the chunk map, and the chunk answers null without a repair."},
    {{MapRemove, Within(sweeping), isNot<isInvalid>},
     "The live TE {te} is taken out of the chunk map, only because it has the same position as the dead {^<te}."},
    {{MapRemove}, "{te} is taken out of the chunk map at {pos}."},
    {{Invalidate, Within(RemoveBlockTe), isLoadedTe},
     "{te} is only marked invalid, because the loop is walking the loaded list. It is swept out if it is still invalid "
     "when the loop next checks it."},
    {{Invalidate, Within(RemoveBlockTe)},
     "{te} is marked invalid, which is how a TE is removed while the TE phase is running."},
    {{Invalidate, Within(sweeping)},
     "{te} is marked invalid, as is any TE that the chunk removes, so the sweep has killed a live TE."},
    {{Invalidate, Within(RemoveChunkBlockTe)},
     "{te} is marked invalid, as is any TE that the chunk removes from its map."},
    {{Invalidate, Within(ActionKind::UnloadChunk)},
     "In {version} an unloading chunk marks {te} invalid, and leaves it to the TE phase to sweep it out of the loaded "
     "list."},
    {{Validate}, "{te} is marked valid again, as is any TE that the chunk puts in its map."},
    {{QueueUnload},
     "In {version} an unloading chunk only queues {te}. It stays valid, and in the loaded list, until the next "
     "drop-unloaded."},
    {{SkipCause::Invalid}, "The loop reaches {te} and does not tick it, because it is invalid."},
    {{SkipCause::NoWorld},
     "The loop reaches {te}, which has no world, so {version} does not tick it. It stays in the list."},
    {{SkipCause::NotLoaded}, "The loop reaches {te}, but {pos} is not loaded, so {version} does not tick it."},
    {{TickTe}, "The loop ticks {ticked}, as it does every valid TE, although this type does nothing in {version}."},
};

} // namespace
} // namespace te_effect_words

Words teEffectWords() {
    return {.phrases = te_effect_words::phrases};
}

} // namespace tickscope
