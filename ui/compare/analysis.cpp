#include "ui/compare/analysis.h"

#include "ui/display_text.h"

namespace tickscope::ui {

void Analysis::start(Scenario scenario, std::optional<Scenario> other) {
    m_worker = {};
    m_results = {};
    m_tickReached = 0;
    m_worker = std::jthread([this, scenario = std::move(scenario),
                             other = std::move(other)](const std::stop_token& stop) { work(stop, scenario, other); });
    emit changed();
}

void Analysis::post(const std::stop_token& stop, std::function<void()> apply) {
    QMetaObject::invokeMethod(
        this,
        [stop, apply = std::move(apply)] {
            if (!stop.stop_requested()) {
                apply();
            }
        },
        Qt::QueuedConnection);
}

void Analysis::work(const std::stop_token& stop, const Scenario& scenario, const std::optional<Scenario>& other) {
    const Monitor monitor = [&](int tick) {
        post(stop, [this, tick] {
            m_tickReached = tick;
            emit progressed();
        });
        return !stop.stop_requested();
    };
    Results results;
    const auto publish = [&] {
        post(stop, [this, results] {
            m_results = results;
            emit changed();
        });
        return !stop.stop_requested();
    };
    try {
        if (other) {
            results.steps = diffRuns(scenario, *other, {DiffOptions::Scope::Steps}, monitor);
            if (publish()) {
                results.outcomes = compareOutcomes(std::array{scenario, *other}, monitor);
            }
        }
        if (publish()) {
            results.versions = compareVersions(scenario, monitor);
        }
    } catch (const std::exception& error) {
        results.failure = qText(error.what());
    }
    publish();
}

} // namespace tickscope::ui
