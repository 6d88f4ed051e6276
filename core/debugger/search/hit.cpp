#include "core/debugger/search/hit.h"

#include "core/debugger/search/bearing.h"
#include "core/debugger/search/goal_watcher.h"
#include "core/debugger/stepping/places.h"
#include "core/game/client/client_state.h"
#include "core/scenario/simulation.h"
#include "core/storage/terrain.h"
#include "core/sync/sync_layer.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

std::string whatText(const Goal& goal, const Sighting& sighting, const World& world, const Journal& journal,
                     const BlockSet& blocks) {
    if (goal.kind == Goal::Kind::ZeroTick) {
        return fmt::format("{} {}", zeroTickGoal, blocks.labelOf(journal[sighting.step].cell().id()));
    }
    const std::string block = blocks.labelOf(world.storedCell(sighting.pos).id());
    if (goal.kind == Goal::Kind::Block) {
        return "block " + (goal.pos ? block : blocks.labelOf(world.storedCell(sighting.pos)));
    }
    if (goal.kind == Goal::Kind::Item) {
        return fmt::format("item {} ({}:{})", itemLabel(goal.item.id), goal.item.id, goal.item.damage);
    }
    if (isAboutMatter(goal.finding)) {
        return fmt::format("{} {}", nameOf(goal.finding),
                           sighting.block.isAir() ? "items" : blocks.labelOf(sighting.block));
    }
    const std::string_view kind = nameOf(goal.finding);
    if (goal.finding == FindingKind::Crash) {
        return fmt::format("{}{} {}", journal.isOnClient(sighting.step) ? "client " : "", kind,
                           nameOf(journal[sighting.step].detailAs<Crash>()));
    }
    if (goal.finding == FindingKind::Ghost) {
        const BlockId seen = ClientState::of(world)->world().storedCell(sighting.pos).id();
        return fmt::format("{} {} over {}", kind, blocks.labelOf(seen), block);
    }
    if (sighting.te != TeId::None) {
        return fmt::format("{} {} TE", kind, labelOf(world[world.tes().find(sighting.te)].type()));
    }
    return isAboutState(goal.finding) ? fmt::format("{} {}", kind, block) : std::string(kind);
}

/// A second run that follows the first only as far as a tick is wanted on record.
class Replay {
public:
    explicit Replay(const Scenario& scenario) : m_scenario(scenario) {}

    /// Null if the monitor stops it.
    const Journal* record(int tick, const Monitor& monitor) {
        if (m_run && m_run->world().tick() == tick) {
            return &m_journal;
        }
        if (!m_run || m_run->world().tick() > tick) {
            m_run.emplace(m_scenario).sync().leaveOutGameTraffic();
        }
        if (!m_run->runTo(tick - 1, monitor)) {
            m_run.reset();
            return nullptr;
        }
        m_journal.clear();
        m_run->runTick(&m_journal);
        return &m_journal;
    }

private:
    const Scenario& m_scenario;
    std::optional<Simulation> m_run;
    Journal m_journal;
};

} // namespace

std::optional<Hit> findHit(const Scenario& scenario, const Goal& goal, const std::optional<Cause>& cause,
                           const Monitor& monitor) {
    const BlockSet blocks = scenario.settings.blockSet();
    Simulation run(scenario);
    const World& world = run.world();
    GoalWatcher watcher(goal, blocks, GoalWatcher::Rigour::Exact, scenario.area,
                        scenario.terrain && scenario.terrain->version.isLater());
    watcher.watch(world);
    run.setObserver(&watcher);
    Replay replay(scenario);

    std::optional<Hit> found;
    std::span<const Sighting> sightings;
    const auto hasMore = [&] { return world.tick() < scenario.ticks && !world.hasStopped(); };
    const auto runToSighting = [&] {
        run.runTick();
        sightings = watcher.endTick();
        return sightings.empty() && hasMore();
    };
    while (hasMore()) {
        if (!run.repeat(runToSighting, monitor)) {
            return std::nullopt;
        }
        requireWithinStepLimit(world);
        for (const Sighting& sighting : sightings) {
            const int tick = world.tick() - sighting.ticksAgo;
            const Journal* journal = replay.record(tick, monitor);
            if (journal == nullptr) {
                return std::nullopt;
            }
            Hit hit{.pos = sighting.pos,
                    .cause = {whatText(goal, sighting, world, *journal, blocks),
                              callsBehind(*journal, sighting.step, blocks)},
                    .knownIn = world.tick()};
            if ((cause && hit.cause != *cause) || (found && hit.isInStartState())) {
                continue;
            }
            hit.place = placeOf(*journal, tick, sighting.step);
            hit.followsUnmodelled =
                run.game().unmodelledSteps != 0 &&
                unmodelledBearsOn(scenario, hit.pos, {world.tick(), goal.isJudgedAtTickEnd() ? noStep : sighting.step},
                                  monitor);
            found = std::move(hit);
            if (cause || !found->isInStartState()) {
                return found;
            }
        }
        if (monitor && !monitor(world.tick())) {
            return std::nullopt;
        }
    }
    return found;
}

} // namespace tickscope
