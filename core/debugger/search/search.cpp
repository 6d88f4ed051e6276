#include "core/debugger/search/search.h"

#include "core/debugger/search/minimise.h"
#include "core/debugger/search/sieve.h"
#include "core/debugger/search/survival.h"
#include "core/game/tick.h"
#include "core/scenario/scenario_file.h"
#include "core/support/counted.h"
#include "core/support/deep_stack.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace tickscope {
namespace {

Goal goalToSearch(const Scenario& marked) {
    if (trimmed(marked.search.goal).empty()) {
        throw InputError("the search has no goal");
    }
    Goal goal = parseGoal(marked.search.goal, marked.settings.blockSet());
    if (goal.is(FindingKind::Unmodelled)) {
        throw InputError("an unmodelled step that bears on the goal rules a run out, so it is no goal for a search");
    }
    checkGoal(goal, marked.settings);
    return goal;
}

Monitor untilStopped(const StopFlag& stop) {
    return [&stop](int /*tick*/) { return !stop; };
}

class Search {
public:
    Search(const Scenario& marked, const SearchOptions& options)
        : m_goal(goalToSearch(marked)), m_space(marked), m_options(options), m_survival(marked.search.survival),
          m_part{.search = fingerprintOf(scenarioText(marked)),
                 .shard = options.shard,
                 .goal = m_goal.text,
                 .space = m_space.sizeText(),
                 .isExhaustive = m_space.isExhaustive(),
                 .planned =
                     (m_space.candidateCount() + options.shard.count - options.shard.index) / options.shard.count} {}

    SearchResults run() {
        runStage(SearchProgress::Stage::Searching, m_part.planned, [this](const StopFlag& stop) { sweep(stop); });
        m_part.tried = m_done;

        SearchResults results{{m_part}};
        for (const auto& [cause, tally] : m_tallies) {
            results.add({cause, tally.count, tally.versions});
            for (const std::int64_t number : tally.first) {
                m_kept.push_back({.cause = cause, .hits = {{number}}});
            }
        }
        runStage(SearchProgress::Stage::Minimising, std::ssize(m_kept), [this](const StopFlag& stop) {
            for (std::int64_t index = m_next++; index < std::ssize(m_kept); index = m_next++, ++m_done) {
                refine(m_kept[static_cast<std::size_t>(index)], stop);
            }
        });
        for (HitGroup& kept : m_kept) {
            results.add(std::move(kept));
        }
        return results;
    }

private:
    struct Tally {
        std::int64_t count = 0;
        Versions versions;
        std::set<std::int64_t> first;
    };

    /// Runs `work` on every thread, and the monitor on this one.
    void runStage(SearchProgress::Stage stage, std::int64_t total, const std::function<void(const StopFlag&)>& work) {
        m_next = m_done = 0;
        StopFlag stop = false;
        std::vector<std::future<void>> workers(m_options.threads > 0
                                                   ? static_cast<unsigned>(m_options.threads)
                                                   : std::max(std::thread::hardware_concurrency(), 1U));
        try {
            for (std::future<void>& worker : workers) {
                worker = std::async(std::launch::async, [&] {
                    runOnDeepStack(stackBytesFor(m_space.fixedPart().settings), [&] { work(stop); });
                });
            }
            for (std::future<void>& worker : workers) {
                while (worker.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) {
                    if (m_options.monitor && !stop && !m_options.monitor(progress(stage, total))) {
                        stop = true;
                    }
                }
                worker.get();
            }
        } catch (...) {
            stop = true;
            throw;
        }
    }

    SearchProgress progress(SearchProgress::Stage stage, std::int64_t total) {
        const std::scoped_lock lock(m_mutex);
        return {stage, m_done, total, m_hitCount, std::ssize(m_tallies)};
    }

    void sweep(const StopFlag& stop) {
        // Enough that the threads seldom meet at the counters, and few enough that a small search has work for all.
        const std::int64_t batch = std::clamp<std::int64_t>(m_part.planned / 4096, 1, 64);
        Sieve sieve(m_space, m_goal);
        Candidate candidate;
        while (!stop) {
            const std::int64_t first = m_next.fetch_add(batch);
            std::int64_t rank = first;
            for (; rank < std::min(first + batch, m_part.planned); ++rank) {
                const std::int64_t number = rank * m_part.shard.count + m_part.shard.index - 1;
                m_space.fill(number, candidate);
                if (sieve.passes(candidate, stop)) {
                    examine(number, m_space.scenarioOf(candidate), stop);
                }
                if (stop) {
                    break;
                }
            }
            m_done += rank - first;
            if (rank >= m_part.planned) {
                return;
            }
        }
    }

    void examine(std::int64_t number, const Scenario& scenario, const StopFlag& stop) {
        const Monitor monitor = untilStopped(stop);
        const Objection objection = m_survival ? whyNotSurvival(scenario, monitor) : std::nullopt;
        const std::optional<Hit> hit = objection ? std::nullopt : findHit(scenario, m_goal, {}, monitor);
        if (stop || (!objection && (!hit || hit->isInStartState()))) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        if (objection) {
            if (m_part.notSurvival++ == 0 || number < m_firstObjectedTo) {
                m_firstObjectedTo = number;
                m_part.objection = *objection;
            }
        } else if (hit->followsUnmodelled) {
            ++m_part.unmodelled;
        } else {
            Tally& tally = m_tallies[hit->cause];
            ++tally.count;
            ++m_hitCount;
            tally.versions.insert(scenario.settings.version);
            tally.first.insert(number);
            if (std::ssize(tally.first) > m_options.hitsPerCause) {
                tally.first.erase(std::prev(tally.first.end()));
            }
        }
    }

    /// Minimises the group's one hit, and tries it in every version.
    void refine(HitGroup& group, const StopFlag& stop) const {
        FoundHit& found = group.hits.front();
        Candidate candidate;
        m_space.fill(found.candidate, candidate);
        const Scenario whole = m_space.scenarioOf(candidate);
        const auto goesOn = [&](const ScenarioSize&) { return !stop; };
        const std::optional<Minimised> small = minimise(whole, m_goal, {m_survival, goesOn});
        found.scenario = small ? small->scenario : whole;
        found.scenario.title = "Found by a search: " + group.cause.what;
        found.scenario.credit.clear();
        found.versions = versionsReaching(found.scenario, stop);
        group.versions = versionsReaching(whole, stop);
        group.versions.insert(found.versions.begin(), found.versions.end());
        found.scenario.description += fmt::format(" It works in {}.", toString(found.versions));
    }

    /// It is known to reach the goal in its own.
    Versions versionsReaching(const Scenario& scenario, const StopFlag& stop) const {
        Versions versions{scenario.settings.version};
        const Monitor monitor = untilStopped(stop);
        for (const GameVersion version : allGameVersions) {
            try {
                const Scenario moved = inVersion(scenario, version);
                const std::optional<Hit> hit = findHit(moved, m_goal, {}, monitor);
                if (hit && !hit->isInStartState() && !hit->followsUnmodelled &&
                    (!m_survival || !whyNotSurvival(moved, monitor)) && !stop) {
                    versions.insert(version);
                }
            } catch (const InputError&) {
                // That version lacks one of its blocks, or runs into the step limit.
                continue;
            }
        }
        return versions;
    }

    const Goal m_goal;
    const SearchSpace m_space;
    const SearchOptions& m_options;
    const bool m_survival;
    /// Of the running stage: the next piece of work, and how many are done.
    std::atomic<std::int64_t> m_next = 0;
    std::atomic<std::int64_t> m_done = 0;
    /// A group for each candidate to minimise, which only one thread touches.
    std::vector<HitGroup> m_kept;

    /// Guards the counts in what follows.
    std::mutex m_mutex;
    SearchPart m_part;
    std::map<Cause, Tally> m_tallies;
    std::int64_t m_hitCount = 0;
    std::int64_t m_firstObjectedTo = 0;
};

} // namespace

std::string toString(const SearchProgress& progress) {
    return progress.stage == SearchProgress::Stage::Searching
               ? fmt::format("{} of {}, {}", groupedDigits(progress.done), counted(progress.total, "candidate"),
                             counted(progress.hits, "hit"))
               : fmt::format("minimising: {} of {}", groupedDigits(progress.done), counted(progress.total, "hit"));
}

void checkSearch(const Scenario& marked) {
    goalToSearch(marked);
    const SearchSpace space(marked);
}

SearchResults search(const Scenario& marked, const SearchOptions& options) {
    return Search(marked, options).run();
}

} // namespace tickscope
