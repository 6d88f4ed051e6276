#include "core/debugger/explain/step_scene.h"

#include "core/debugger/stepping/cursor_views.h"

namespace tickscope::explain {
namespace {

template <typename Wanted>
std::optional<Wanted> firstWriteOf(const StepScene& scene) {
    const Journal& journal = scene.debugger.journal();
    std::optional<Wanted> first;
    const auto keepFirst = [&]<typename Write>(const Write& write) {
        if constexpr (std::is_same_v<Write, Wanted>) {
            first = first.value_or(write);
        }
    };
    WorldWrites::forEach(journal.writes, scene.step.firstWrite, journal.writesEnd(scene.index), Direction::Forward,
                         keepFirst);
    return first;
}

/// What stood at the step's position when it began, although the steps since may have replaced it.
BlockId blockWhenBegun(const StepScene& scene) {
    for (StepIndex index = scene.index + 1; index <= scene.debugger.cursor().step; ++index) {
        const Step& later = scene.debugger.journal()[index];
        if ((later.kind == StepKind::SetBlock || later.kind == StepKind::SetMeta) && later.pos() == scene.step.pos()) {
            return later.oldCell().id();
        }
    }
    return scene.world.cell(scene.step.pos()).id();
}

} // namespace

StepScene::StepScene(const Debugger& source, StepIndex stepIndex)
    : debugger(source), world(source.world()), rules(rulesOf(source.version())),
      blockSet(source.scenario().settings.blockSet()), heldBlocks(BehaviourTable::shared(blockSet)),
      blocks(*heldBlocks), index(stepIndex), step(source.journal()[stepIndex]) {}

StepScene StepScene::caller() const {
    return {debugger, step.parent == noStep ? 0 : step.parent};
}

StepScene StepScene::previous() const {
    return {debugger, index == 0 ? 0 : previousSiblingOrParent(debugger.journal(), index)};
}

BlockId StepScene::block() const {
    switch (step.kind) {
    case StepKind::SetBlock:
    case StepKind::SetMeta:
    case StepKind::StoreMeta:
        return step.cell().id();
    case StepKind::OnRemoved:
    case StepKind::OnAdded:
    case StepKind::BlockUpdate:
    case StepKind::BlockTick:
    case StepKind::BlockEvent:
    case StepKind::Schedule:
    case StepKind::SkipBlockTick:
        return step.block();
    case StepKind::Action:
        return blockWhenBegun(*this);
    default:
        return world.cell(step.pos()).id();
    }
}

const TileEntity& StepScene::teBefore() const {
    const auto& changed = debugger.changes().tes;
    const auto found = std::ranges::find(changed, step.te(), [](const auto& change) { return change.second.id; });
    return found == changed.end() ? te() : found->second;
}

Registers StepScene::registersBefore() const {
    const std::optional<RegistersWrite> write = firstWriteOf<RegistersWrite>(*this);
    return write ? write->registers.before : world.registers();
}

TeRef StepScene::mappedBefore() const {
    const std::optional<MapWrite> write = firstWriteOf<MapWrite>(*this);
    return write ? write->entry.before.te : world.mappedTe(step.pos());
}

} // namespace tickscope::explain
