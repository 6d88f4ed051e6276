#include "core/debugger/stepping/cursor_views.h"

#include "core/game/client/client_state.h"
#include "core/game/tick.h"

namespace tickscope {
namespace {

/// Of `first` and its later siblings, the one that holds the cursor.
StepIndex childAtCursor(const Debugger& debugger, StepIndex first) {
    while (debugger.journal()[first].end <= debugger.cursor().step) {
        first = debugger.journal()[first].end;
    }
    return first;
}

/// A tick has few roots, while calls may nest thousands deep.
StepIndex rootAtCursor(const Debugger& debugger) {
    return childAtCursor(debugger, 0);
}

} // namespace

Doubts doubtsOf(const Debugger& debugger) {
    Doubts doubts{debugger.findingTotals().unmodelledSteps};
    for (const Finding& finding : debugger.findings()) {
        doubts.edgeSteps += finding.kind == FindingKind::Edge ? finding.count : 0;
    }
    return doubts;
}

RunMoment momentToExport(const Debugger& debugger) {
    return {debugger.world(), debugger.tickStart(), debugger.place(), doubtsOf(debugger)};
}

std::optional<Phase> phaseAt(const Debugger& debugger) {
    const Step& root = debugger.journal()[rootAtCursor(debugger)];
    return root.kind == StepKind::Phase ? std::optional(root.detailAs<Phase>()) : std::nullopt;
}

std::vector<Phase> phasesOfTick(const Debugger& debugger) {
    const std::span<const Phase> phases = phasesOf(debugger.cursor().tick, debugger.scenario().settings);
    std::vector<Phase> all(phases.begin(), phases.end());
    if (debugger.world().layer(LayerKind::Tardises) != nullptr) {
        all.insert(all.begin(), Phase::SyncStart);
    }
    all.push_back(Phase::Sync);
    if (const ClientState* client = ClientState::of(debugger.tickStart());
        client != nullptr && !client->world().hasStopped()) {
        all.insert(all.end(), {Phase::ClientTes, Phase::ClientPackets});
        if (rulesOf(debugger.version(), Side::Client).undoesLocalChanges) {
            all.push_back(Phase::ClientUndo);
        }
    }
    return all;
}

std::optional<LoopProgress> loopProgress(const Debugger& debugger, TeListKind list) {
    const Journal& journal = debugger.journal();
    StepIndex loop = rootAtCursor(debugger);
    if (phaseAt(debugger) == Phase::ClientTes && loop != debugger.cursor().step) {
        loop = childAtCursor(debugger, loop + 1);
    }
    if (list == TeListKind::Unloading || journal[loop].kind != StepKind::Phase ||
        journal[loop].detailAs<Phase>() != (list == TeListKind::Loaded ? Phase::TickTes : Phase::AddPostponed)) {
        return std::nullopt;
    }
    LoopProgress progress;
    const auto leaveEntry = [&] { progress.done += std::exchange(progress.visiting, false) ? 1U : 0U; };
    for (StepIndex index = loop + 1; index <= debugger.cursor().step; index = journal[index].end) {
        const Step& step = journal[index];
        if (visitsTe(step.kind)) {
            leaveEntry();
            progress.visiting = true;
        } else if (step.kind == StepKind::LoadedRemove) {
            progress.visiting = false;
        } else if (step.kind == StepKind::ClearPostponed) {
            progress = {};
        }
    }
    return progress;
}

std::optional<LoopProgress> entityLoopProgress(const Debugger& debugger) {
    if (phaseAt(debugger) != Phase::Entities) {
        return std::nullopt;
    }
    const Journal& journal = debugger.journal();
    const EntityTable& entities = debugger.world().entities();
    EntityId reached = EntityId::None;
    for (StepIndex index = rootAtCursor(debugger) + 1; index <= debugger.cursor().step; index = journal[index].end) {
        const Step& step = journal[index];
        // A dead one is removed in place of its tick, but those of an unloaded chunk go before the loop begins.
        if (visitsEntity(step.kind) ||
            (step.kind == StepKind::RemoveEntity && !entities[entities.find(step.entity())].leaving)) {
            reached = step.entity();
        }
    }
    LoopProgress progress;
    for (const EntityRef ref : entities.entries()) {
        const Entity& entity = entities[ref];
        progress.done += entity.listed && entity.id < reached ? 1U : 0U;
        progress.visiting = progress.visiting || (entity.listed && entity.id == reached);
    }
    return progress;
}

std::optional<OpenExplosion> explosionAt(const Debugger& debugger) {
    const Journal& journal = debugger.journal();
    for (StepIndex index = debugger.cursor().step; index != noStep; index = journal[index].parent) {
        if (journal[index].kind == StepKind::Explode) {
            return OpenExplosion{index, &journal.blastOf(journal[index])};
        }
    }
    return std::nullopt;
}

std::vector<SyncDelta> syncDeltas(const Debugger& debugger) {
    std::vector<SyncDelta> deltas;
    tsl::robin_map<PackedPos, std::size_t, PosHash> rows;
    auto step = debugger.journal().steps.begin();
    for (StepIndex index = 0; index <= debugger.cursor().step; ++index, ++step) {
        if (step->kind == StepKind::MarkDirty) {
            const BlockPos pos = step->pos();
            const auto [row, isNew] = rows.try_emplace(pos, deltas.size());
            if (isNew) {
                deltas.push_back({pos, debugger.tickStart().storedCell(pos), debugger.world().storedCell(pos), index});
            }
            deltas[row->second].lastMarked = index;
        }
    }
    return deltas;
}

std::vector<StepIndex> callStack(const Journal& journal, StepIndex index) {
    std::vector<StepIndex> stack;
    for (; index != noStep; index = journal[index].parent) {
        stack.push_back(index);
    }
    std::ranges::reverse(stack);
    return stack;
}

} // namespace tickscope
