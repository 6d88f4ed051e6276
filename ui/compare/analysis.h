#pragma once

#include "core/debugger/compare/outcome.h"
#include "core/debugger/diff.h"
#include "ui/jobs/job.h"

namespace tickscope::ui {

/// Looks for the differences between runs in a job, so that stepping and editing go on meanwhile.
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
    Results m_results;
    int m_tickReached = 0;
    Job m_job;
};

} // namespace tickscope::ui
