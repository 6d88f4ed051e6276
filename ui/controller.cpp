#include "ui/controller.h"

#include "ui/display_text.h"

#include <QCoreApplication>

namespace tickscope::ui {
namespace {

using Purpose = Controller::Purpose;

constexpr int undoLimit = 200;
/// Replaying this many steps takes a few milliseconds.
constexpr StepIndex longestHop = 50'000;
constexpr Changes ofAnEdit = Changed::Scenario | Changed::Journal | Changed::Cursor | Changed::Status | Changed::Tes;

bool changesScenario(Purpose purpose) {
    return purpose >= Purpose::Edit;
}

bool displaces(Purpose later, Purpose earlier) {
    switch (earlier) {
    case Purpose::Glance:
        return later >= Purpose::Step;
    case Purpose::Inspect:
        return changesScenario(later);
    case Purpose::Step:
        return later == Purpose::Jump || later == Purpose::Open;
    case Purpose::Jump:
        return later >= Purpose::Jump;
    default:
        return later == Purpose::Open;
    }
}

bool changesTes(const Journal& journal, StepIndex earlier, StepIndex later) {
    bool changes = false;
    WorldWrites::forEach(journal.writes, journal.writesEnd(earlier), journal.writesEnd(later), Direction::Forward,
                         [&]<typename Write>([[maybe_unused]] const Write& write) {
                             changes = changes || std::is_same_v<Write, MapWrite> ||
                                       (requires { write.te; } && !std::is_same_v<Write, TeClockWrite>);
                         });
    return changes;
}

} // namespace

/// Undoing and redoing are the same swap.
class Controller::Edit : public QUndoCommand {
public:
    Edit(const QString& text, Controller& controller, Scenario scenario, std::optional<Place> place)
        : QUndoCommand(text), m_controller(controller), m_other(std::make_shared<const Scenario>(std::move(scenario))),
          m_otherPlace(place) {}

    void undo() override { redo(); }
    void redo() override {
        const std::optional<Place> place = m_otherPlace;
        if (place) {
            m_otherPlace = m_controller.debugger().place();
        }
        m_controller.swapScenario(m_other, place);
    }

private:
    Controller& m_controller;
    std::shared_ptr<const Scenario> m_other;
    std::optional<Place> m_otherPlace;
};

Controller::Controller(Scenario scenario, QString source, QObject* parent)
    : Controller(Debugger(std::move(scenario)), std::move(source), parent) {}

Controller::Controller(Debugger debugger, QString source, QObject* parent)
    : QObject(parent), m_debugger(std::make_shared<Debugger>(std::move(debugger))),
      m_scenario(m_debugger->sharedScenario()), m_source(std::move(source)) {
    m_edits.setUndoLimit(undoLimit);
    connect(&m_job, &Job::progressed, this, [this] {
        if (std::exchange(m_wasSlow, m_job.isSlow()) != m_job.isSlow()) {
            note(Changed::Status);
        }
    });
}

std::shared_ptr<const Debugger> Controller::snapshot() const {
    auto copy = std::make_shared<Debugger>(m_debugger->twin());
    copy->freeze();
    return copy;
}

void Controller::open(Scenario scenario, const QString& source) {
    m_scenario = std::make_shared<const Scenario>(std::move(scenario));
    m_source = source;
    m_edits.clear();
    note(ofAnEdit);
    submit({Purpose::Open, [scenario = m_scenario](Debugger& debugger, const Monitor& monitor) {
                debugger = Debugger(*scenario);
                if (const std::optional<Place>& cursor = scenario->cursor) {
                    debugger.seek(*cursor, monitor);
                }
            }});
}

void Controller::markSaved(const QString& source) {
    m_source = source;
    m_edits.setClean();
    note(Changed::Status);
}

bool Controller::hopTo(StepIndex step) {
    const StepIndex from = m_debugger->cursor().step;
    step = std::min(step, m_debugger->journal().size() - 1);
    if (!m_tasks.empty() || std::max(from, step) - std::min(from, step) > longestHop) {
        return false;
    }
    const Side before = m_debugger->side();
    m_debugger->moveWithinTick(step);
    const bool involvesClient = before == Side::Client || m_debugger->side() == Side::Client;
    note(involvesClient || changesTes(m_debugger->journal(), std::min(from, step), std::max(from, step))
             ? Changed::Cursor | Changed::Tes
             : Changes(Changed::Cursor));
    return true;
}

void Controller::move(Stride stride, Direction direction) {
    // A key that is held must not pile up steps behind slow work.
    if (m_job.isSlow() && !isSettled()) {
        return;
    }
    if (m_tasks.empty()) {
        m_debugger->setSkipIdleUpdates(m_foldsIdleUpdates);
        if (const std::optional<StepIndex> step = m_debugger->stopWithinTick(stride, direction); step && hopTo(*step)) {
            return;
        }
    } else if (std::ranges::count(m_tasks, Purpose::Step, &Task::purpose) > 2) {
        return;
    }
    submit(
        {Purpose::Step, [stride, direction](Debugger& debugger, const Monitor&) { debugger.move(stride, direction); }});
}

void Controller::seek(Moment moment) {
    if (moment.tick != m_debugger->cursor().tick || !hopTo(moment.step)) {
        drive([moment](Debugger& debugger, const Monitor& monitor) { debugger.seek(moment, monitor); });
    }
}

void Controller::seek(const Place& place) {
    drive([place](Debugger& debugger, const Monitor& monitor) { debugger.seek(place, monitor); });
}

void Controller::then(QObject* context, std::function<void()> sequel) {
    const auto last = std::find_if(m_tasks.rbegin(), m_tasks.rend(),
                                   [](const Task& task) { return task.purpose != Purpose::Glance; });
    if (last == m_tasks.rend()) {
        sequel();
    } else {
        last->sequels.emplace_back(context, std::move(sequel));
    }
}

bool Controller::isSettled() const {
    return std::ranges::all_of(m_tasks, [](const Task& task) { return task.purpose == Purpose::Glance; });
}

void Controller::stop() {
    m_job.stop();
    if (!m_tasks.empty()) {
        const auto isMere = [](const Task& task) { return !changesScenario(task.purpose); };
        m_tasks.erase(std::remove_if(m_tasks.begin() + 1, m_tasks.end(), isMere), m_tasks.end());
    }
}

void Controller::submit(Task task) {
    enqueue(std::move(task));
    linger();
}

void Controller::linger() {
    if (!m_job.isSlow()) {
        m_job.linger();
    }
}

void Controller::enqueue(Task task) {
    if (!m_tasks.empty()) {
        const auto isDisplaced = [&](const Task& earlier) { return displaces(task.purpose, earlier.purpose); };
        m_tasks.erase(std::remove_if(m_tasks.begin() + 1, m_tasks.end(), isDisplaced), m_tasks.end());
        Task& running = m_tasks.front();
        if (isDisplaced(running)) {
            running.sequels.clear();
        }
        // An edit holds even so, but need not run on to a place that the cursor is about to leave.
        if (isDisplaced(running) || (task.purpose == Purpose::Jump && changesScenario(running.purpose))) {
            m_job.stop();
        }
    }
    m_tasks.push_back(std::move(task));
    if (m_tasks.size() == 1) {
        startTask();
    }
}

void Controller::startTask() {
    m_debugger->setSkipIdleUpdates(m_foldsIdleUpdates);
    m_debugger->freeze();
    const auto twin = std::make_shared<std::optional<Debugger>>();
    m_job.start(
        [twin, shown = m_debugger, work = std::move(m_tasks.front().work)](const JobLink& link) {
            Debugger& debugger = twin->emplace(shown->twin());
            debugger.thaw();
            work(debugger, [&](int tick) {
                return link.report(tr("Running: tick %1. All still shows the old moment.").arg(countText(tick)));
            });
            // That copies the findings, which the window is then spared at the next task.
            debugger.freeze();
        },
        [this, twin](const QString& failure) { endTask(std::move(*twin), failure); });
}

void Controller::endTask(std::optional<Debugger> twin, const QString& failure) {
    const Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    if (twin) {
        note(Changed::Cursor | Changed::Tes);
        if (twin->journalSerial() != m_debugger->journalSerial()) {
            note(Changed::Journal);
        }
        m_replaced.push_back(std::exchange(*m_debugger, *std::move(twin)));
    }
    m_debugger->thaw();
    if (changesScenario(task.purpose)) {
        note(ofAnEdit);
    }
    if (task.purpose == Purpose::Open) {
        m_selection = {};
        note(Changed::Document | Changed::Selection);
        if (!failure.isEmpty() && std::ranges::none_of(m_tasks, changesScenario, &Task::purpose)) {
            // The old run still shows, and must not be saved under the new name.
            m_scenario = m_debugger->sharedScenario();
            m_source.clear();
        }
    }
    if (!m_tasks.empty()) {
        startTask();
    }
    if (task.purpose == Purpose::Open) {
        // Another run counts its journals anew, so a view could not tell that its rows are stale.
        flush();
    }
    if (!failure.isEmpty()) {
        emit failed(failure);
    }
    for (const auto& [context, sequel] : task.sequels) {
        if (context) {
            sequel();
        }
    }
}

bool Controller::edit(const QString& text, Scenario scenario, std::optional<Place> place) {
    if (scenario == *m_scenario) {
        return false;
    }
    m_edits.push(new Edit(text, *this, std::move(scenario), place));
    linger();
    return true;
}

void Controller::undo() {
    m_edits.undo();
    linger();
}

void Controller::redo() {
    m_edits.redo();
    linger();
}

void Controller::swapScenario(std::shared_ptr<const Scenario>& other, const std::optional<Place>& place) {
    m_scenario.swap(other);
    note(ofAnEdit);
    // No lingering here: a sequel may edit, and the undo stack is in the middle of a change.
    enqueue({Purpose::Edit, [scenario = m_scenario, place](Debugger& debugger, const Monitor& monitor) {
                 debugger.setScenario(scenario, monitor);
                 if (place) {
                     debugger.seek(*place, monitor);
                 }
             }});
}

void Controller::select(const Selection& selection) {
    if (selection != m_selection) {
        m_selection = selection;
        note(Changed::Selection);
    }
}

void Controller::setFoldsIdleUpdates(bool fold) {
    m_foldsIdleUpdates = fold;
    note(Changed::Folding);
}

void Controller::watch(QObject* context, Changes interest, const std::function<void()>& refresh) const {
    connect(this, &Controller::changed, context, [interest, refresh](Changes changes) {
        if (changes.testAnyFlags(interest)) {
            refresh();
        }
    });
    refresh();
}

void Controller::flush() {
    if (const Changes changes = std::exchange(m_pending, {})) {
        auto replaced = std::make_shared<std::vector<Debugger>>(std::exchange(m_replaced, {}));
        emit changed(changes);
        if (!replaced->empty()) {
            Job::discard(std::move(replaced));
        }
    }
}

void Controller::customEvent(QEvent* /*event*/) {
    flush();
}

void Controller::note(Changes changes) {
    if (!m_pending) {
        // Repaints are posted at a lower priority, so none can see a view that lags behind the debugger.
        QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::HighEventPriority);
    }
    m_pending |= changes;
}

} // namespace tickscope::ui
