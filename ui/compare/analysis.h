#pragma once

#include "core/debugger/compare/outcome.h"
#include "core/debugger/diff.h"

#include <QObject>

#include <thread>

namespace tickscope::ui {

/// Looks for the differences between runs on a thread of its own, so that stepping and editing go on meanwhile.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// Each part is empty until it has been worked out.
    struct Results {
        std::optional<TraceDiff> steps;
        std::optional<OutcomeComparison> outcomes;
        std::optional<VersionTable> versions;
        /// Why the rest will not come.
        QString failure;
    };

    /// Forgets the results and starts afresh. With no other run it only compares the versions.
    void start(Scenario scenario, std::optional<Scenario> other);
    const Results& results() const { return m_results; }
    /// How far the part in hand has got.
    int tickReached() const { return m_tickReached; }

signals:
    void changed();
    void progressed();

private:
    void work(const std::stop_token& stop, const Scenario& scenario, const std::optional<Scenario>& other);
    /// Runs `apply` on the window's thread, unless the work has been given up by then.
    void post(const std::stop_token& stop, std::function<void()> apply);

    Results m_results;
    int m_tickReached = 0;
    std::jthread m_worker;
};

} // namespace tickscope::ui
