#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/rules.h"

namespace tickscope::explain {

Rules pistonRules() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    constexpr VersionFlag sharesDeafness = &VersionRules::pistonsShareDeafness;
    constexpr VersionFlag refusesContainers = &VersionRules::pistonsRefuseContainers;
    constexpr VersionFlag placesFirst = &VersionRules::pullPlacesFirst;
    constexpr VersionFlag needsWorld = &VersionRules::finishMoveNeedsWorld;
    static constexpr RuleLine deafenAll{"make all pistons deaf", {}, {sharesDeafness}};
    static constexpr RuleLine deafenKind{"make pistons of this kind deaf", {}, {Without{sharesDeafness}}};
    static constexpr RuleLine checkFacing{"if the facing is 6 or 7: crash", {Crash::IndexOutOfBounds}};
    static constexpr RuleLine removeTe{"remove-block-te at its position", {RemoveBlockTe}};
    static constexpr RuleLine invalidate{"invalidate itself", {Invalidate}};
    static constexpr RuleLine ifStillMoving{"if a moving block is there:"};
    static constexpr RuleLine land{"  set the carried block, with updates", {LandCarriedBlock}};
    static const Rules rules{
        {{OnAdded, BlockUpdate, Piston, StickyPiston, PistonHead, isNot<isNewHead>},
         "{hook}: {block}",
         {{"if its own facing is 6 or 7: crash", {Crash::IndexOutOfBounds, isAtCallersPosition}, {PistonHead}},
          {"if no piston is behind: vanish", {PopOff}, {PistonHead}},
          {"else, as that piston:", {}, {PistonHead}},
          {"if get-block-te finds a TE: stop", {GetBlockTe, None}, {OnAdded}},
          {"if pistons are deaf: stop", {Itself{}, meetsDeafPiston}, {sharesDeafness}},
          {"if pistons of its kind are deaf: stop",
           {Itself{}, meetsDeafPiston},
           {BlockUpdate, Without{sharesDeafness}}},
          {"check for power, also in the cell above", {Itself{}}},
          {"if powered and retracted:", {Crash::IndexOutOfBounds}},
          {"  check up to 12 blocks: no TE allowed", {CheckPushPath}, {Without{refusesContainers}}},
          {"  check up to 12 blocks: no containers", {}, {refusesContainers}},
          {"  if they can move: set the extended bit", {SetMeta, StartExtending}},
          {"    and send the event to extend", {BlockEvent, StartExtending}},
          {"if unpowered and extended:"},
          {"  clear the extended bit", {SetMeta, StartRetracting}},
          {"  send the event to retract", {BlockEvent, StartRetracting}}}},
        {{BlockEvent, Piston, StickyPiston, isExtendEvent},
         "block-event: extend",
         {deafenAll,
          deafenKind,
          checkFacing,
          {"check the blocks again: no TE allowed", {CheckPushPath}, {Without{refusesContainers}}},
          {"check the blocks again: no containers", {}, {refusesContainers}},
          {"if they can move:"},
          {"  break what gives way at the far end", {BreakBlockInPath}},
          {"  from the far end back to the head:"},
          {"    set a moving block where it is going", {SetBlock}},
          {"    te = a piston TE that carries it", {NewTe}},
          {"    set-block-te(te)", {SetBlockTe}},
          {"  set the extended bit, with updates", {ConfirmExtension}},
          {"else: clear the extended bit", {CancelExtension}, {&VersionRules::failedPushRetracts}},
          {"let pistons hear again"}}},
        {{BlockEvent, Piston, StickyPiston},
         "block-event: retract",
         {deafenAll,
          deafenKind,
          checkFacing,
          {"if get-block-te in front is a piston TE:", {GetBlockTe, FinishHead}},
          {"  finish its move", {FinishHead}},
          {"become a moving block, with a new TE", {ReplacePistonBody}},
          {"if the block two ahead is moving away:", {GetBlockTe, FinishPushedBlock}, {StickyPiston}},
          {"  finish its move, and leave it there", {FinishPushedBlock}, {StickyPiston}},
          {"else if it can move and has no TE:", {CheckPull}, {StickyPiston, Without{refusesContainers}}},
          {"else if it can move and is no container:", {}, {StickyPiston, refusesContainers}},
          {"  clear its cell; pistons hear that", {ClearPulledCell}, {StickyPiston, Without{placesFirst}}},
          {"  set it moving in front, with a new TE", {PullBlock}, {StickyPiston}},
          {"  clear its cell; pistons hear that", {ClearPulledCell}, {StickyPiston, placesFirst}},
          {"else: clear the head; pistons hear that", {RemoveHead}, {StickyPiston}},
          {"clear the head; pistons hear that", {RemoveHead}, {Piston}},
          {"let pistons hear again"}}},
        {{OnRemoved, PistonHead},
         "on-removed: piston head",
         {checkFacing,
          {"if an extended piston is behind:", {Itself{}}},
          {"  drop it as an item", {Drop}},
          {"  set it to air, with updates", {BreakPistonBody}}}},

        {{TeType::Piston},
         "tick: piston TE",
         {{"if progress is below 100%:"},
          {"  add 50%", {Itself{}}},
          {"  push entities in its world, and stop", {Crash::NullPointer, isNot<ofCaller<hasArrived>>}},
          {"if it has no world: crash", {Crash::NullPointer}},
          removeTe,
          invalidate,
          ifStillMoving,
          land}},
        {{FinishMove},
         "finish-move",
         {{"if it is finishing already: stop", {Itself{}, hasArrived}},
          {"if it has no world: stop", {Itself{}}, {needsWorld}},
          {"progress = 100%"},
          {"if it has no world: crash", {Crash::NullPointer}, {Without{needsWorld}}},
          removeTe,
          invalidate,
          ifStillMoving,
          land}},
        {{OnAdded, MovingBlock}, "on-added: moving block", {{"make no TE: the piston does that", {Itself{}}}}},
        {{OnRemoved, MovingBlock},
         "on-removed: moving block",
         {{"te = get-block-te", {GetBlockTe}},
          {"if te is a piston TE: finish its move", {FinishMove}},
          {"else: remove-block-te", {RemoveBlockTe}}}},
        {{BlockUpdate, MovingBlock},
         "block-update: moving block",
         {{"get-block-te", {GetBlockTe}}, {"do nothing with the answer"}}},
        {{ActionKind::Use, MovingBlock},
         "use: moving block",
         {{"if get-block-te is null:", {GetBlockTe}},
          {"  set the cell to air, with updates", {SetBlock, MarkDirty, BlockUpdate}}}},
    };
    return rules;
}

} // namespace tickscope::explain
