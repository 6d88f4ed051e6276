#include "ui/compare/analysis.h"

namespace tickscope::ui {

void Analysis::start(Scenario scenario, std::optional<Scenario> other) {
    m_results = {};
    m_tickReached = 0;
    const auto work = [this, scenario = std::move(scenario), other = std::move(other)](const JobLink& link) {
        const Monitor monitor = [&](int tick) {
            link.post([this, tick] {
                m_tickReached = tick;
                emit progressed();
            });
            return !link.isStopped();
        };
        Results results;
        const auto publish = [&] {
            link.throwIfStopped();
            link.post([this, results] {
                m_results = results;
                emit changed();
            });
        };
        if (other) {
            results.steps = diffRuns(scenario, *other, {DiffOptions::Scope::Steps}, monitor);
            publish();
            results.outcomes = compareOutcomes(std::array{scenario, *other}, monitor);
            publish();
        }
        results.versions = compareVersions(scenario, monitor);
        publish();
    };
    m_job.start(work, [this](const QString& failure) {
        m_results.failure = failure;
        emit changed();
    });
    emit changed();
}

} // namespace tickscope::ui
