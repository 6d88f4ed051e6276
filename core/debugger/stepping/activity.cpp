#include "core/debugger/stepping/activity.h"

#include "core/scenario/simulation.h"

namespace tickscope {
namespace {

void raiseTo(Activity::Counts& peak, const Activity::Counts& counts) {
    std::ranges::transform(peak, counts, peak.begin(), [](std::uint32_t a, std::uint32_t b) { return std::max(a, b); });
}

std::optional<Lane> laneOf(const Step& step, std::optional<BlockPos> cell) {
    switch (step.kind) {
    case StepKind::TickTe:
        return step.detailAs<TeType>() == TeType::Piston ? std::optional(Lane::Pistons) : std::nullopt;
    case StepKind::BlockTick:
        return Lane::BlockTicks;
    case StepKind::GamePacket:
    case StepKind::SendPacket:
        return Lane::Packets;
    case StepKind::SetBlock:
    case StepKind::SetMeta:
        return step.pos() == cell && step.cell() != step.oldCell() ? std::optional(Lane::Cell) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

void Activity::append(const Counts& counts) {
    const std::size_t tick = m_levels.front().size();
    if (tick >> (m_levels.size() - 1) != 0) {
        m_levels.push_back({m_levels.back().front()});
    }
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        m_levels[level].resize((tick >> level) + 1);
        raiseTo(m_levels[level].back(), counts);
    }
}

Activity::Counts Activity::peak(int first, int last) const {
    Counts peak{};
    auto from = static_cast<std::size_t>(std::max(first, 0));
    auto to = static_cast<std::size_t>(std::clamp(last + 1, 0, tickCount()));
    for (std::size_t level = 0; from < to; ++level, from /= 2, to /= 2) {
        if (from % 2 != 0) {
            raiseTo(peak, m_levels[level][from++]);
        }
        if (to % 2 != 0) {
            raiseTo(peak, m_levels[level][--to]);
        }
    }
    return peak;
}

void measureActivity(const Scenario& scenario, std::optional<BlockPos> cell,
                     const std::function<bool(const Activity&, bool isDone)>& report) {
    Simulation run(scenario);
    run.leaveOutRestingTes(true);
    Activity activity;
    Journal journal;
    const auto measureTick = [&] {
        journal.clear();
        run.runTick(&journal);
        Activity::Counts counts{static_cast<std::uint32_t>(run.world().loaded().size())};
        for (StepIndex index = 0; index < journal.size(); ++index) {
            if (const std::optional<Lane> lane = laneOf(journal[index], cell); lane && !journal.isOnClient(index)) {
                ++counts[static_cast<std::size_t>(*lane)];
            }
        }
        // A move that starts after the TE phase does not tick until the next one.
        const auto isNewMove = [](const Step& step) {
            return step.kind == StepKind::NewTe && step.detailAs<TeType>() == TeType::Piston && !isOnClient(step.te());
        };
        std::uint32_t& moves = counts[static_cast<std::size_t>(Lane::Pistons)];
        moves = std::max(moves, static_cast<std::uint32_t>(std::ranges::count_if(journal.steps, isNewMove)));
        activity.append(counts);
        return run.world().tick() < std::min(scenario.ticks, Activity::mostTicks) && !run.world().hasStopped();
    };
    if (run.repeat(measureTick, [&](int /*tick*/) { return report(activity, false); })) {
        report(activity, true);
    }
}

} // namespace tickscope
