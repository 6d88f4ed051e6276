#pragma once

#include "core/debugger/debugger.h"
#include "ui/theme/badge_id.h"

#include <QObject>
#include <QUndoStack>

namespace tickscope::ui {

/// What a refresh brings. Each of the first three implies those after it, up to Cursor.
enum class Changed : std::uint8_t {
    Document = 1 << 0, ///< Another scenario was opened.
    Scenario = 1 << 1, ///< It was edited.
    Journal = 1 << 2,  ///< Debugger::journal is another one.
    Cursor = 1 << 3,   ///< The cursor moved, or the debugger was driven in some other way.
    Selection = 1 << 4,
    Status = 1 << 5,  ///< The source, the modified flag, or whether long work is running.
    Folding = 1 << 6, ///< Whether updates that did nothing are folded away.
};
Q_DECLARE_FLAGS(Changes, Changed)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// A TE, an entity, some cells, or nothing.
struct Selection {
    TeId te = TeId::None;
    std::optional<BlockBox> cells;
    EntityId entity = EntityId::None;

    static Selection of(BadgeId id) { return {.te = id.te(), .entity = id.entity()}; }
    static Selection of(BlockPos cell) { return {.cells = BlockBox{cell, cell}}; }
    BadgeId badge() const { return entity != EntityId::None ? BadgeId(entity) : te; }
    bool empty() const { return !badge() && !cells; }
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// The one cursor, selection and edit history that a set of views shares.
///
/// Changes are gathered, and announced by one `changed` ahead of the next repaint. While long work runs the event loop
/// keeps turning; whatever would move or edit is then refused, and returns false.
class Controller : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Debugger&, const Monitor&)>;

    /// Starts at the start of tick 0. `source` is a path, `example:NAME`, or empty for a scenario made here.
    explicit Controller(Scenario scenario, QString source = {}, QObject* parent = nullptr);

    const Debugger& debugger() const { return *m_debugger; }
    const Scenario& scenario() const { return m_debugger->scenario(); }
    const World& world() const { return m_debugger->world(); }

    /// Replaces the scenario, forgets the edits and goes to the scenario's own cursor.
    bool open(Scenario scenario, const QString& source);
    const QString& source() const { return m_source; }
    void markSaved(const QString& source);
    bool isModified() const { return !m_edits.isClean(); }

    /// Runs anything that moves the debugger or takes long. An exception from it becomes `failed`.
    bool drive(const Work& work);
    /// Returns whether the cursor moved.
    bool move(Stride stride, Direction direction);
    bool seek(Moment moment);
    bool seek(const Place& place);

    /// Every change of the scenario goes through here. `text` completes "Undo ...". The cursor goes to `then`, if
    /// given.
    bool edit(const QString& text, Scenario scenario, std::optional<Place> then = {});
    void undo();
    void redo();
    const QUndoStack& edits() const { return m_edits; }

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    bool foldsIdleUpdates() const { return m_foldsIdleUpdates; }
    void setFoldsIdleUpdates(bool fold);

    bool isBusy() const { return m_work != WorkState::Idle; }
    /// Busy for long enough that the user should be told.
    bool isSlow() const { return m_work == WorkState::Slow; }
    void stop() { m_stopAsked = true; }

    /// Calls `refresh` now, and after each change among `interest` for as long as `context` lives.
    void watch(QObject* context, Changes interest, const std::function<void()>& refresh) const;
    /// Announces the gathered changes at once, for a picture that is taken with no event loop.
    void flush();

signals:
    void changed(tickscope::ui::Changes changes);
    /// Slow work has reached this tick.
    void progressed(int tick);
    void failed(const QString& message);

protected:
    void customEvent(QEvent* event) override;

private:
    class Edit;
    enum class WorkState : std::uint8_t { Idle, Quick, Slow };

    void note(Changes changes);
    void noteMove();
    void swapScenario(Scenario& other, const std::optional<Place>& then);

    std::unique_ptr<Debugger> m_debugger;
    QString m_source;
    QUndoStack m_edits;
    Selection m_selection;
    Changes m_pending;
    Moment m_notedCursor;
    std::uint64_t m_notedJournal;
    WorkState m_work = WorkState::Idle;
    bool m_stopAsked = false;
    bool m_foldsIdleUpdates = true;
};

} // namespace tickscope::ui
