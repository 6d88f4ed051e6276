#include "ui/search/search_job.h"

#include "ui/display_text.h"

namespace tickscope::ui {

void SearchJob::start(Scenario marked) {
    checkSearch(marked);
    m_results = {};
    m_progress.emplace();
    m_stopAsked = false;
    m_worker =
        std::jthread([this, marked = std::move(marked)](const std::stop_token& abandoned) { work(abandoned, marked); });
    emit changed();
}

void SearchJob::adopt(SearchResults results) {
    m_results = std::move(results);
    m_progress.reset();
    emit changed();
}

void SearchJob::work(const std::stop_token& abandoned, const Scenario& marked) {
    const auto monitor = [&](const SearchProgress& progress) {
        QMetaObject::invokeMethod(this, [this, progress] {
            m_progress = progress;
            emit progressed();
        });
        return !m_stopAsked.exchange(false) && !abandoned.stop_requested();
    };
    try {
        QMetaObject::invokeMethod(this, [this, results = search(marked, {.monitor = monitor})] { adopt(results); });
    } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this, [this, message = qText(error.what())] {
            adopt({});
            emit failed(message);
        });
    }
}

} // namespace tickscope::ui
