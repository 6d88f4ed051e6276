#pragma once

#include "core/debugger/explain/step_pattern.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/game/families/piston.h"

// What the tables of sentences and rules can ask about a step, beyond its shape.
namespace tickscope::explain {

template <Condition Holds>
bool isNot(const StepScene& scene) {
    return !Holds(scene);
}

template <Condition Holds>
bool ofCaller(const StepScene& scene) {
    return Holds(scene.caller());
}

// The step and the run.

/// A call that takes no step of its own, and so is over at once.
inline bool isIdle(const StepScene& scene) {
    return scene.step.end == scene.index + 1;
}

inline bool crashesAtOnce(const StepScene& scene) {
    return !isIdle(scene) && scene.debugger.journal()[scene.index + 1].kind == StepKind::Crash;
}

inline bool isSetUpTick(const StepScene& scene) {
    return scene.debugger.cursor().tick == 0;
}

inline bool isServerOrder(const StepScene& scene) {
    return scene.debugger.scenario().settings.order == TickOrder::Server;
}

inline bool isPostponing(const StepScene& scene) {
    return scene.world.registers().postponing;
}

/// In the TE phase of a run that has postponing switched off.
inline bool isWhatIf(const StepScene& scene) {
    return !scene.debugger.scenario().settings.postponing && phaseAt(scene.debugger) == Phase::TickTes;
}

inline bool isAtMaxDepth(const StepScene& scene) {
    // The stack also holds the phase and the step itself.
    return callStack(scene.debugger.journal(), scene.index).size() >= scene.debugger.scenario().settings.maxDepth + 2;
}

inline bool followsNullAnswer(const StepScene& scene) {
    const Step& before = scene.previous().step;
    return isLookup(before.kind) && before.te() == TeId::None;
}

// Its position.

inline bool isInLoadedChunk(const StepScene& scene) {
    return scene.world.isLoaded(ChunkPos::containing(scene.step.pos()));
}

inline bool isAtCallersPosition(const StepScene& scene) {
    return scene.step.pos() == scene.caller().step.pos();
}

inline bool isContainer(const StepScene& scene) {
    return scene.blocks[scene.block()].traits.container;
}

inline bool hasUpdateHook(const StepScene& scene) {
    return scene.blocks[scene.block()].onUpdate != nullptr;
}

inline bool hasGaps(const StepScene& scene) {
    return scene.blocks[scene.block()].hasGaps;
}

inline bool keepsCell(const StepScene& scene) {
    return scene.step.oldCell() == scene.step.cell();
}

/// 1.2.5 stores no metadata in a section that it has not allocated.
inline bool isCellStored(const StepScene& scene) {
    return scene.world.cell(scene.step.pos()) == scene.step.cell();
}

inline bool replacesFurnace(const StepScene& scene) {
    return scene.step.oldCell().id() == BlockId::Furnace || scene.step.oldCell().id() == BlockId::LitFurnace;
}

template <int Bit>
bool hasMetaBit(const StepScene& scene) {
    return (scene.world.cell(scene.step.pos()).meta() & Bit) != 0;
}

inline bool hasMappedTe(const StepScene& scene) {
    return scene.mapped().id != TeId::None;
}

inline bool hasLiveMappedTe(const StepScene& scene) {
    return hasMappedTe(scene) && !scene.mapped().invalid;
}

/// The first valid TE of the postponed list that has the step's position.
inline TeRef postponedAt(const StepScene& scene) {
    const auto entries = scene.world.postponed().entries();
    const auto found = std::ranges::find_if(entries, [&](TeRef te) {
        return te != TeRef::Null && !scene.world[te].invalid && scene.world[te].pos == scene.step.pos();
    });
    return found == entries.end() ? TeRef::Null : *found;
}

inline bool hasPostponedTe(const StepScene& scene) {
    return postponedAt(scene) != TeRef::Null;
}

// Its TE.

inline bool isNullTe(const StepScene& scene) {
    return scene.step.te() == TeId::None;
}

inline bool isInvalid(const StepScene& scene) {
    return scene.te().invalid;
}

inline bool lacksWorld(const StepScene& scene) {
    return !scene.te().hasWorld;
}

inline bool isLoadedTe(const StepScene& scene) {
    return scene.world.loaded().contains(scene.teRef());
}

inline bool isLoadedTwice(const StepScene& scene) {
    return scene.world.loaded().count(scene.teRef()) > 1;
}

// The TE that a map-put replaces.

inline bool mapsAgain(const StepScene& scene) {
    return scene.mappedBefore() == scene.teRef();
}

inline bool displacesTe(const StepScene& scene) {
    return scene.mappedBefore() != TeRef::Null;
}

inline bool displacesInvalidTe(const StepScene& scene) {
    return scene.world[scene.mappedBefore()].invalid;
}

inline bool displacesLoadedTe(const StepScene& scene) {
    return scene.world.loaded().contains(scene.mappedBefore());
}

/// The loop over the postponed list has yet to reach it.
inline bool displacesWaitingTe(const StepScene& scene) {
    const std::vector<TeRef> waiting = scene.world.postponed().toVector();
    const std::uint32_t done = loopProgress(scene.debugger, TeListKind::Postponed).value_or(LoopProgress{}).done;
    return std::find(waiting.begin() + done, waiting.end(), scene.mappedBefore()) != waiting.end();
}

// A furnace's tick.

inline const FurnaceData& furnaceOf(const TileEntity& te) {
    return std::get<FurnaceData>(te.data);
}

inline bool isBurning(const StepScene& scene) {
    return furnaceOf(scene.te()).clock.burnTime > 0;
}

inline bool wasBurning(const StepScene& scene) {
    return furnaceOf(scene.teBefore()).clock.burnTime > 0;
}

inline bool isCooking(const StepScene& scene) {
    return furnaceOf(scene.te()).clock.cookTime > 0;
}

template <FurnaceData::Slot Slot>
bool changesSlot(const StepScene& scene) {
    return furnaceOf(scene.te()).items[Slot] != furnaceOf(scene.teBefore()).items[Slot];
}

inline bool keepsFurnaceContents(const StepScene& scene) {
    return scene.world.registers().keepFurnaceContents;
}

// Pistons.

inline bool hasArrived(const StepScene& scene) {
    return std::get<PistonData>(scene.te().data).clock.lastProgress >= 1;
}

inline bool isNewHead(const StepScene& scene) {
    return scene.step.kind == StepKind::OnAdded && scene.block() == BlockId::PistonHead;
}

inline bool isExtendEvent(const StepScene& scene) {
    return scene.step.event().type == 0;
}

/// Of an update to a piston, or to a head, which passes it on to the piston behind.
inline bool meetsDeafPiston(const StepScene& scene) {
    BlockId piston = scene.block();
    if (const std::optional<Facing> front = pistonFacing(scene.world.cell(scene.step.pos()).meta());
        piston == BlockId::PistonHead && front) {
        piston = scene.world.cell(scene.step.pos() - *front).id();
    }
    const bool hasOwnFlag = piston == BlockId::StickyPiston && !scene.rules.pistonsShareDeafness;
    return scene.registersBefore().pistonsDeaf[hasOwnFlag ? 1 : 0];
}

// Redstone and block ticks.

inline bool hasTickQueued(const StepScene& scene) {
    return scene.world.tickQueue().contains(scene.step.pos(), scene.block());
}

inline bool isBurntOut(const StepScene& scene) {
    constexpr int togglesToBurnOut = 8;
    return scene.world.torchTogglesAt(scene.step.pos()) >= togglesToBurnOut;
}

inline bool isCausedByPowerSource(const StepScene& scene) {
    return scene.blocks[static_cast<BlockId>(scene.step.subject)].powerSource;
}

inline bool isRandomSlotGap(const StepScene& scene) {
    return static_cast<Gap>(scene.step.subject) == Gap::RandomSlot;
}

inline bool isNearUnloadedChunk(const StepScene& scene) {
    return scene.step.subject == 1;
}

} // namespace tickscope::explain
