#include "core/debugger/stepping/breakpoints.h"

#include "core/game/client/client_state.h"
#include "core/world/te_fields.h"

namespace tickscope {
namespace {

bool watchesSteps(const Breakpoint& breakpoint) {
    return breakpoint.enabled && !breakpoint.finding &&
           (breakpoint.box || breakpoint.te != TeId::None || breakpoint.entity != EntityId::None || breakpoint.step ||
            breakpoint.becomes || !breakpoint.field.empty());
}

bool meetsSubject(const Breakpoint& breakpoint, int tick, std::optional<BlockPos> pos, TeId te, EntityId entity) {
    return breakpoint.tick.value_or(tick) == tick && (!breakpoint.box || (pos && breakpoint.box->contains(*pos))) &&
           (breakpoint.te == TeId::None || breakpoint.te == te) &&
           (breakpoint.entity == EntityId::None || breakpoint.entity == entity);
}

bool meets(const Breakpoint& breakpoint, int tick, const Journal& journal, StepIndex index) {
    const Step& step = journal[index];
    // A TE that has just been constructed lies at 0,0,0, which is not where it is meant for.
    const bool isPlaced = hasPosition(step.kind);
    // A set-block that finds its id there already may give up at once, whatever the metadata.
    const bool setsCell =
        step.kind == StepKind::SetMeta ||
        (step.kind == StepKind::SetBlock && (step.cell().id() != step.oldCell().id() || step.end > index + 1));
    const bool becomes = !breakpoint.becomes || (setsCell && breakpoint.becomes->accepts(step.cell()) &&
                                                 !breakpoint.becomes->accepts(step.oldCell()));
    return becomes && breakpoint.step.value_or(step.kind) == step.kind &&
           meetsSubject(breakpoint, tick, isPlaced ? std::optional(step.pos()) : std::nullopt, step.te(),
                        step.entity());
}

std::optional<TeFieldValue> valueOf(const TeData& data, std::string_view name) {
    std::vector<TeField> fields = fieldsOf(data);
    const auto field = std::ranges::find(fields, name, &TeField::name);
    return field != fields.end() ? std::optional(std::move(field->value)) : std::nullopt;
}

/// Plays a tick's writes on a copy of its start, and tells of each step that changes that field of a TE.
template <typename Visit>
void forEachChangeOfField(World world, const Journal& journal, std::string_view name, const Visit& visit) {
    for (StepIndex index = 0; index < journal.size(); ++index) {
        const std::uint32_t first = index == 0 ? 0 : journal.writesEnd(index - 1);
        const std::uint32_t last = journal.writesEnd(index);
        std::vector<std::pair<TeRef, std::optional<TeFieldValue>>> written;
        world.forEachWrite(journal.writes, first, last, Direction::Forward, [&]<typename Write>(const Write& write) {
            if constexpr (requires { write.te; }) {
                if (static_cast<std::size_t>(write.te) < world.tes().slotCount() && world[write.te].id != TeId::None) {
                    written.emplace_back(write.te, valueOf(world[write.te].data, name));
                }
            }
        });
        world.replay(journal.writes, first, last, Direction::Forward);
        for (const auto& [te, before] : written) {
            if (before && valueOf(world[te].data, name) != before) {
                visit(index, world[te]);
            }
        }
    }
}

/// Searches one stretch of ticks after another, and keeps the nearest hit.
class Searcher {
public:
    Searcher(Timeline& timeline, std::span<const Breakpoint> breakpoints, Moment from, Direction direction)
        : m_timeline(timeline), m_breakpoints(breakpoints), m_from(from), m_forward(direction == Direction::Forward) {}

    /// Returns false if the monitor stopped it.
    bool search(int first, int last, const Monitor& monitor) {
        for (std::size_t index = 0; index < m_breakpoints.size(); ++index) {
            if (m_breakpoints[index].enabled && !watchesSteps(m_breakpoints[index])) {
                searchWithoutSteps(index, first, last);
            }
        }
        return searchSteps(first, last, monitor);
    }

    std::optional<BreakpointHit> hit;
    int lastSearched = 0;

private:
    void offer(Moment moment, std::size_t breakpoint) {
        const auto isBefore = [&](Moment a, Moment b) { return m_forward ? a < b : a > b; };
        if (isBefore(m_from, moment) && (!hit || isBefore(moment, hit->moment))) {
            hit = {moment, breakpoint};
        }
    }

    void searchWithoutSteps(std::size_t index, int first, int last) {
        const Breakpoint& breakpoint = m_breakpoints[index];
        if (!breakpoint.finding) {
            if (breakpoint.tick >= first && breakpoint.tick <= last) {
                offer({*breakpoint.tick, 0}, index);
            }
            return;
        }
        const std::vector<Finding>& findings = m_timeline.watcher().findings();
        // A ghost comes to light some ticks after its cause.
        const int earliest = breakpoint.finding == FindingKind::Ghost ? 0 : first;
        for (auto finding = std::ranges::lower_bound(findings, Moment{earliest, 0}, {}, &Finding::cause);
             finding != findings.end() && finding->cause.tick <= last; ++finding) {
            const int tick = finding->knownIn();
            if (finding->kind == breakpoint.finding && tick >= first && tick <= last &&
                meetsSubject(breakpoint, tick, finding->pos, finding->te, EntityId::None)) {
                const bool isAtTickEnd =
                    lasts(finding->kind) || (finding->kind == FindingKind::Crash && !finding->kicks);
                offer({tick, isAtTickEnd ? noStep : finding->cause.step}, index);
            }
        }
    }

    void searchJournal(std::size_t number, int tick, const Journal& journal, const World& start) {
        const Breakpoint& breakpoint = m_breakpoints[number];
        const auto offerStep = [&](StepIndex index) {
            offer({tick, index + 1 == journal.size() ? noStep : index}, number);
        };
        if (!breakpoint.field.empty()) {
            const auto offerChange = [&](StepIndex index, const TileEntity& te) {
                if (meetsSubject(breakpoint, tick, te.pos, te.id, EntityId::None) &&
                    breakpoint.step.value_or(journal[index].kind) == journal[index].kind) {
                    offerStep(index);
                }
            };
            forEachChangeOfField(start, journal, breakpoint.field, offerChange);
            if (const ClientState* client = ClientState::of(start)) {
                forEachChangeOfField(client->world(), journal, breakpoint.field, offerChange);
            }
            return;
        }
        for (StepIndex index = 0; index < journal.size(); ++index) {
            if (meets(breakpoint, tick, journal, index)) {
                offerStep(index);
            }
        }
    }

    bool searchSteps(int first, int last, const Monitor& monitor) {
        std::vector<std::size_t> watching;
        for (std::size_t index = 0; index < m_breakpoints.size(); ++index) {
            const Breakpoint& breakpoint = m_breakpoints[index];
            if (watchesSteps(breakpoint) && breakpoint.tick.value_or(first) >= first &&
                breakpoint.tick.value_or(last) <= last) {
                watching.push_back(index);
            }
        }
        lastSearched = first - 1;
        if (watching.empty()) {
            return true;
        }
        CheckedRun simulation = m_timeline.resumeUpTo(first - 1);
        simulation.runTo(first - 1);
        Journal journal;
        const auto searchTick = [&] {
            journal.clear();
            World start;
            const bool needsStart =
                std::ranges::any_of(watching, [&](std::size_t index) { return !m_breakpoints[index].field.empty(); });
            simulation.runTick(&journal, needsStart ? &start : nullptr);
            const int tick = lastSearched = simulation.world().tick();
            for (const std::size_t breakpoint : watching) {
                searchJournal(breakpoint, tick, journal, start);
            }
            return tick < last && (!m_forward || !hit || hit->moment.tick > tick);
        };
        return simulation.repeat(searchTick, monitor);
    }

    Timeline& m_timeline;
    std::span<const Breakpoint> m_breakpoints;
    Moment m_from;
    bool m_forward;
};

} // namespace

BreakpointSearch findBreakpointHit(Timeline& timeline, std::span<const Breakpoint> breakpoints, Moment from,
                                   Direction direction, const Monitor& monitor) {
    const bool forward = direction == Direction::Forward;
    Searcher searcher(timeline, breakpoints, from, direction);
    // Stretches double, so that a near hit is found at once and a far one costs few restarts.
    for (int near = from.tick, length = 1; near >= 0 && near <= timeline.lastTick() && !searcher.hit; length *= 2) {
        int far = forward ? near + length - 1 : std::max(near - length + 1, 0);
        if (forward && !timeline.explore(far, monitor)) {
            return {.interruptedAt =
                        std::ranges::any_of(breakpoints, &Breakpoint::enabled) ? near : timeline.exploredTick()};
        }
        far = std::min(far, timeline.lastTick());
        if (!searcher.search(std::min(near, far), std::max(near, far), monitor)) {
            return {.interruptedAt = forward ? searcher.lastSearched : near};
        }
        near = forward ? far + 1 : far - 1;
    }
    return {.hit = searcher.hit};
}

} // namespace tickscope
