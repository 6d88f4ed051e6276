#include "core/debugger/search/goal.h"

#include "core/blocks/block_text.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <utility>

namespace tickscope {
namespace {

constexpr std::string_view blockGoalForm =
    "expected block:STATE or block:X,Y,Z=STATE, such as block:0,64,1=lit_furnace";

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

Goal parseBlockGoal(std::string_view text, const BlockSet& blocks) {
    // A state has its own equals signs, but only between brackets.
    const std::size_t equals = text.substr(0, text.find('[')).find('=');
    if (equals == std::string_view::npos && text.substr(0, text.find('[')).find(',') != std::string_view::npos) {
        throw InputError(std::string(blockGoalForm));
    }
    Goal goal{.kind = Goal::Kind::Block};
    if (equals != std::string_view::npos) {
        goal.pos = parseGoalPos(text.substr(0, equals), *blocks.version());
        text.remove_prefix(equals + 1);
    }
    goal.block = parseBlockPattern(text, blocks);
    goal.text = "block:" + (goal.pos ? toString(*goal.pos) + '=' : "") + goal.block.text;
    return goal;
}

Goal parseItemGoal(std::string_view text, GameVersion version) {
    const ItemKind item = parseItemKind(text);
    if (!itemExists(item.id, version)) {
        throw InputError(fmt::format("{} has no item {}", nameOf(version), itemName(item.id)));
    }
    return {.kind = Goal::Kind::Item, .item = item, .text = fmt::format("item:{}:{}", item.id, item.damage)};
}

Goal parseNormalisedGoal(std::string_view text, const BlockSet& blocks) {
    constexpr std::string_view blockPrefix = "block:";
    constexpr std::string_view crashPrefix = "crash:";
    if (text.starts_with(blockPrefix)) {
        return parseBlockGoal(text.substr(blockPrefix.size()), blocks);
    }
    if (constexpr std::string_view itemPrefix = "item:"; text.starts_with(itemPrefix)) {
        return parseItemGoal(text.substr(itemPrefix.size()), *blocks.version());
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
