#include "ui/search/search_job.h"

namespace tickscope::ui {

void SearchJob::start(Scenario marked) {
    checkSearch(marked);
    m_results = {};
    m_progress.emplace();
    *m_stageIsStopped = false;
    const auto work = [this, marked = std::move(marked), stageIsStopped = m_stageIsStopped](const JobLink& link) {
        const auto monitor = [&](const SearchProgress& progress) {
            link.post([this, progress] {
                m_progress = progress;
                emit progressed();
            });
            return !stageIsStopped->exchange(false) && !link.isStopped();
        };
        link.post([this, results = search(marked, {.monitor = monitor})] { adopt(results); });
    };
    m_job.start(work, [this](const QString& failure) {
        if (!failure.isEmpty()) {
            adopt({});
            emit failed(failure);
        }
    });
    emit changed();
}

void SearchJob::adopt(SearchResults results) {
    m_job.abandon();
    m_results = std::move(results);
    m_progress.reset();
    emit changed();
}

} // namespace tickscope::ui
