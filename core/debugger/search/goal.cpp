#include "core/debugger/search/goal.h"

#include "core/blocks/block_text.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <utility>

namespace tickscope {
namespace {

constexpr std::string_view blockGoalForm = "expected block:X,Y,Z=STATE, such as block:0,64,1=lit_furnace";

BlockPos parseGoalPos(std::string_view text, GameVersion version) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto coordinate = [&](std::size_t index) {
        const std::optional<long long> number = parts.size() == 3 ? parseInteger(parts[index]) : std::nullopt;
        if (!number || !std::in_range<int>(*number)) {
            throw InputError(std::string(blockGoalForm));
        }
        return static_cast<int>(*number);
    };
    const BlockPos pos{coordinate(0), coordinate(1), coordinate(2)};
    checkPosition(pos, version);
    return pos;
}

/// The `name=value` pairs between a state's brackets.
std::vector<std::string> propertiesIn(std::string state) {
    std::erase(state, ' ');
    std::vector<std::string> pairs;
    if (const std::size_t open = state.find('['); open != std::string::npos && open + 2 < state.size()) {
        for (const std::string_view pair :
             split(std::string_view(state).substr(open + 1, state.size() - open - 2), ',')) {
            pairs.emplace_back(pair);
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

Goal parseBlockGoal(std::string_view text, const BlockSet& blocks) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(std::string(blockGoalForm));
    }
    const std::string state{trimmed(text.substr(equals + 1))};
    Goal goal{.kind = Goal::Kind::Block, .pos = parseGoalPos(text.substr(0, equals), *blocks.version())};
    const Cell named = parseBlock(state, blocks);
    goal.block = named.id();
    goal.text = fmt::format("block:{}={}", toString(*goal.pos), state);
    const std::size_t colon = state.rfind(':');
    const bool namesMeta = colon != std::string::npos && parseInteger(state.substr(colon + 1));
    for (int meta = 0; meta < 16; ++meta) {
        goal.metas[static_cast<std::size_t>(meta)] =
            meta == named.meta() ||
            (!namesMeta &&
             std::ranges::includes(propertiesIn(blockText(named.withMeta(meta), blocks)), propertiesIn(state)));
    }
    return goal;
}

Goal parseNormalisedGoal(std::string_view text, const BlockSet& blocks) {
    constexpr std::string_view blockPrefix = "block:";
    constexpr std::string_view crashPrefix = "crash:";
    if (text.starts_with(blockPrefix)) {
        return parseBlockGoal(text.substr(blockPrefix.size()), blocks);
    }
    if (text.starts_with(crashPrefix)) {
        const auto crash = static_cast<Crash>(
            1 + indexOfName("crash", text.substr(crashPrefix.size()), std::span(crashNames).subspan(1)));
        return {.crash = crash, .text = fmt::format("{}{}", crashPrefix, nameOf(crash))};
    }
    std::vector<std::string_view> names(findingKindNames.begin(), findingKindNames.end());
    names.push_back(zeroTickGoal);
    const std::size_t index = indexOfName("finding kind", text, names);
    return names[index] == zeroTickGoal
               ? Goal{.kind = Goal::Kind::ZeroTick, .text = std::string(zeroTickGoal)}
               : Goal{.finding = static_cast<FindingKind>(index), .text = std::string(names[index])};
}

} // namespace

Goal Goal::of(const Finding& finding) {
    Goal goal{.finding = finding.kind, .text = std::string(nameOf(finding.kind))};
    // A run has one crash at most, and where a stack overflows depends on every call below it.
    if (finding.kind != FindingKind::Crash) {
        goal.pos = finding.pos;
        goal.moment = finding.cause;
    }
    return goal;
}

void checkGoal(const Goal& goal, const GameSettings& settings) {
    if (goal.is(FindingKind::Ghost) && !settings.client) {
        throw InputError(R"(the goal ghost needs a client: give the scenario the key "client", or add --client)");
    }
}

Goal parseGoal(std::string_view text, const BlockSet& blocks) {
    try {
        return parseNormalisedGoal(normalised(text), blocks);
    } catch (const InputError& error) {
        throw InputError(fmt::format("the goal \"{}\": {}", text, error.what()));
    }
}

} // namespace tickscope
