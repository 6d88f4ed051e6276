#include "core/debugger/search/bearing.h"

#include "core/scenario/simulation.h"

namespace tickscope {
namespace {

/// A change can set off another this far away: through a powered block, to a piston below what that powers.
constexpr int linkReach = 4;
/// A tree's crown, or the walk of a mob.
constexpr int wideReach = 16;

int reachOf(Gap gap) {
    return gap == Gap::Tree || gap == Gap::Mob ? wideReach : linkReach;
}

bool areWithin(const BlockBox& a, const BlockBox& b, int reach) {
    return std::ranges::all_of(std::array{&BlockPos::x, &BlockPos::y, &BlockPos::z}, [&](int BlockPos::* axis) {
        return a.min.*axis <= b.max.*axis + reach && b.min.*axis <= a.max.*axis + reach;
    });
}

/// Where a run has changed something, in patches of 4 by 4 by 4 cells.
class ActivityMap : public GameObserver {
public:
    ActivityMap(const World& world, Moment until) : m_world(world), m_until(until) {}

    void teChanged(StepIndex step, TeRef te, TeEvent /*event*/) override {
        if (isInTime(step) && m_world[te].hasWorld) {
            note(m_world[te].pos);
        }
    }

    void cellChanged(StepIndex step, BlockPos pos, Cell /*before*/) override {
        if (isInTime(step)) {
            note(pos);
        }
    }

    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed /*deed*/) override {
        cellChanged(step, pos, before);
    }

    /// An entity carries a cause from where it starts to where it ends, however far.
    void entityChanged(StepIndex step, EntityRef entity, EntityEvent /*event*/) override {
        if (isInTime(step)) {
            noteEntity(m_world[entity]);
        }
    }

    void noteEntity(const Entity& entity) {
        const BlockPos patch = note(entity.pos.cell());
        if (const auto [last, isNew] = m_lastPatches.try_emplace(entity.id, patch); !isNew && last->second != patch) {
            m_patches[patch].linked.insert(last->second);
            m_patches[last->second].linked.insert(patch);
            last.value() = patch;
        }
    }

    void incident(const Incident& incident) override {
        if (incident.kind == FindingKind::Unmodelled && isInTime(incident.step)) {
            m_gaps.emplace(incident.pos, reachOf(incident.gap));
        }
    }

    bool hasGapThatLeadsTo(BlockPos goal) {
        std::vector<BlockPos> open{note(goal)};
        m_patches[open.front()].leadsToGoal = true;
        while (!open.empty()) {
            const Patch& patch = m_patches.at(open.back());
            open.pop_back();
            const auto spread = [&](BlockPos key, Patch& other) {
                if (!std::exchange(other.leadsToGoal, true)) {
                    open.push_back(key);
                }
            };
            forEachNear(patch.changed, linkReach, spread);
            for (const BlockPos key : patch.linked) {
                spread(key, m_patches.at(key));
            }
        }
        bool leads = false;
        for (const auto& [pos, reach] : m_gaps) {
            forEachNear({pos, pos}, reach, [&](BlockPos, const Patch& patch) { leads = leads || patch.leadsToGoal; });
        }
        return leads;
    }

private:
    struct Patch {
        BlockBox changed;
        std::set<BlockPos> linked;
        bool leadsToGoal = false;
    };

    static BlockPos patchOf(BlockPos pos) { return {pos.x >> 2, pos.y >> 2, pos.z >> 2}; }

    bool isInTime(StepIndex step) const { return Moment{m_world.tick(), step} <= m_until; }

    BlockPos note(BlockPos pos) {
        // An entity may be anywhere, and sums must not overflow.
        constexpr int far = 1 << 30;
        pos = {std::clamp(pos.x, -far, far), std::clamp(pos.y, -far, far), std::clamp(pos.z, -far, far)};
        BlockBox& box = m_patches.try_emplace(patchOf(pos), Patch{{pos, pos}}).first.value().changed;
        box = {BlockBox::spanning(box.min, pos).min, BlockBox::spanning(box.max, pos).max};
        return patchOf(pos);
    }

    template <typename Visit>
    void forEachNear(const BlockBox& box, int reach, const Visit& visit) {
        const BlockPos margin{reach, reach, reach};
        BlockBox{patchOf(box.min - margin), patchOf(box.max + margin)}.forEach([&](BlockPos key) {
            if (const auto found = m_patches.find(key);
                found != m_patches.end() && areWithin(box, found->second.changed, reach)) {
                visit(key, found.value());
            }
        });
    }

    const World& m_world;
    Moment m_until;
    tsl::robin_map<BlockPos, Patch, PosHash> m_patches;
    tsl::robin_map<EntityId, BlockPos> m_lastPatches;
    std::set<std::pair<BlockPos, int>> m_gaps;
};

} // namespace

bool unmodelledBearsOn(const Scenario& scenario, BlockPos pos, Moment until, const Monitor& monitor) {
    Simulation run(scenario);
    ActivityMap activity(run.world(), until);
    const auto noteEntities = [&] {
        for (const EntityRef entity : run.world().entities().toVector()) {
            activity.noteEntity(run.world()[entity]);
        }
    };
    noteEntities();
    run.setObserver(&activity);
    if (!run.runTo(until.tick, monitor)) {
        return true;
    }
    noteEntities();
    return activity.hasGapThatLeadsTo(pos);
}

} // namespace tickscope
