#pragma once

#include "core/game/words/step_pattern.h"

// What the tables of sentences and rules can ask about a step, beyond its shape.
namespace tickscope {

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
    return scene.isIdle();
}

inline bool hasVerdict(const StepScene& scene) {
    return &scene.verdict() != &noReason;
}

inline bool isInBlockEvent(const StepScene& scene) {
    return scene.caller().step.kind == StepKind::BlockEvent;
}

inline bool crashesAtOnce(const StepScene& scene) {
    return !isIdle(scene) && scene.journal[scene.index + 1].kind == StepKind::Crash;
}

inline bool isSetUpTick(const StepScene& scene) {
    return scene.world.tick() == 0;
}

inline bool isServerOrder(const StepScene& scene) {
    return scene.view.settings.order == TickOrder::Server;
}

inline bool isPostponing(const StepScene& scene) {
    return scene.world.registers().postponing;
}

/// In the TE phase of a run that has postponing switched off.
inline bool isWhatIf(const StepScene& scene) {
    const Step& root = scene.journal[scene.journal.rootOf(scene.view.cursor)];
    return !scene.view.settings.postponing && root.kind == StepKind::Phase && root.detailAs<Phase>() == Phase::TickTes;
}

inline bool isAtMaxDepth(const StepScene& scene) {
    std::uint32_t depth = 0;
    for (StepIndex open = scene.step.parent; open != noStep; open = scene.journal[open].parent) {
        depth += isCall(scene.journal[open].kind) ? 1U : 0U;
    }
    return depth >= scene.view.settings.maxDepth;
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

inline bool keepsCell(const StepScene& scene) {
    return scene.step.oldCell() == scene.step.cell();
}

inline bool isSameBlock(const StepScene& scene) {
    return scene.step.oldCell().id() == scene.step.cell().id();
}

/// 1.2.5 stores no metadata in a section that it has not allocated.
inline bool isCellStored(const StepScene& scene) {
    return scene.world.cell(scene.step.pos()) == scene.step.cell();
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
    const auto steps = scene.journal.steps.begin();
    const auto done = std::ranges::count(steps, steps + scene.index, StepKind::TakePostponed, &Step::kind);
    return std::find(waiting.begin() + std::min<std::ptrdiff_t>(done, std::ssize(waiting)), waiting.end(),
                     scene.mappedBefore()) != waiting.end();
}

inline bool isPowerSource(const StepScene& scene) {
    return scene.blocks[scene.block()].powerSource;
}

inline bool needsSupport(const StepScene& scene) {
    return scene.blocks[scene.block()].canStay != nullptr;
}

inline bool isNearUnloadedChunk(const StepScene& scene) {
    return scene.step.subject == 1;
}

} // namespace tickscope
