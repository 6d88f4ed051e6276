// The tick, its phases, the scenario's actions, the chunk's setters and crashes.
#include "core/game/shared_reasons.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

namespace tickscope {
namespace tick_words {
namespace {

using enum StepKind;
constexpr VersionFlag queues = &VersionRules::queuesUnloadedTes;
constexpr VersionFlag rechecks = &VersionRules::rechecksContainers;
constexpr VersionFlag postsLocally = &VersionRules::postsSpareAtLocalPosition;
constexpr VersionFlag needsWorld = &VersionRules::tickNeedsWorld;
constexpr VersionFlag savesTicks = &VersionRules::savesBlockTicks;
constexpr VersionFlag onClient = &VersionRules::isClient;

bool hasClient(const StepScene& scene) {
    return scene.view.settings.client.has_value();
}

bool runsOnRemoved(const StepScene& scene) {
    return scene.rules.idSetterRunsOnRemoved;
}

bool runsOnAdded(const StepScene& scene) {
    return scene.rules.fullSetterRunsOnAdded;
}

bool hasUndoList(const StepScene& scene) {
    return hasClient(scene) && rulesOf(scene.view.settings.version, Side::Client).undoesLocalChanges;
}

constexpr RuleLine clientTick{"on the player's client:", {}, {hasClient}};
constexpr RuleLine clientTes{"  its own TE phase", {Phase::ClientTes}, {hasClient}};
constexpr RuleLine clientPackets{"  read the packets", {Phase::ClientPackets}, {hasClient}};
constexpr RuleLine clientUndo{"  count down the undo list", {Phase::ClientUndo}, {hasUndoList}};

const Rules rules{
    {{TickStart, isSetUpTick},
     "tick 0",
     {{"start from the scenario's blocks", {TickStart, Phase::SyncStart}},
      {"run the player's actions", {Phase::Player}},
      {"send the changes to clients", {Phase::Sync}},
      clientTick,
      clientTes,
      clientPackets,
      clientUndo,
      {"end the tick", {TickEnd}}}},
    {{TickStart},
     "tick",
     {{"start the tick", {TickStart, Phase::SyncStart}},
      {"run the block ticks that are due", {Phase::BlockTicks}, {isServerOrder}},
      {"tick the entities", {Phase::Entities}},
      {"the TE phase:"},
      {"  tick the loaded TEs", {Phase::TickTes}},
      {"  drop the TEs of unloaded chunks", {Phase::DropUnloaded}, {queues}},
      {"  add the postponed TEs", {Phase::AddPostponed}},
      {"run the block ticks that are due", {Phase::BlockTicks}, {isNot<isServerOrder>}},
      {"run the player's actions", {Phase::Player}},
      {"send the changes to clients", {Phase::Sync}},
      clientTick,
      clientTes,
      clientPackets,
      clientUndo,
      {"end the tick", {TickEnd}}}},
    {{Phase::BlockTicks},
     "block-ticks",
     {{"for each due tick, up to 1,000:"},
      {"  take it off the queue"},
      {"  if a chunk nearby is unloaded: skip it", {SkipBlockTick, isNearUnloadedChunk}},
      {"  if its block is gone: skip it", {SkipBlockTick}},
      {"  run the block's tick", {BlockTick}}}},
    {{Phase::TickTes},
     "tick-tes",
     {{"postponing = on", {}, {isNot<isWhatIf>}},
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
    {{Phase::DropUnloaded},
     "drop-unloaded",
     {{"for each te in the loaded list:", {}, {queues}},
      {"  if an unloading chunk queued it:", {}, {queues}},
      {"    remove it from the loaded list", {LoadedRemove}, {queues}},
      {"clear the queue", {}, {queues}}}},
    {{Phase::AddPostponed},
     "add-postponed",
     {{"for each te in the postponed list:", {TakePostponed, isNot<isInvalid>}},
      {"  if te is invalid: skip it", {TakePostponed}},
      {"  if it is not in the loaded list:"},
      {"    add it to the loaded list", {LoadedAdd}},
      {"  set-chunk-block-te at its position", {SetChunkBlockTe}},
      {"  mark its cell for clients", {MarkDirty}, {Without{onClient}}},
      {"clear the postponed list", {ClearPostponed}}}},
    {{Phase::Player},
     "player",
     {{"for each of this tick's actions:"}, {"  run it", {Action}}, {"  if a click throws: kick the player", {Kick}}}},
    {{ActionKind::SetBlock, ActionKind::BreakBlock},
     "action: set a block",
     {{"set-block", {SetBlock}},
      {"if that changed the cell:"},
      {"  mark it for clients", {MarkDirty}},
      {"  update its six neighbours", {BlockUpdate}}}},
    {{ActionKind::SetBlockRaw}, "action: set a block without updates", {{"set-block", {SetBlock}}}},
    {{ActionKind::SetMeta},
     "action: set metadata",
     {{"set-meta", {SetMeta}},
      {"if that changed nothing: stop", {}, {&VersionRules::ignoresUnchangedMeta}},
      {"if the block asks for it:"},
      {"  mark the cell for clients", {MarkDirty}},
      {"update its six neighbours", {BlockUpdate}}}},
    {{ActionKind::UpdateNeighbours},
     "action: update the neighbours",
     {{"for west, east, down, up, north, south:"}, {"  if a block is there: update it", {BlockUpdate}}}},
    {{ActionKind::GetTe}, "action: get a TE", {{"get-block-te", {GetBlockTe}}}},
    {{ActionKind::RemoveTe}, "action: remove a TE", {{"remove-block-te", {RemoveBlockTe}}}},
    {{ActionKind::SetTe},
     "action: set a TE",
     {{"te = a new TE, or null", {NewTe}}, {"set-block-te(te)", {SetBlockTe}}}},
    {{ActionKind::SetSlot},
     "action: set a slot",
     {{"te = get-block-te", {GetBlockTe}}, {"if te has that slot: put the stack in"}}},
    {{ActionKind::RandomTick},
     "action: a random tick",
     {{"if the block takes random ticks:", {Itself{}}}, {"  run its tick", {RandomTick}}}},
    {{ActionKind::Spawn},
     "action: add an entity",
     {{"if its chunk is loaded:", {Itself{}}}, {"  add it to the world", {Spawn}}}},
    {{ActionKind::UnloadChunk},
     "action: unload a chunk",
     {{"for each te in the chunk map:", {Unmodelled}},
      {"  invalidate te", {Invalidate}, {Without{queues}}},
      {"  queue te for drop-unloaded", {QueueUnload}, {queues}},
      {"mark its entities to leave the world"},
      {"save blocks, mapped TEs and entities"},
      {"save the pending block ticks", {}, {savesTicks}}}},
    {{ActionKind::LoadChunk},
     "action: load a chunk",
     {{"for each saved TE:"},
      {"  te = a new TE with its data", {NewTe}},
      {"  set-chunk-block-te(te)", {SetChunkBlockTe}},
      {"schedule the saved block ticks", {Schedule}, {savesTicks}},
      {"for each te in the chunk map:", {Unmodelled}},
      {"  if postponing: postpone te", {PostponedAdd}},
      {"  else: add it to the loaded list", {LoadedAdd}},
      {"add the saved entities, lowest first", {Spawn}}}},
    {{SetBlock},
     "set-block",
     {{"if the cell holds that already: stop", {Itself{}}},
      {"store the new id"},
      {"run the old block's on-removed", {OnRemoved}, {Without{onClient}}},
      {"if only the id is set: run on-removed", {OnRemoved}, {onClient, runsOnRemoved}},
      {"if it was a container: remove its TE", {removingReplacedTe}, {&VersionRules::setterRemovesTe}},
      {"if that changed the id: stop", {}, {&VersionRules::setBlockStopsIfReplaced}},
      {"store the new metadata", {StoreMeta}},
      {"run the new block's on-added", {OnAdded}, {Without{onClient}}},
      {"unless only the id is set: run on-added", {OnAdded}, {onClient, runsOnAdded}},
      {"if the new block is a container:", {}, {rechecks}},
      {"  if get-chunk-block-te is null:", {recheckingNewContainer}, {rechecks}},
      {"    spare = the block's default TE", {NewTe}, {rechecks}},
      {"    set-block-te(spare) at local x, z", {SetBlockTe}, {postsLocally}},
      {"    set-block-te(spare)", {SetBlockTe}, {rechecks, Without{postsLocally}}},
      {"else if air replaced a container:", {}, {rechecks}},
      {"  get-chunk-block-te once more", {recheckingOldContainer}, {rechecks}}}},
    {{SetMeta},
     "set-meta",
     {{"if the cell has that already: stop", {}, {&VersionRules::ignoresUnchangedMeta}},
      {"store the metadata"},
      {"if the block is a container:", {}, {rechecks}},
      {"  te = get-chunk-block-te", {GetChunkBlockTe}, {rechecks}},
      {"  make te forget its surroundings", {}, {rechecks}}}},
};

const Phrases phrases{
    {{TickStart, isSetUpTick},
     "Tick 0 is the set-up. The blocks stand as if just loaded from a save, with {loaded} in the loaded list. Only the "
     "scenario's actions run in this tick."},
    {{TickStart, isServerOrder},
     "Tick {tick} begins with {loaded} in the loaded list. On a server, waiting blocks such as repeaters act first, "
     "then entities, then TEs, then players."},
    {{TickStart},
     "Tick {tick} begins with {loaded} in the loaded list. In singleplayer, entities act first, then TEs, then waiting "
     "blocks such as repeaters, then the player."},
    {{TickEnd}, "Tick {tick} ends with {loaded} in the loaded list{strays}."},
    {{Phase::BlockTicks, isIdle},
     "A block such as a repeater can book a later turn, called a block tick. None is due now. Booked for later: "
     "{queued}."},
    {{Phase::BlockTicks},
     "Blocks such as repeaters now get the turns that they booked, called block ticks, earliest first. Booked: "
     "{queued}. Due now: {due}."},
    {{Phase::Entities, isIdle},
     "Entities, such as dropped items and falling sand, get their turn here, just before the TEs. This world has "
     "none."},
    {{Phase::Entities},
     "Entities, such as dropped items and falling sand, now get their turn, in the order in which they appeared. The "
     "world has {entities}."},
    {{Phase::TickTes, isWhatIf},
     "The real game never does this. Here the loop over the loaded list ({loaded}) starts with postponing off, so the "
     "list can "
     "change while the loop goes through it."},
    {{Phase::TickTes, isIdle},
     "The TE phase begins, in which each tile entity (TE) in the loaded list gets a turn. The list is empty, but "
     "postponing is on all the same."},
    {{Phase::TickTes},
     "The TE phase begins: a loop gives each tile entity in the loaded list ({loaded}) its turn. Postponing is on, so "
     "new TEs must wait until the loop ends."},
    {{Phase::DropUnloaded, isIdle},
     "The loop is over, and postponing is off. {version} would now take the TEs of unloaded chunks off the loaded "
     "list, but there are none."},
    {{Phase::DropUnloaded},
     "The loop is over, and postponing is off. {version} now takes the TEs of unloaded chunks ({unloading}) off the "
     "loaded list."},
    {{Phase::AddPostponed, isIdle},
     "The game would now add the TEs that had to wait during the loop. But the postponed list is empty."},
    {{Phase::AddPostponed},
     "The loop is over, so the loaded list may grow again. The game now adds the TEs that waited in the postponed list "
     "({postponed}), in order."},
    {{Phase::Player, isIdle},
     "The player phase is when the game handles what players do. In this tick they do nothing."},
    {{Phase::Player},
     "The player phase is when the game handles what players do: here, the scenario's actions. Postponing is off, so "
     "TEs are added and removed at once."},
    {{Phase::SyncStart},
     "Before the game's own phases begin, the server can send the players what is left from the last tick."},
    {{Phase::Sync}, "The game's own phases are over. The server now sends the players what has changed in this tick."},
    {{ActionKind::SetBlock},
     "{when}the scenario sets the block at {pos}, with updates to the neighbours if that changes it."},
    {{ActionKind::SetBlockRaw},
     "{when}the scenario sets the block at {pos} without updates. On-removed and on-added code still runs."},
    {{ActionKind::BreakBlock}, "{when}the scenario breaks the {block} at {pos} by setting it to air."},
    {{ActionKind::SetMeta}, "{when}the scenario sets the metadata of the {block} at {pos}."},
    {{ActionKind::Use, isIdle}, "{when}a player right-clicks the {block} at {pos}, and nothing comes of it."},
    {{ActionKind::Use}, "{when}a player right-clicks the {block} at {pos}."},
    {{ActionKind::UpdateNeighbours, isIdle},
     "{when}the scenario updates the six neighbours of {pos}, but they are all air."},
    {{ActionKind::UpdateNeighbours},
     "{when}the scenario updates the six neighbours of {pos}: west, east, below, above, north and south."},
    {{ActionKind::GetTe}, "{when}the scenario asks for the TE at {pos}."},
    {{ActionKind::RemoveTe}, "{when}the scenario removes the TE at {pos}, and leaves the block as it is."},
    {{ActionKind::SetTe}, "{when}the scenario sets the TE at {pos}, and leaves the block as it is."},
    {{ActionKind::SetSlot}, "{when}the scenario looks up the TE at {pos}, to set one of its item slots."},
    {{ActionKind::RandomTick, isIdle},
     "{when}the scenario picks {pos} for a random tick, but the {block} there takes none."},
    {{ActionKind::RandomTick},
     "{when}the scenario picks {pos} for a random tick, as the game does for a few cells of each chunk in every tick."},
    {{ActionKind::SetLuck},
     "{when}the scenario sets the luck, which is the number that the game's random sources give."},
    {{ActionKind::Spawn, isIdle},
     "{when}the scenario makes an entity at {pos}, but the chunk there is not loaded, so it is lost."},
    {{ActionKind::Spawn}, "{when}the scenario makes an entity at {pos}, as if it were read from a save."},
    {{ActionKind::UnloadChunk, isIdle}, "{when}the scenario unloads {chunk}. There is no TE in its chunk map."},
    {{ActionKind::UnloadChunk},
     "{when}the scenario unloads {chunk}. Only the TEs in its chunk map are saved and unloaded; orphans stay behind."},
    {{ActionKind::LoadChunk, isIdle}, "{when}the scenario loads {chunk}, which brings no TE or entity with it."},
    {{ActionKind::LoadChunk}, "{when}the scenario loads {chunk} again; each TE in its save comes back as a new one."},
    {{Crash::NullPointer, Within(SetBlockTe)},
     "{crashing} {crash}: set-block-te was given null (nothing) in place of a TE, and {version} has no check for "
     "null."},
    {{Crash::NullPointer, Within(TickTe), ofCaller<lacksWorld>},
     "{crashing} {crash}: {^te} needs its link to the world to tick, but no chunk ever gave it one."},
    {{Crash::NullPointer, Within(TickTe)},
     "{crashing} {crash}: {^te} looks at an item in its slots that does not exist in {version}."},
    {{Crash::NullPointer},
     "{crashing} {crash}: the lookup at {pos} found no TE, and in {version} {^actor} does not check for that."},
    {{Crash::ClassCast},
     "{crashing} {crash}: the lookup at {pos} found the {<type} TE {<te}, but the code needs another kind of TE."},
    {{Crash::IndexOutOfBounds, Within(GetChunkBlockTe, SetChunkBlockTe)},
     "{crashing} {crash}: {pos} lies below the world, and the chunk reads its block there without a "
     "check."},
    {{Crash::IndexOutOfBounds, Within(BlockEvent), isAtCallersPosition},
     "{crashing} {crash}: the piston at {pos} takes the event's second number for a direction, and there "
     "are only the directions 0 to 5."},
    {{Crash::IndexOutOfBounds},
     "{crashing} {crash}: the metadata at {pos} gives a piston facing of 6 or 7, and there are only the "
     "directions 0 to 5."},
    {{Crash::StackOverflow, isAtMaxDepth},
     "{crashing} {crash}: the stack holds {max depth}, this scenario's limit, and has no room for the "
     "next. "
     "The real limit depends on the JVM."},
    {{Crash::StackOverflow},
     "{crashing} {crash}: each wire calls the next to pass its power on, and this line of wire is too long for Java."},
    {{Crash::ConcurrentModification, isWhatIf},
     "The real game never does this. Here the loaded list changed during the loop, so the game crashes with {crash}. "
     "Postponing "
     "prevents this."},
    {{Crash::ConcurrentModification},
     "{crashing} {crash}: an action of the scenario changed a TE list while the game was going through it."},
    {{Unmodelled}, "At {pos}, {gap}. Tickscope does not simulate that, so from here the run may differ from the game."},
};

} // namespace
} // namespace tick_words

Words tickWords() {
    return {tick_words::rules, tick_words::phrases};
}

} // namespace tickscope
