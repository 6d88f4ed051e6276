#include "core/debugger/debugger.h"

#include "core/debugger/stepping/breakpoints.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/places.h"
#include "core/game/client/client_state.h"

namespace tickscope {
namespace {

bool isStopOf(Stride stride, StepKind kind) {
    switch (stride) {
    case Stride::Te:
        return visitsTe(kind) || visitsEntity(kind);
    case Stride::Phase:
        return kind == StepKind::Phase;
    case Stride::Tick:
        return kind == StepKind::TickStart;
    default:
        return true;
    }
}

/// Where a stride starts looking for its stop; outside the journal if that is in another tick.
StepIndex firstCandidate(const Journal& journal, StepIndex from, Stride stride, bool forward) {
    const StepIndex parent = journal[from].parent;
    if (stride == Stride::Over) {
        return forward ? journal[from].end : from == 0 ? noStep : journal.previousSiblingOrParent(from);
    }
    if (stride == Stride::Out && parent != noStep) {
        return forward ? journal[parent].end : parent;
    }
    if (stride == Stride::Out && from != (forward ? journal.size() - 1 : 0)) {
        return forward ? journal.size() - 1 : 0;
    }
    return forward ? from + 1 : from - 1;
}

} // namespace

struct Debugger::Explored {
    std::vector<Finding> findings;
    FindingTotals totals;
    int tick = 0;
    int lastTick = 0;
};

Debugger::Debugger(Scenario scenario, std::size_t historyLimit)
    : m_scenario(std::make_shared<const Scenario>(std::move(scenario))),
      m_timeline(std::make_shared<Timeline>(*m_scenario, historyLimit)) {
    seek(Moment{});
}

Debugger::~Debugger() = default;
Debugger::Debugger(const Debugger&) = default;
Debugger::Debugger(Debugger&&) noexcept = default;
Debugger& Debugger::operator=(Debugger&&) noexcept = default;

void Debugger::freeze() {
    if (!m_explored || m_explored->tick != exploredTick()) {
        m_explored =
            std::make_shared<const Explored>(Explored{findings(), findingTotals(), exploredTick(), lastTick()});
    }
    m_isFrozen = true;
}

void Debugger::setScenario(Scenario scenario, const Monitor& monitor) {
    setScenario(std::make_shared<const Scenario>(std::move(scenario)), monitor);
}

void Debugger::setScenario(std::shared_ptr<const Scenario> scenario, const Monitor& monitor) {
    const Place kept = place();
    m_explored.reset();
    const int firstDiffering = m_timeline->change(*m_scenario, *scenario);
    m_scenario = std::move(scenario);
    m_timeline->explore(kept.tick, monitor);
    if (firstDiffering > m_cursor.tick && m_timeline->exploredTick() >= m_cursor.tick) {
        return;
    }
    m_isTickStale = true;
    const int tick = std::clamp(m_timeline->exploredTick(), 0, kept.tick);
    seek(tick == kept.tick ? kept : Place{.tick = tick, .atEnd = true});
}

Place Debugger::place() const {
    return placeOf(journal(), m_cursor.tick, m_cursor.step);
}

const World& Debugger::worldOf(Side side) const {
    const ClientState* client = side == Side::Client ? ClientState::of(m_view) : nullptr;
    return client != nullptr ? client->world() : m_view;
}

const World& Debugger::tickStart() const {
    return m_tick->start;
}

const Journal& Debugger::journal() const {
    return m_tick->journal;
}

std::shared_ptr<const Journal> Debugger::sharedJournal() const {
    return {m_tick, &m_tick->journal};
}

bool Debugger::atEnd() const {
    return m_cursor.tick == lastTick() && m_cursor.step == journal().size() - 1;
}

int Debugger::lastTick() const {
    return m_isFrozen ? m_explored->lastTick : m_timeline->lastTick();
}

StepIndex Debugger::findStop(StepIndex index, Stride stride, bool forward) const {
    while (index < journal().size() &&
           (!isStopOf(stride, journal()[index].kind) || (m_skipIdleUpdates && isIdleUpdate(journal(), index)))) {
        index = stride == Stride::Over ? firstCandidate(journal(), index, stride, forward)
                : forward              ? index + 1
                                       : index - 1;
    }
    return index;
}

std::optional<StepIndex> Debugger::stopWithinTick(Stride stride, Direction direction) const {
    const bool forward = direction == Direction::Forward;
    const StepIndex stop = findStop(firstCandidate(journal(), m_cursor.step, stride, forward), stride, forward);
    if (stop < journal().size()) {
        return stop;
    }
    if (m_cursor.tick == (forward ? lastTick() : 0)) {
        return forward ? journal().size() - 1 : 0;
    }
    return std::nullopt;
}

bool Debugger::move(Stride stride, Direction direction) {
    const Moment from = m_cursor;
    const bool forward = direction == Direction::Forward;
    std::optional<StepIndex> stop = stopWithinTick(stride, direction);
    // Only the neighbouring tick is searched: a run may have no TE or entity for millions of them.
    if (!stop) {
        enterTick(from.tick + (forward ? 1 : -1));
        stop = findStop(forward ? 0 : journal().size() - 1, stride, forward);
    }
    moveWithinTick(*stop < journal().size() ? *stop : forward ? journal().size() - 1 : 0);
    return m_cursor != from;
}

void Debugger::seek(Moment moment, const Monitor& monitor) {
    const bool reached = enterTick(moment.tick, monitor);
    moveWithinTick(!reached ? 0 : m_cursor.tick < moment.tick ? noStep : moment.step);
}

void Debugger::seek(const Place& place, const Monitor& monitor) {
    const bool reached = enterTick(place.tick, monitor);
    moveWithinTick(!reached ? 0 : m_cursor.tick < place.tick ? noStep : stepAt(journal(), place));
}

Stop Debugger::resume(Direction direction, const Monitor& monitor) {
    const Moment from{m_cursor.tick, m_cursor.step == journal().size() - 1 ? noStep : m_cursor.step};
    const BreakpointSearch search = findBreakpointHit(*m_timeline, m_scenario->breakpoints, from, direction, monitor);
    if (search.hit) {
        seek(search.hit->moment);
        return {Stop::Cause::Breakpoint, search.hit->breakpoint};
    }
    const bool forward = direction == Direction::Forward;
    if (search.interruptedAt) {
        if (*search.interruptedAt != from.tick) {
            seek(Moment{*search.interruptedAt, forward ? 0 : noStep});
        }
        return {Stop::Cause::Interrupted};
    }
    seek(forward ? Moment{lastTick(), noStep} : Moment{});
    return {forward ? Stop::Cause::EndOfRun : Stop::Cause::StartOfRun};
}

const std::vector<Finding>& Debugger::findings() const {
    return m_isFrozen ? m_explored->findings : m_timeline->watcher().findings();
}

const FindingTotals& Debugger::findingTotals() const {
    return m_isFrozen ? m_explored->totals : m_timeline->watcher().totals();
}

int Debugger::exploredTick() const {
    return m_isFrozen ? m_explored->tick : m_timeline->exploredTick();
}

void Debugger::explore(int tick, const Monitor& monitor) {
    m_timeline->explore(tick, monitor);
}

const std::vector<std::string>& Debugger::driftedEdits() const {
    return m_tick->driftedEdits;
}

bool Debugger::enterTick(int tick, const Monitor& monitor) {
    const bool reached = m_timeline->explore(std::max(tick, 0), monitor);
    tick = std::clamp(tick, 0, exploredTick());
    if (m_isTickStale || tick != m_cursor.tick) {
        m_tick = m_timeline->record(tick);
        m_isTickStale = false;
        m_view = m_tick->start;
        m_view.replay(journal().writes, 0, journal().writesEnd(0), Direction::Forward);
        m_cursor = {tick, 0};
        ++m_journalSerial;
    }
    return reached;
}

void Debugger::moveWithinTick(StepIndex step) {
    step = std::min(step, journal().size() - 1);
    // First to just before the step's own writes, to see what they change.
    const std::uint32_t from = journal().writesEnd(m_cursor.step);
    const std::uint32_t to = journal()[step].firstWrite;
    m_view.replay(journal().writes, std::min(from, to), std::max(from, to),
                  from < to ? Direction::Forward : Direction::Backward);
    m_cursor.step = step;
    m_side = journal().isOnClient(step) ? Side::Client : Side::Server;
    noteChanges();
    m_view.replay(journal().writes, to, journal().writesEnd(step), Direction::Forward);
}

void Debugger::noteChanges() {
    m_changes = {};
    tsl::robin_set<TeRef> seen;
    tsl::robin_set<EntityRef> seenEntities;
    const auto noteWrite = [&]<typename Write>(const Write& write) {
        if constexpr (std::is_same_v<Write, CellWrite>) {
            m_changes.cells.emplace_back(write.pos, write.cell.before);
        } else if constexpr (std::is_same_v<Write, EntityWrite>) {
            if (seenEntities.insert(write.entity).second) {
                m_changes.entities.emplace_back(write.entity, journal().writes[write.change].before);
            }
        } else if constexpr (requires { write.te; }) {
            // A TE that the step constructs was nothing before.
            if (seen.insert(write.te).second && !std::is_same_v<Write, TeBirthWrite>) {
                m_changes.tes.emplace_back(write.te, actingWorld()[write.te]);
            }
        }
    };
    actingWorld().forEachWrite(journal().writes, step().firstWrite, journal().writesEnd(m_cursor.step),
                               Direction::Forward, noteWrite);
}

} // namespace tickscope
