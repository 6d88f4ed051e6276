#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"

namespace tickscope::explain {

Phrases tickPhrases() {
    using enum StepKind;
    using enum Reason;
    static const Phrases phrases{
        {{TickStart, isSetUpTick},
         "Tick 0 sets the scene: the blocks stand as if loaded from a save, with {loaded} in the loaded list, and only "
         "the player phase runs."},
        {{TickStart, isServerOrder},
         "Tick {tick} begins with {loaded} in the loaded list. A server runs the block ticks first, then the TE phase, "
         "then what players do."},
        {{TickStart},
         "Tick {tick} begins with {loaded} in the loaded list. Singleplayer runs the TE phase first, then the block "
         "ticks, then what the player does."},
        {{TickEnd}, "Tick {tick} ends with {loaded} in the loaded list{strays}."},

        {{Phase::BlockTicks, isIdle},
         "This is when scheduled block ticks run, but none is due; the queue holds {queued}."},
        {{Phase::BlockTicks},
         "Scheduled block ticks run now, earliest first, with postponing off. The queue holds {queued}, with {due} "
         "due."},
        {{Phase::TickTes, isWhatIf},
         "What if, not the game: the loop over the loaded list ({loaded}) starts with postponing off, so nothing "
         "protects the list from changing under it."},
        {{Phase::TickTes, isIdle},
         "The TE phase begins and postponing is on, but the loaded list is empty, so nothing ticks."},
        {{Phase::TickTes},
         "The TE phase begins: a loop walks the loaded list ({loaded}). The list must not change under it, so "
         "postponing is on and new TEs have to wait."},
        {{Phase::DropUnloaded, isIdle},
         "The loop is over and postponing is off. Here {version} drops the TEs of unloaded chunks from the loaded "
         "list, but there are none."},
        {{Phase::DropUnloaded},
         "The loop is over and postponing is off. Now {version} drops from the loaded list what unloaded chunks have "
         "queued: {unloading}."},
        {{Phase::AddPostponed, isIdle},
         "With postponing off, the game would now add the postponed TEs, but that list is empty."},
        {{Phase::AddPostponed},
         "With the loop over and postponing off, the loaded list may grow again, so the game works through the "
         "postponed list ({postponed}) in order."},
        {{Phase::Player, isIdle}, "The player phase is when the scenario's actions run, but it has none in this tick."},
        {{Phase::Player},
         "The player phase runs the scenario's actions. Postponing is off, so TEs are added and removed at once."},
        {{Phase::SyncStart}, "Before the game's own phases, sync does its work for the start of the tick."},
        {{Phase::Sync}, "The game's own phases are over, and sync sends clients what this tick has changed."},

        {{ActionKind::SetBlock},
         "{when}the scenario sets the block at {pos}, with updates to the neighbours if that changes it."},
        {{ActionKind::SetBlockRaw},
         "{when}the scenario sets the block at {pos} without updates; the blocks' own hooks still run."},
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
        {{ActionKind::SetSlot}, "{when}the scenario sets a slot of whichever TE a lookup finds at {pos}."},
        {{ActionKind::UnloadChunk, isIdle}, "{when}the scenario unloads {chunk}, whose map has no TE to give up."},
        {{ActionKind::UnloadChunk},
         "{when}the scenario unloads {chunk}. Only the TEs in its map are saved and given up; an orphan is not."},
        {{ActionKind::LoadChunk, isIdle}, "{when}the scenario loads {chunk}, which brings no TE with it."},
        {{ActionKind::LoadChunk},
         "{when}the scenario loads {chunk} again; each TE in its save comes back as a new one."},

        {{Crash::NullPointer, Within(SetBlockTe)},
         "The game crashes with {crash}: set-block-te asks null whether it is invalid, as {version} has no check for "
         "null."},
        {{Crash::NullPointer, FindNeighbourChests},
         "The game crashes with {crash}: a chest TE looks for the chests beside it, but it has no world to look in."},
        {{Crash::NullPointer, RepostFurnaceTe},
         "The game crashes with {crash}: the lookup before the swap answered null, and {version} validates that answer "
         "without a check."},
        {{Crash::NullPointer, Within(FinishMove)},
         "The game crashes with {crash}: {^te} needs its world to finish its move, but it has none yet, and {version} "
         "does not check."},
        {{Crash::NullPointer, Within(TickTe), ofCaller<lacksWorld>},
         "The game crashes with {crash}: {^te} uses its world as it ticks, but no chunk ever gave it one."},
        {{Crash::NullPointer, Within(TickTe)},
         "The game crashes with {crash}: {^te} looks at an item in its slots that does not exist in {version}."},
        {{Crash::NullPointer},
         "The game crashes with {crash}: the lookup at {pos} answered null, and in {version} {^actor} uses the answer "
         "without a check."},
        {{Crash::ClassCast},
         "The game crashes with {crash}: the lookup at {pos} answered the {<type} TE {<te}, which is not the type that "
         "the caller casts it to."},
        {{Crash::IndexOutOfBounds, Within(GetChunkBlockTe, SetChunkBlockTe)},
         "The game crashes with {crash}: {pos} lies below the world, and the chunk reads its block there without a "
         "check."},
        {{Crash::IndexOutOfBounds},
         "The game crashes with {crash}: the metadata at {pos} gives a piston facing of 6 or 7, and there are only the "
         "directions 0 to 5."},
        {{Crash::StackOverflow, isAtMaxDepth},
         "The game crashes with {crash}: the stack holds {max depth}, this scenario's limit, and has no room for the "
         "next. The real limit depends on the JVM."},
        {{Crash::StackOverflow},
         "The game crashes with {crash}: each wire passes its power on by recursion, and this line of wire is too long "
         "for any JVM."},
        {{Crash::ConcurrentModification, isWhatIf},
         "What if, not the game: the loaded list changed while the loop walked it, so Java throws {crash}. This is "
         "what postponing prevents."},
        {{Crash::ConcurrentModification},
         "The game crashes with {crash}: an injected action changed the TE list that the loop is walking."},

        {{Unmodelled},
         "At {pos}, {gap}. Tickscope does not simulate that, so from here the run may differ from the game."},
    };
    return phrases;
}

} // namespace tickscope::explain
