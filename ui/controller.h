#pragma once

#include "core/debugger/debugger.h"
#include "ui/jobs/job.h"
#include "ui/theme/badge_id.h"

#include <QPointer>
#include <QUndoStack>

#include <deque>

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
    Tes = 1 << 7,     ///< With Cursor: a TE may have come, gone or changed, in more than its clock. Most steps do not.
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
/// Whatever has to run the game is a task for a job, on a twin of the debugger. The views go on showing the old moment
/// until it ends. A quick task ends before the call that began it returns; `then` is for what must wait for any task.
/// Changes are gathered, and announced by one `changed` ahead of the next repaint.
class Controller : public QObject {
    Q_OBJECT

public:
    /// It runs on another thread, so it must own all else that it uses. An exception from it becomes `failed`.
    using Work = std::function<void(Debugger&, const Monitor&)>;

    /// What a task is for, which decides the earlier ones that it displaces.
    enum class Purpose : std::uint8_t {
        Glance,  ///< Looks at the run, unasked. Any move or edit displaces it.
        Inspect, ///< Looks at the run for the user. An edit displaces it.
        Step,    ///< Follows the other tasks. A jump displaces it.
        Jump,    ///< A later jump or an edit displaces it.
        Edit,
        Open ///< Displaces all.
    };

    /// Starts at the start of tick 0. `source` is a path, `example:NAME`, or empty for a scenario made here.
    explicit Controller(Scenario scenario, QString source = {}, QObject* parent = nullptr);
    explicit Controller(Debugger debugger, QString source = {}, QObject* parent = nullptr);

    /// With every edit so far. The debugger's own lags behind it until the edit's task has ended.
    const Scenario& scenario() const { return *m_scenario; }
    const Debugger& debugger() const { return *m_debugger; }
    const World& world() const { return m_debugger->world(); }
    /// The debugger as it is now, for another thread to read.
    std::shared_ptr<const Debugger> snapshot() const;

    /// Replaces the scenario, forgets the edits and goes to the scenario's own cursor.
    void open(Scenario scenario, const QString& source);
    const QString& source() const { return m_source; }
    void markSaved(const QString& source);
    bool isModified() const { return !m_edits.isClean(); }

    void move(Stride stride, Direction direction);
    void seek(Moment moment);
    void seek(const Place& place);
    void drive(Work work) { submit({Purpose::Jump, std::move(work)}); }
    void glance(Work work) { submit({Purpose::Glance, std::move(work)}); }

    /// `find` is a Work with a result. `use` gets that, unless the task fails or is displaced, or `context` is gone.
    template <typename Find, typename Use>
    void ask(Purpose purpose, const Find& find, QObject* context, const Use& use) {
        using Result = std::invoke_result_t<Find, Debugger&, const Monitor&>;
        const auto result = std::make_shared<std::optional<Result>>();
        const auto work = [=](Debugger& debugger, const Monitor& monitor) { result->emplace(find(debugger, monitor)); };
        const auto sequel = [=] {
            if (std::optional<Result>& found = *result) {
                use(*std::move(found));
            }
        };
        submit({purpose, work, {{context, sequel}}});
    }

    /// Runs it once the last move or edit has ended, unless that is displaced or `context` is gone.
    void then(QObject* context, std::function<void()> sequel);

    /// Every change of the scenario goes through here. `text` completes "Undo ...". The cursor goes to `place`, if
    /// given. Returns whether the scenario is another.
    bool edit(const QString& text, Scenario scenario, std::optional<Place> place = {});
    void undo();
    void redo();
    const QUndoStack& edits() const { return m_edits; }

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    /// Asks the 3D view to take this camera, if there is one.
    void showFrom(const std::optional<SavedCamera>& camera) {
        if (camera) {
            emit cameraWanted(*camera);
        }
    }

    bool foldsIdleUpdates() const { return m_foldsIdleUpdates; }
    void setFoldsIdleUpdates(bool fold);

    /// No task but a glance is left, so the debugger is where the user has sent it.
    bool isSettled() const;
    const Job& job() const { return m_job; }
    /// Ends the running task where it is, and drops the moves that wait.
    void stop();

    /// Calls `refresh` now, and after each change among `interest` for as long as `context` lives.
    void watch(QObject* context, Changes interest, const std::function<void()>& refresh) const;
    /// Announces the gathered changes at once, for a picture that is taken with no event loop.
    void flush();

signals:
    void changed(tickscope::ui::Changes changes);
    void failed(const QString& message);
    void cameraWanted(const tickscope::SavedCamera& camera);

protected:
    void customEvent(QEvent* event) override;

private:
    class Edit;

    struct Task {
        Purpose purpose = Purpose::Jump;
        Work work;
        std::vector<std::pair<QPointer<QObject>, std::function<void()>>> sequels;
    };

    void submit(Task task);
    void enqueue(Task task);
    void linger();
    void startTask();
    void endTask(std::optional<Debugger> twin, const QString& failure);
    /// Goes there with no task, if nothing else is under way and it is near. Returns whether it did.
    bool hopTo(StepIndex step);
    void swapScenario(std::shared_ptr<const Scenario>& other, const std::optional<Place>& place);
    void note(Changes changes);

    std::shared_ptr<Debugger> m_debugger;
    std::shared_ptr<const Scenario> m_scenario;
    /// Until they hear of the change, views may point into the debuggers that were replaced.
    std::vector<Debugger> m_replaced;
    QString m_source;
    QUndoStack m_edits;
    Selection m_selection;
    Changes m_pending;
    bool m_foldsIdleUpdates = true;
    /// The first is running.
    std::deque<Task> m_tasks;
    Job m_job;
    bool m_wasSlow = false;
};

} // namespace tickscope::ui
