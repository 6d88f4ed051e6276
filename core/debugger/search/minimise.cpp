#include "core/debugger/search/minimise.h"

#include "core/debugger/search/shrinking.h"
#include "core/debugger/search/survival.h"
#include "core/game/tick.h"
#include "core/storage/terrain.h"
#include "core/support/counted.h"
#include "core/support/deep_stack.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <chrono>

namespace tickscope {
namespace {

/// Unwinds the shrinking when the monitor says stop.
struct MinimisingStopped {};

class Minimiser : public Shrinking {
public:
    Minimiser(const Scenario& scenario, Goal goal, const MinimiseOptions& options)
        : m_goal(std::move(goal)), m_options(options), m_result{bareOf(scenario)} {}

    std::optional<Minimised> run() {
        bool hasHit = false;
        try {
            findFirstHit();
            hasHit = true;
            if (best().terrain) {
                shrinkTerrain(*this, m_result.hit.pos);
            }
            while (shrinkOnce(*this)) {
            }
        } catch (const MinimisingStopped&) {
            m_result.isMinimal = false;
        }
        return hasHit ? std::optional(std::move(m_result)) : std::nullopt;
    }

    const Scenario& best() const override { return m_result.scenario; }

    bool offer(Scenario smaller) override {
        heedMonitor();
        ++m_result.trials;
        std::optional<Hit> hit;
        try {
            hit = findHit(smaller, m_goal, m_result.hit.cause, m_monitor);
        } catch (const InputError&) {
            // It passes the step limit.
            return false;
        }
        if (!hit || (hit->followsUnmodelled && !m_result.hit.followsUnmodelled)) {
            return false;
        }
        smaller.ticks = hit->knownIn;
        if (m_options.survival && whyNotSurvival(smaller, m_monitor)) {
            return false;
        }
        m_result.scenario = std::move(smaller);
        m_result.hit = std::move(*hit);
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    void findFirstHit() {
        std::optional<Hit> hit = findHit(best(), m_goal, {}, m_monitor);
        if (!hit) {
            throw InputError(
                fmt::format("the goal {} does not come about in {} up to tick {}, so there is nothing to keep",
                            m_goal.text, nameOf(best().settings.version), best().ticks));
        }
        m_goal.moment.reset();
        m_result.scenario.ticks = hit->knownIn;
        m_result.hit = std::move(*hit);
        if (m_options.survival) {
            requireSurvival(best(), m_monitor);
        }
    }

    void heedMonitor() {
        if (m_options.monitor && Clock::now() >= m_nextReport) {
            if (!m_options.monitor(sizeOf(best()))) {
                throw MinimisingStopped{};
            }
            m_nextReport = Clock::now() + std::chrono::milliseconds(30);
        }
    }

    Goal m_goal;
    const MinimiseOptions& m_options;
    Minimised m_result;
    Clock::time_point m_nextReport;
    const Monitor m_monitor = [this](int /*tick*/) { return heedMonitor(), true; };
};

} // namespace

ScenarioSize sizeOf(const Scenario& scenario) {
    ScenarioSize size{
        .actions = std::ssize(scenario.actions), .ticks = scenario.ticks, .entities = std::ssize(scenario.entities)};
    for (const BlockEntry& entry : scenario.blocks) {
        size.blocks += entry.box.volume();
        if (const auto* te = std::get_if<TeData>(&entry.te)) {
            size.items += entry.box.volume() * std::ranges::count_if(slotsOf(*te), &ItemStack::present);
        }
    }
    if (scenario.terrain) {
        for (const auto& [pos, chunk] : scenario.terrain->chunks) {
            size.entities += std::ssize(chunk.entities);
            for (const std::shared_ptr<Section>& section : chunk.sections) {
                size.blocks += section ? section->filled : 0;
            }
        }
    }
    return size;
}

std::string toString(const ScenarioSize& size) {
    const std::string entities =
        size.entities == 0 ? "" : groupedDigits(size.entities) + (size.entities == 1 ? " entity, " : " entities, ");
    return fmt::format("{}, {}{}, {}{}", counted(size.blocks, "block"), entities, counted(size.actions, "action"),
                       size.items == 0 ? "" : counted(size.items, "item stack") + ", ", counted(size.ticks, "tick"));
}

std::optional<Minimised> minimise(const Scenario& scenario, const Goal& goal, const MinimiseOptions& options) {
    checkGoal(goal, scenario.settings);
    std::optional<Minimised> result;
    runOnDeepStack(stackBytesFor(scenario.settings), [&] { result = Minimiser(scenario, goal, options).run(); });
    if (result) {
        const Hit& hit = result->hit;
        result->scenario.cursor = hit.place;
        if (!result->scenario.terrain) {
            result->scenario.area.reset();
        }
        result->scenario.description =
            fmt::format("{} to keep {} at {} in tick {}: {}.", result->isMinimal ? "Minimised" : "Partly minimised",
                        hit.cause.what, toString(hit.pos), hit.place.tick, hit.cause.how);
    }
    return result;
}

} // namespace tickscope
