#include "core/debugger/stepping/life.h"

#include "core/debugger/matter/fate_text.h"
#include "core/debugger/stepping/timeline.h"

namespace tickscope {
namespace {

/// One pass over the run. The first finds out which thing the subject is; the second, alike, then listens for it.
class LifeWatcher : public GameObserver {
public:
    LifeWatcher(const Debugger& debugger, const LifeSubject& subject, ThingId known)
        : m_subject(subject), m_cursor(debugger.cursor()), m_blocks(debugger.scenario().settings.blockSet()),
          m_run(debugger.timeline().resumeUpTo(-1)),
          m_tracker(m_run.simulation().game().heldBlocks, [this, known](ThingId id, const Fate& fate) {
              if (id == known) {
                  add(fate);
              }
          }) {
        m_run.setObserver(this);
    }

    /// Returns false if the monitor stopped it.
    bool runTo(int tick, const Monitor& monitor) {
        const auto runTick = [&] {
            m_run.runTick();
            noteReaching(noStep);
            m_tracker.endTick(world());
            return world().tick() < tick && !world().hasStopped();
        };
        return m_run.repeat(runTick, monitor);
    }

    void teChanged(StepIndex step, TeRef te, TeEvent event) override {
        noteReaching(step);
        m_tracker.teChanged(world(), step, te, event);
    }
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override {
        noteReaching(step, pos == m_subject.cell ? std::optional(before) : std::nullopt);
        m_tracker.cellChanged(world(), step, pos, before);
    }
    void entityChanged(StepIndex step, EntityRef entity, EntityEvent event) override {
        noteReaching(step);
        m_tracker.entityChanged(world(), step, entity, event);
    }
    void matterMoved(StepIndex step, const MatterEvent& event) override {
        // These two come ahead of the step that they are about.
        noteReaching(event.kind == MatterEvent::Kind::Clear || event.kind == MatterEvent::Kind::Land ? step + 1 : step);
        m_tracker.matterMoved(world(), step, event);
    }

    std::optional<ThingId> thing;
    History life;

private:
    const World& world() const { return m_run.world(); }

    /// `cell` is what the subject's cell held until this step.
    void noteReaching(StepIndex step, std::optional<Cell> cell = {}) {
        if (thing ||
            (Moment{world().tick(), step} <= m_cursor && (step != noStep || world().tick() != m_cursor.tick))) {
            return;
        }
        const StepIndex at = m_cursor.step;
        if (m_subject.cell) {
            thing = m_tracker.thingIn(*m_subject.cell, cell.value_or(world().cell(*m_subject.cell)), at);
        } else if (m_subject.entity != EntityId::None) {
            const EntityRef entity = world().entities().find(m_subject.entity);
            thing = entity != EntityRef::Null ? m_tracker.thingIn(world()[entity], at) : ThingId::None;
        } else {
            thing = m_tracker.thingIn(world()[world().tes().find(m_subject.te)], at);
        }
    }

    void add(const Fate& fate) {
        if (life.entries.size() == History::maxEntries) {
            ++life.leftOut;
            return;
        }
        auto [event, detail] = fateText(fate, m_blocks);
        HistoryEntry entry{.moment = {world().tick(), fate.step},
                           .event = std::move(event),
                           .detail = std::move(detail),
                           .pos = fate.pos};
        // Findings are judged at the tick's end, and blame an earlier step.
        const auto place = std::ranges::upper_bound(life.entries, entry.moment, {}, &HistoryEntry::moment);
        life.entries.insert(place, std::move(entry));
    }

    LifeSubject m_subject;
    Moment m_cursor;
    BlockSet m_blocks;
    CheckedRun m_run;
    MatterTracker m_tracker;
};

} // namespace

History lifeOf(const Debugger& debugger, const LifeSubject& subject, const Monitor& monitor) {
    LifeWatcher first(debugger, subject, ThingId::None);
    if (!first.runTo(debugger.cursor().tick, monitor)) {
        return {.interrupted = true};
    }
    if (first.thing.value_or(ThingId::None) == ThingId::None) {
        return {};
    }
    LifeWatcher second(debugger, subject, first.thing.value_or(ThingId::None));
    second.life.interrupted = !second.runTo(debugger.scenario().ticks, monitor);
    return std::move(second.life);
}

} // namespace tickscope
