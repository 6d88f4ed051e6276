#include "core/game/words/step_scene.h"

namespace tickscope {
namespace {

template <typename Wanted>
std::optional<Wanted> firstWriteOf(const StepScene& scene) {
    const Journal& journal = scene.journal;
    std::optional<Wanted> first;
    const auto keepFirst = [&]<typename Write>(const Write& write) {
        if constexpr (std::is_same_v<Write, Wanted>) {
            first = first.value_or(write);
        }
    };
    scene.world.forEachWrite(journal.writes, scene.step.firstWrite, journal.writesEnd(scene.index), Direction::Forward,
                             keepFirst);
    return first;
}

/// What stood at the step's position when it began, although the steps since may have replaced it.
BlockId blockWhenBegun(const StepScene& scene) {
    for (StepIndex index = scene.index + 1; index <= scene.view.cursor; ++index) {
        const Step& later = scene.journal[index];
        if ((later.kind == StepKind::SetBlock || later.kind == StepKind::SetMeta) && later.pos() == scene.step.pos()) {
            return later.oldCell().id();
        }
    }
    return scene.world.cell(scene.step.pos()).id();
}

} // namespace

BlockId StepScene::block() const {
    const StepKindInfo& kind = infoOf(step.kind);
    if (kind.has(StepField::Cell) || kind.has(StepField::Meta)) {
        return step.cell().id();
    }
    if (kind.has(StepField::Block) || kind.has(StepField::Event)) {
        return step.block();
    }
    return kind.has(StepField::Action) ? blockWhenBegun(*this) : world.cell(step.pos()).id();
}

const TileEntity& StepScene::teBefore() const {
    const auto& changed = view.tesBefore;
    const auto found = std::ranges::find(changed, step.te(), [](const auto& change) { return change.second.id; });
    return found == changed.end() ? te() : found->second;
}

const Entity& StepScene::entityBefore() const {
    const std::optional<EntityWrite> write = firstWriteOf<EntityWrite>(*this);
    return write ? journal.writes[write->change].before : entity();
}

TeRef StepScene::mappedBefore() const {
    const std::optional<MapWrite> write = firstWriteOf<MapWrite>(*this);
    return write ? write->entry.before.te : world.mappedTe(step.pos());
}

} // namespace tickscope
