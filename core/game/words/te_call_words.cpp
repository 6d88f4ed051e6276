// The calls of the TE interface.
#include "core/game/shared_reasons.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

namespace tickscope {
namespace te_call_words {
namespace {

using enum StepKind;
constexpr VersionFlag seesPostponed = &VersionRules::lookupSeesPostponed;
constexpr VersionFlag repairsByHook = &VersionRules::repairsByOnAdded;
constexpr VersionFlag checksNull = &VersionRules::checksForNullTe;
constexpr VersionFlag unpostpones = &VersionRules::removalUnpostpones;
constexpr VersionFlag hasLids = &VersionRules::chestsHaveLids;

const Rules rules{
    {{GetBlockTe},
     "get-block-te",
     {{"if above the world: answer null", {Itself{}, isInLoadedChunk}, {&VersionRules::lookupChecksHeight}},
      {"te = get-chunk-block-te", {GetChunkBlockTe}},
      {"if te is null:", {}, {seesPostponed}},
      {"  te = a valid postponed TE there", {FindPostponed}, {seesPostponed}},
      {"answer te", {Itself{}}}}},
    {{SetBlockTe},
     "set-block-te",
     {{"if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}},
      {"if te is null: stop", {Itself{}, isNullTe}, {checksNull}},
      {"if te is invalid: stop", {Itself{}}},
      {"if postponing:"},
      {"  give te its position, but no world"},
      {"  add it to the postponed list", {PostponedAdd}},
      {"else:"},
      {"  add it to the loaded list", {LoadedAdd}},
      {"  set-chunk-block-te(te)", {SetChunkBlockTe}}}},
    {{RemoveBlockTe},
     "remove-block-te",
     {{"te = get-block-te", {GetBlockTe, noReason}},
      {"if te was found and postponing:"},
      {"  a chest looks up the chests beside it", {GetBlockTe, Crash::NullPointer, Crash::ClassCast}, {hasLids}},
      {"  invalidate te", {Invalidate}},
      {"  take it off the postponed list", {PostponedRemove, isPostponing}, {unpostpones}},
      {"else:"},
      {"  if te was found:"},
      {"    take it off the postponed list", {PostponedRemove}, {unpostpones}},
      {"    remove it from the loaded list", {LoadedRemove}},
      {"  remove-chunk-block-te", {RemoveChunkBlockTe}}}},
    {{GetChunkBlockTe},
     "get-chunk-block-te",
     {{"te = the chunk map's TE there"},
      {"if te is null:"},
      {"  read the block there", {Crash::IndexOutOfBounds}},
      {"  if it is no container: answer null", {Itself{}, isNullTe}},
      {"  run the block's on-added", {OnAdded}, {repairsByHook}},
      {"  make the block's default TE", {NewTe}, {Without{repairsByHook}}},
      {"  set-block-te with it", {SetBlockTe}, {Without{repairsByHook}}},
      {"  te = the chunk map's TE there"},
      {"if te is invalid:"},
      {"  remove it from the chunk map", {MapRemove}},
      {"  answer null"},
      {"answer te", {Itself{}}}}},
    {{SetChunkBlockTe},
     "set-chunk-block-te",
     {{"give te its world and position"},
      {"read the block there", {Crash::IndexOutOfBounds}},
      {"if it is no container: stop", {Itself{}}},
      {"validate te", {Validate}},
      {"put te in the chunk map, over any other", {MapPut}}}},
    {{RemoveChunkBlockTe},
     "remove-chunk-block-te",
     {{"te = the chunk map's TE there"},
      {"if te is null: stop", {Itself{}}},
      {"remove it from the chunk map", {MapRemove}},
      {"a chest looks up the chests beside it", {GetBlockTe, Crash::NullPointer, Crash::ClassCast}, {hasLids}},
      {"invalidate te", {Invalidate}}}},
};

const Phrases phrases{
    {{GetBlockTe, Within(RemoveBlockTe)},
     "To remove the TE at {pos}, the world must first find it. It uses a normal lookup, which can itself make or drop "
     "a TE."},
    {{GetBlockTe, Within(BlockEvent)}, "In {version} {^actor} looks up its TE at {pos}, to pass the event on to it."},
    {{GetBlockTe, Within(ActionKind::Use)}, "{^actor} looks up its TE at {pos}, which holds the items to show."},
    {{GetBlockTe, Within(Action)},
     "The world looks up which TE belongs to {pos}. A lookup can also change things: it can make a missing TE, or drop "
     "an invalid one."},
    {{GetChunkBlockTe, recheckingNewContainer}, "In {version} the game checks that the new block has its TE. {found}."},
    {{GetChunkBlockTe, recheckingOldContainer},
     "In {version} the game looks up the old block's TE once more. {found}."},
    {{GetChunkBlockTe, Within(SetMeta)}, "In {version} a change of metadata looks up the TE. {found}."},
    {{GetChunkBlockTe, isIdle, isNullTe, hasPostponedTe, Without{&VersionRules::lookupSeesPostponed}},
     "{found}. {waiting} is postponed, but {version} does not search that list."},
    {{GetChunkBlockTe}, "{found}."},
    {{SetBlockTe, postingSpareTe, isNot<isAtCallersPosition>},
     "The extra TE {te} is added at {pos} by mistake, and not at {^pos}: {version} counts its x and z from the corner "
     "of the chunk."},
    {{SetBlockTe, postingSpareTe}, "The game asks the world to add the extra TE {te} at {pos}."},
    {{SetBlockTe, repairingContainer},
     "The lookup asks the world to add {te}, so that the {block} at {pos} has a TE again."},
    {{SetBlockTe, Within(Action)},
     "The world is asked to add {te} at {pos}. It does not check which block is there, or whether that block has a TE "
     "already."},
    {{RemoveBlockTe, Within(OnRemoved)},
     "{^actor} is being removed, so it asks the world to remove its TE at {pos} too."},
    {{RemoveBlockTe, Within(Action)},
     "The world is asked to remove the TE at {pos}. It will remove whichever TE a lookup finds there."},
    {{SetChunkBlockTe, isIdle},
     "The chunk links {te} to the world, but does not put it in the chunk map: the block at {pos} is {block}, which "
     "needs no TE."},
    {{SetChunkBlockTe, isContainer},
     "The chunk links {te} to the world and gives it the position {pos}. The {block} there needs a TE, so {te} can go "
     "in the chunk map."},
    {{SetChunkBlockTe},
     "The chunk links {te} to the world and gives it the position {pos}. Then it checks which block is there."},
    {{RemoveChunkBlockTe, sweeping, isIdle},
     "The loop also clears the position of {<te} in the chunk map, but the map has no TE at {pos}."},
    {{RemoveChunkBlockTe, sweeping, hasLiveMappedTe},
     "The loop also clears the position of {<te} in the chunk map. But {pos} now belongs to another, valid TE, "
     "{mapped}, and the loop does not check that."},
    {{RemoveChunkBlockTe, sweeping},
     "The loop also clears the position of {<te} in the chunk map, and finds {mapped} there."},
    {{RemoveChunkBlockTe, isIdle, followsNullAnswer},
     "The lookup found no TE, but the world still asks the chunk to clear {pos}. The chunk map has nothing there."},
    {{RemoveChunkBlockTe, isIdle},
     "The chunk is asked to remove the TE at {pos} from the chunk map, but there is none."},
    {{RemoveChunkBlockTe}, "The chunk is asked to remove the TE at {pos} from the chunk map. That is {mapped}."},
};

/// What the chunk's lookup sees in its map.
const Phrases found{
    {{isIdle, isNullTe}, "The chunk answers null (no TE): the block at {pos}, {block}, needs no TE and has none"},
    {{isIdle}, "The chunk map holds {te} at {pos}, so that is the answer"},
    {{hasMappedTe}, "The chunk map holds {mapped} at {pos}, but it is invalid"},
    {{isContainer, hasPostponedTe}, "The chunk sees no TE for the {block} at {pos}, as {waiting} is only postponed"},
    {{isContainer}, "The chunk map has no TE at {pos}, although the {block} there needs one"},
    {{}, "The chunk map has no TE at {pos}, so the chunk reads the block there"},
};

const Blanks blanks{{"found", [](const StepScene& scene) { return phraseFor(found, scene); }}};

} // namespace
} // namespace te_call_words

Words teCallWords() {
    return {te_call_words::rules, te_call_words::phrases, te_call_words::blanks};
}

} // namespace tickscope
