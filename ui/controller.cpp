#include "ui/controller.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace tickscope::ui {
namespace {

constexpr int undoLimit = 200;
constexpr int slowAfterMs = 150;
constexpr Changes ofAnEdit = Changed::Scenario | Changed::Journal | Changed::Cursor | Changed::Status;

} // namespace

/// Undoing and redoing are the same swap.
class Controller::Edit : public QUndoCommand {
public:
    Edit(const QString& text, Controller& controller, Scenario scenario, std::optional<Place> then)
        : QUndoCommand(text), m_controller(controller), m_other(std::move(scenario)), m_otherPlace(then) {}

    void undo() override { redo(); }
    void redo() override {
        const std::optional<Place> then = m_otherPlace;
        if (then) {
            m_otherPlace = m_controller.debugger().place();
        }
        m_controller.swapScenario(m_other, then);
    }

private:
    Controller& m_controller;
    Scenario m_other;
    std::optional<Place> m_otherPlace;
};

Controller::Controller(Scenario scenario, QString source, QObject* parent)
    : QObject(parent), m_debugger(std::make_unique<Debugger>(std::move(scenario))), m_source(std::move(source)),
      m_notedJournal(m_debugger->journalSerial()) {
    m_debugger->setSkipIdleUpdates(m_foldsIdleUpdates);
    m_edits.setUndoLimit(undoLimit);
}

bool Controller::open(Scenario scenario, const QString& source) {
    return drive([&](Debugger&, const Monitor& monitor) {
        m_debugger = std::make_unique<Debugger>(std::move(scenario));
        m_debugger->setSkipIdleUpdates(m_foldsIdleUpdates);
        m_source = source;
        m_selection = {};
        m_edits.clear();
        // The views must let go of the old run before the monitor lets them repaint.
        note(ofAnEdit | Changed::Document | Changed::Selection);
        flush();
        if (const std::optional<Place> cursor = m_debugger->scenario().cursor) {
            m_debugger->seek(*cursor, monitor);
        }
    });
}

void Controller::markSaved(const QString& source) {
    m_source = source;
    m_edits.setClean();
    note(Changed::Status);
}

bool Controller::drive(const Work& work) {
    if (isBusy()) {
        return false;
    }
    m_work = WorkState::Quick;
    m_stopAsked = false;
    QElapsedTimer clock;
    clock.start();
    const Monitor monitor = [&](int tick) {
        if (m_work == WorkState::Quick && clock.hasExpired(slowAfterMs)) {
            m_work = WorkState::Slow;
            note(Changed::Status);
        }
        if (isSlow()) {
            noteMove();
            flush();
            emit progressed(tick);
            QCoreApplication::processEvents();
        }
        return !m_stopAsked;
    };

    std::optional<QString> failure;
    try {
        work(*m_debugger, monitor);
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    note(isSlow() ? Changed::Cursor | Changed::Status : Changes(Changed::Cursor));
    noteMove();
    m_work = WorkState::Idle;
    if (failure) {
        emit failed(*failure);
    }
    return !failure;
}

bool Controller::move(Stride stride, Direction direction) {
    bool moved = false;
    drive([&](Debugger& debugger, const Monitor&) { moved = debugger.move(stride, direction); });
    return moved;
}

bool Controller::seek(Moment moment) {
    return drive([&](Debugger& debugger, const Monitor& monitor) { debugger.seek(moment, monitor); });
}

bool Controller::seek(const Place& place) {
    return drive([place](Debugger& debugger, const Monitor& monitor) { debugger.seek(place, monitor); });
}

bool Controller::edit(const QString& text, Scenario scenario, std::optional<Place> then) {
    if (isBusy() || scenario == m_debugger->scenario()) {
        return false;
    }
    m_edits.push(new Edit(text, *this, std::move(scenario), then));
    note(Changed::Status);
    return true;
}

void Controller::undo() {
    if (!isBusy()) {
        m_edits.undo();
        note(Changed::Status);
    }
}

void Controller::redo() {
    if (!isBusy()) {
        m_edits.redo();
        note(Changed::Status);
    }
}

void Controller::swapScenario(Scenario& other, const std::optional<Place>& then) {
    drive([&](Debugger& debugger, const Monitor& monitor) {
        debugger.setScenario(std::exchange(other, debugger.scenario()), monitor);
        note(ofAnEdit);
        if (then) {
            debugger.seek(*then, monitor);
        }
    });
}

void Controller::select(const Selection& selection) {
    if (selection != m_selection) {
        m_selection = selection;
        note(Changed::Selection);
    }
}

void Controller::setFoldsIdleUpdates(bool fold) {
    m_foldsIdleUpdates = fold;
    m_debugger->setSkipIdleUpdates(fold);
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
        emit changed(changes);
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

void Controller::noteMove() {
    if (std::exchange(m_notedJournal, m_debugger->journalSerial()) != m_debugger->journalSerial()) {
        note(Changed::Journal | Changed::Cursor);
    }
    if (std::exchange(m_notedCursor, m_debugger->cursor()) != m_debugger->cursor()) {
        note(Changed::Cursor);
    }
}

} // namespace tickscope::ui
