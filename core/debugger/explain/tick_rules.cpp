#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/rules.h"

namespace tickscope::explain {

Rules tickRules() {
    using enum StepKind;
    using enum Reason;
    constexpr VersionFlag queues = &VersionRules::queuesUnloadedTes;
    constexpr VersionFlag rechecks = &VersionRules::rechecksContainers;
    constexpr VersionFlag postsLocally = &VersionRules::postsSpareAtLocalPosition;
    constexpr VersionFlag needsWorld = &VersionRules::tickNeedsWorld;
    constexpr VersionFlag savesTicks = &VersionRules::savesBlockTicks;
    static const Rules rules{
        {{TickStart, isSetUpTick}, "tick 0", {
            {"start from the scenario's blocks", {TickStart}},
            {"run the player's actions", {Phase::Player}},
            {"end the tick", {TickEnd}}}},
        {{TickStart}, "tick", {
            {"start the tick", {TickStart}},
            {"run the block ticks that are due", {Phase::BlockTicks}, {isServerOrder}},
            {"the TE phase:"},
            {"  tick the loaded TEs", {Phase::TickTes}},
            {"  drop the TEs of unloaded chunks", {Phase::DropUnloaded}, {queues}},
            {"  add the postponed TEs", {Phase::AddPostponed}},
            {"run the block ticks that are due", {Phase::BlockTicks}, {isNot<isServerOrder>}},
            {"run the player's actions", {Phase::Player}},
            {"end the tick", {TickEnd}}}},
        {{Phase::BlockTicks}, "block-ticks", {
            {"for each due tick, up to 1,000:"},
            {"  take it off the queue"},
            {"  if a chunk nearby is unloaded: skip it", {SkipBlockTick, isNearUnloadedChunk}},
            {"  if its block is gone: skip it", {SkipBlockTick}},
            {"  run the block's tick", {BlockTick}}}},
        {{Phase::TickTes}, "tick-tes", {
            {"postponing = on", {}, {isNot<isWhatIf>}},
            {"postponing stays off (not the game)", {}, {isWhatIf}},
            {"for each te in the loaded list:"},
            {"  if the list has changed: crash", {Crash::ConcurrentModification}, {isWhatIf}},
            {"  if te is invalid: no tick", {SkipCause::Invalid}},
            {"  else if it has no world: no tick", {SkipCause::NoWorld}, {needsWorld}},
            {"  else if its cell is unloaded: no tick", {SkipCause::NotLoaded}, {&VersionRules::tickNeedsLoadedPosition}},
            {"  else: tick te", {TickTe}},
            {"  if te is invalid now:"},
            {"    remove it from the loaded list", {LoadedRemove}},
            {"    remove-chunk-block-te at its position", {RemoveChunkBlockTe}},
            {"postponing = off"}}},
        {{Phase::DropUnloaded}, "drop-unloaded", {
            {"for each te in the loaded list:", {}, {queues}},
            {"  if an unloading chunk queued it:", {}, {queues}},
            {"    remove it from the loaded list", {LoadedRemove}, {queues}},
            {"clear the queue", {}, {queues}}}},
        {{Phase::AddPostponed}, "add-postponed", {
            {"for each te in the postponed list:", {TakePostponed, isNot<isInvalid>}},
            {"  if te is invalid: skip it", {TakePostponed}},
            {"  if it is not in the loaded list:"},
            {"    add it to the loaded list", {LoadedAdd}},
            {"  set-chunk-block-te at its position", {SetChunkBlockTe}},
            {"  mark its cell for clients", {MarkDirty}},
            {"clear the postponed list", {ClearPostponed}}}},
        {{Phase::Player}, "player", {{"for each of this tick's actions:"}, {"  run it", {Action}}}},

        {{ActionKind::SetBlock, ActionKind::BreakBlock}, "action: set a block", {
            {"set-block", {SetBlock}},
            {"if that changed the cell:"},
            {"  mark it for clients", {MarkDirty}},
            {"  update its six neighbours", {BlockUpdate}}}},
        {{ActionKind::SetBlockRaw}, "action: set a block without updates", {{"set-block", {SetBlock}}}},
        {{ActionKind::SetMeta}, "action: set metadata", {
            {"set-meta", {SetMeta}},
            {"if that changed nothing: stop", {}, {&VersionRules::ignoresUnchangedMeta}},
            {"if the block asks for it:"},
            {"  mark the cell for clients", {MarkDirty}},
            {"update its six neighbours", {BlockUpdate}}}},
        {{ActionKind::UpdateNeighbours}, "action: update the neighbours", {
            {"for west, east, down, up, north, south:"},
            {"  if a block is there: update it", {BlockUpdate}}}},
        {{ActionKind::GetTe}, "action: get a TE", {{"get-block-te", {GetBlockTe}}}},
        {{ActionKind::RemoveTe}, "action: remove a TE", {{"remove-block-te", {RemoveBlockTe}}}},
        {{ActionKind::SetTe}, "action: set a TE", {{"te = a new TE, or null", {NewTe}}, {"set-block-te(te)", {SetBlockTe}}}},
        {{ActionKind::SetSlot}, "action: set a slot", {
            {"te = get-block-te", {GetBlockTe}},
            {"if te has that slot: put the stack in"}}},
        {{ActionKind::UnloadChunk}, "action: unload a chunk", {
            {"for each te in the chunk map:", {Unmodelled}},
            {"  invalidate te", {Invalidate}, {Without{queues}}},
            {"  queue te for drop-unloaded", {QueueUnload}, {queues}},
            {"save the blocks and the mapped TEs"},
            {"save the pending block ticks", {}, {savesTicks}}}},
        {{ActionKind::LoadChunk}, "action: load a chunk", {
            {"for each saved TE:"},
            {"  te = a new TE with its data", {NewTe}},
            {"  set-chunk-block-te(te)", {SetChunkBlockTe}},
            {"schedule the saved block ticks", {Schedule}, {savesTicks}},
            {"for each te in the chunk map:", {Unmodelled}},
            {"  if postponing: postpone te", {PostponedAdd}},
            {"  else: add it to the loaded list", {LoadedAdd}}}},

        {{SetBlock}, "set-block", {
            {"if the cell holds that already: stop", {Itself{}}},
            {"store the new id"},
            {"run the old block's on-removed", {OnRemoved}},
            {"if that changed the id: stop", {}, {&VersionRules::setBlockStopsIfReplaced}},
            {"store the new metadata", {StoreMeta}},
            {"run the new block's on-added", {OnAdded}},
            {"if the new block is a container:", {}, {rechecks}},
            {"  if get-chunk-block-te is null:", {RecheckNewContainer}, {rechecks}},
            {"    spare = the block's default TE", {NewTe}, {rechecks}},
            {"    set-block-te(spare) at local x, z", {SetBlockTe}, {postsLocally}},
            {"    set-block-te(spare)", {SetBlockTe}, {rechecks, Without{postsLocally}}},
            {"else if air replaced a container:", {}, {rechecks}},
            {"  get-chunk-block-te once more", {RecheckOldContainer}, {rechecks}}}},
        {{SetMeta}, "set-meta", {
            {"if the cell has that already: stop", {}, {&VersionRules::ignoresUnchangedMeta}},
            {"store the metadata"},
            {"if the block is a container:", {}, {rechecks}},
            {"  te = get-chunk-block-te", {GetChunkBlockTe}, {rechecks}},
            {"  make te forget its surroundings", {}, {rechecks}}}},
    };
    return rules;
}

} // namespace tickscope::explain
