#pragma once

#include "core/debugger/findings/finding_ledger.h"
#include "core/journal/journal.h"
#include "core/scenario/scenario.h"
#include "core/world/world.h"

#include <memory>

namespace tickscope {

class Timeline;
struct RecordedTick;

inline constexpr std::size_t defaultHistoryLimit = std::size_t{512} << 20;

enum class Stride : std::uint8_t {
    Into,  ///< One step.
    Over,  ///< Past a call's children; backwards, to the sibling before.
    Out,   ///< Past the end of the enclosing call; backwards, to its start.
    Te,    ///< To an entry of the loop over the entities, the loaded list or the postponed list.
    Phase, ///< To a phase's start.
    Tick   ///< To a tick's start.
};

/// Why Debugger::resume stopped.
struct Stop {
    enum class Cause : std::uint8_t { Breakpoint, EndOfRun, StartOfRun, Interrupted };

    Cause cause = Cause::EndOfRun;
    /// For a breakpoint: its index in the scenario.
    std::size_t breakpoint = 0;
};

/// A cursor over one scenario's run. The window and the command line both drive this class.
///
/// A Monitor must not move or edit.
/// References and TeRefs that it hands out hold until the next move or edit.
/// A move that has to run a tick again throws RerunError if that ends otherwise, and the cursor stays.
class Debugger {
public:
    /// Starts at the start of tick 0. To go to the scenario's own cursor, call seek.
    explicit Debugger(Scenario scenario, std::size_t historyLimit = defaultHistoryLimit);
    ~Debugger();
    Debugger(Debugger&&) noexcept;
    Debugger& operator=(Debugger&&) noexcept;
    Debugger& operator=(const Debugger&) = delete;

    /// A second cursor at the same step. The two share one Timeline, which only one thread may use at a time.
    Debugger twin() const { return *this; }
    /// Notes what the timeline has found. Until `thaw`, it shows that note and leaves the timeline to a twin, and may
    /// move only within its tick.
    void freeze();
    void thaw() { m_isFrozen = false; }

    const Scenario& scenario() const { return *m_scenario; }
    const std::shared_ptr<const Scenario>& sharedScenario() const { return m_scenario; }
    GameVersion version() const { return m_scenario->settings.version; }
    /// Every edit goes through here: building, forking, undoing, a change of version, a new bookmark. It keeps the
    /// history that still holds, and the cursor's Place as nearly as the new run allows.
    void setScenario(Scenario scenario, const Monitor& monitor = {});
    void setScenario(std::shared_ptr<const Scenario> scenario, const Monitor& monitor = {});

    Moment cursor() const { return m_cursor; }
    Place place() const;
    /// The server's state at the cursor.
    const World& world() const { return m_view; }
    /// Who takes the cursor's step, and that side's state.
    Side side() const { return m_side; }
    const World& actingWorld() const { return worldOf(m_side); }
    /// With no client, these are the server's.
    const World& worldOf(Side side) const;
    const World& worldOf(TeId te) const { return worldOf(isOnClient(te) ? Side::Client : Side::Server); }
    /// The state as the cursor's tick began.
    const World& tickStart() const;
    /// The whole of the cursor's tick, so also steps after the cursor, which must not be shown.
    const Journal& journal() const;
    std::shared_ptr<const Journal> sharedJournal() const;
    const Step& step() const { return journal()[m_cursor.step]; }
    /// Changes whenever journal() becomes another one.
    std::uint64_t journalSerial() const { return m_journalSerial; }

    bool atStart() const { return m_cursor == Moment{}; }
    bool atEnd() const;
    /// The scenario's last tick, or the one in which the game stops, once that is known.
    int lastTick() const;

    /// Returns whether the cursor moved.
    bool move(Stride stride, Direction direction);
    /// Where that move would end, if it is in the cursor's tick.
    std::optional<StepIndex> stopWithinTick(Stride stride, Direction direction) const;
    /// Makes `move` pass over block updates that did nothing; see isIdleUpdate.
    void setSkipIdleUpdates(bool skip) { m_skipIdleUpdates = skip; }
    /// Goes as near as the run allows. If the monitor stops it, it goes to the start of the tick reached.
    void seek(Moment moment, const Monitor& monitor = {});
    void seek(const Place& place, const Monitor& monitor = {});
    /// Goes to a step of the cursor's tick, or to its last.
    void moveWithinTick(StepIndex step);
    /// Runs to the nearest step that meets an enabled breakpoint of the scenario, or else to the run's end or start.
    Stop resume(Direction direction, const Monitor& monitor = {});

    /// Those of every tick up to exploredTick(), in the order of their causes. Some may lie after the cursor.
    const std::vector<Finding>& findings() const;
    /// What those leave out, up to the same tick. The scenario's `area` and `muted` say what is listed.
    const FindingTotals& findingTotals() const;
    int exploredTick() const;
    /// Looks for findings up to a tick without moving the cursor.
    void explore(int tick, const Monitor& monitor = {});

    /// The TEs, cells and entities of actingWorld() that the cursor's step wrote to, with what they were before.
    struct Changes {
        std::vector<std::pair<TeRef, TileEntity>> tes;
        std::vector<std::pair<BlockPos, Cell>> cells;
        std::vector<std::pair<EntityRef, Entity>> entities;
    };
    const Changes& changes() const { return m_changes; }

    /// One message for each mid-phase edit of the cursor's tick that no longer follows the call it was made after.
    const std::vector<std::string>& driftedEdits() const;

    Timeline& timeline() const { return *m_timeline; }

private:
    struct Explored;

    Debugger(const Debugger&);

    /// The first step from `index` on at which such a move stops; outside the journal if there is none.
    StepIndex findStop(StepIndex index, Stride stride, bool forward) const;
    /// Returns false if the monitor stopped it short of that tick.
    bool enterTick(int tick, const Monitor& monitor = {});
    void noteChanges();

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<Timeline> m_timeline;
    /// As of the last freeze. Null once an edit may have changed it.
    std::shared_ptr<const Explored> m_explored;
    bool m_isFrozen = false;
    std::shared_ptr<const RecordedTick> m_tick;
    World m_view;
    Moment m_cursor;
    Side m_side = Side::Server;
    Changes m_changes;
    std::uint64_t m_journalSerial = 0;
    /// An edit has changed the cursor's tick, which has yet to be recorded anew.
    bool m_isTickStale = true;
    bool m_skipIdleUpdates = false;
};

} // namespace tickscope
