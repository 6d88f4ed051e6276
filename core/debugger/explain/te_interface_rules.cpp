#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/rules.h"

namespace tickscope::explain {

Rules teInterfaceRules() {
    using enum StepKind;
    using enum Reason;
    constexpr VersionFlag seesPostponed = &VersionRules::lookupSeesPostponed;
    constexpr VersionFlag repairsByHook = &VersionRules::repairsByOnAdded;
    constexpr VersionFlag checksNull = &VersionRules::checksForNullTe;
    constexpr VersionFlag unpostpones = &VersionRules::removalUnpostpones;
    constexpr VersionFlag hasLids = &VersionRules::chestsHaveLids;
    static const Rules rules{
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
         {{"te = get-block-te", {GetBlockTe, None}},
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
    return rules;
}

} // namespace tickscope::explain
