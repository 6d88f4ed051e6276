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
     "To remove a TE the world must find it first, so it makes an ordinary lookup at {pos}, side effects and all."},
    {{GetBlockTe, Within(BlockEvent)}, "In {version} {^actor} looks up its TE at {pos}, to pass the event on to it."},
    {{GetBlockTe, Within(ActionKind::Use)}, "{^actor} looks up its TE at {pos}, which holds the items to show."},
    {{GetBlockTe, Within(Action)},
     "The world looks up the TE at {pos}. That is more than a read: a lookup can repair a container, or unmap a dead "
     "TE."},
    {{GetChunkBlockTe, recheckingNewContainer},
     "In {version} set-block checks that a new container has a TE. {found}."},
    {{GetChunkBlockTe, recheckingOldContainer},
     "In {version} set-block looks a removed container's TE up once more. {found}."},
    {{GetChunkBlockTe, Within(SetMeta)}, "In {version} set-meta looks up a container's TE. {found}."},
    {{GetChunkBlockTe, isIdle, isNullTe, hasPostponedTe, Without{&VersionRules::lookupSeesPostponed}},
     "{found}. {waiting} is postponed, but {version} does not search that list."},
    {{GetChunkBlockTe}, "{found}."},
    {{SetBlockTe, postingSpareTe, isNot<isAtCallersPosition>},
     "Set-block hands the spare {te} to the world for {pos}, not {^pos}: {version} passes x and z as counted within "
     "the chunk."},
    {{SetBlockTe, postingSpareTe}, "Set-block hands the spare {te} to the world, for {pos}."},
    {{SetBlockTe, repairingContainer}, "The lookup hands {te} to the world, to repair the {block} at {pos}."},
    {{SetBlockTe, Within(Action)},
     "The world is handed {te} for {pos}. Set-block-te checks neither the block there nor whether it has a TE "
     "already."},
    {{RemoveBlockTe, Within(OnRemoved)},
     "Like any container that is removed, {^actor} asks the world to remove the TE at {pos}."},
    {{RemoveBlockTe, Within(Action)}, "The world is asked to remove the TE at {pos}, whichever a lookup finds there."},
    {{SetChunkBlockTe, isIdle},
     "The chunk gives {te} its world, but does not map it: {pos} holds {block}, which is no container."},
    {{SetChunkBlockTe, isContainer},
     "The chunk gives {te} its world and its position, {pos}. The {block} there is a container, so the chunk map may "
     "hold it."},
    {{SetChunkBlockTe}, "The chunk gives {te} its world and its position, {pos}, and then reads the block there."},
    {{RemoveChunkBlockTe, sweeping, isIdle},
     "The sweep also clears {<te}'s position in the chunk map, but nothing is mapped at {pos}."},
    {{RemoveChunkBlockTe, sweeping, hasLiveMappedTe},
     "The sweep also clears {<te}'s position in the chunk map. It goes by position alone, and {pos} now belongs to the "
     "live TE {mapped}."},
    {{RemoveChunkBlockTe, sweeping},
     "The sweep also clears {<te}'s position in the chunk map, where it finds {mapped}."},
    {{RemoveChunkBlockTe, isIdle, followsNullAnswer},
     "The lookup answered null, yet remove-block-te still asks the chunk to clear {pos}. Nothing is mapped there."},
    {{RemoveChunkBlockTe, isIdle}, "The chunk is asked to clear {pos} in its map, but nothing is mapped there."},
    {{RemoveChunkBlockTe}, "The chunk is asked to clear {pos} in its map, where it holds {mapped}."},
};

/// What the chunk's lookup sees in its map.
const Phrases found{
    {{isIdle, isNullTe}, "The chunk answers null: it maps no TE at {pos}, where the block, {block}, is no container"},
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
