#pragma once

#include "core/debugger/search/search.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace tickscope::ui {

/// Runs one search after another off the window's thread, so that stepping and editing go on meanwhile.
class SearchJob : public QObject {
    Q_OBJECT

public:
    /// Throws InputError for a goal or a mark that cannot be searched.
    void start(Scenario marked);
    /// Ends the stage that is running; see SearchOptions::monitor.
    void stop() { m_stopAsked = true; }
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
    void work(const std::stop_token& abandoned, const Scenario& marked);

    std::optional<SearchProgress> m_progress;
    SearchResults m_results;
    std::atomic<bool> m_stopAsked = false;
    std::jthread m_worker;
};

} // namespace tickscope::ui
