#pragma once

#include "core/debugger/search/search.h"
#include "ui/jobs/job.h"

#include <atomic>

namespace tickscope::ui {

/// Runs one search after another in a job, so that stepping and editing go on meanwhile.
class SearchJob : public QObject {
    Q_OBJECT

public:
    /// Throws InputError for a goal or a mark that cannot be searched.
    void start(Scenario marked);
    /// Ends the stage that is running; see SearchOptions::monitor.
    void stop() { *m_stageIsStopped = true; }
    /// Shows results that come from elsewhere.
    void adopt(SearchResults results);

    bool isRunning() const { return m_progress.has_value(); }
    const std::optional<SearchProgress>& progress() const { return m_progress; }
    /// Those of the last search that ended. Without parts if there is none.
    const SearchResults& results() const { return m_results; }

signals:
    void progressed();
    /// It has started or ended, so the results are others.
    void changed();
    void failed(const QString& message);

private:
    std::optional<SearchProgress> m_progress;
    SearchResults m_results;
    std::shared_ptr<std::atomic<bool>> m_stageIsStopped = std::make_shared<std::atomic<bool>>(false);
    Job m_job;
};

} // namespace tickscope::ui
