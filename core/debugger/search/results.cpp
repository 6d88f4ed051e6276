#include "core/debugger/search/results.h"

#include "core/debugger/search/minimise.h"
#include "core/support/counted.h"
#include "core/support/input_error.h"

#include <fmt/format.h>

#include <map>

namespace tickscope {
namespace {

std::int64_t totalOf(const SearchResults& results, std::int64_t SearchPart::* count) {
    std::int64_t total = 0;
    for (const SearchPart& part : results.parts) {
        total += part.*count;
    }
    return total;
}

std::string scopeText(const SearchResults& results) {
    const SearchPart& first = results.parts.front();
    const std::string tried = counted(totalOf(results, &SearchPart::tried), "candidate");
    if (std::ranges::any_of(results.parts, [&](const SearchPart& part) { return part.search != first.search; })) {
        return tried + " of several searches";
    }
    if (!first.isExhaustive) {
        return fmt::format("{}, drawn at random from {}", tried, first.space);
    }
    return groupedDigits(totalOf(results, &SearchPart::tried)) == first.space
               ? fmt::format("{}, the whole space", tried)
               : fmt::format("{} of {}", tried, first.space);
}

} // namespace

Shard parseShard(std::string_view text) {
    constexpr int mostShards = 1'000'000;
    const std::vector<std::string_view> parts = split(text, '/');
    const long long index = parts.size() == 2 ? parseInteger(parts[0]).value_or(0) : 0;
    const long long count = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count || count > mostShards) {
        throw InputError(fmt::format("the shard \"{}\": expected K/N, with K from 1 to N and N up to the limit of {}",
                                     text, groupedDigits(mostShards)));
    }
    return {static_cast<int>(index), static_cast<int>(count)};
}

std::string toString(const Versions& versions) {
    std::string text;
    for (const GameVersion version : versions) {
        text.append(text.empty() ? "" : ", ").append(nameOf(version));
    }
    return versions.size() == allGameVersions.size() ? "every version" : text;
}

void SearchResults::add(HitGroup group) {
    auto place = std::ranges::lower_bound(groups, group.cause, {}, &HitGroup::cause);
    if (place == groups.end() || place->cause != group.cause) {
        place = groups.insert(place, HitGroup{group.cause});
    }
    place->count += group.count;
    place->versions.merge(group.versions);
    for (FoundHit& hit : group.hits) {
        if (const auto same = std::ranges::find(place->hits, hit.scenario, &FoundHit::scenario);
            same != place->hits.end()) {
            same->candidate = std::min(same->candidate, hit.candidate);
        } else {
            place->hits.push_back(std::move(hit));
        }
    }
    std::ranges::sort(place->hits, {}, [](const FoundHit& hit) {
        const ScenarioSize size = sizeOf(hit.scenario);
        return std::tuple{size.blocks + size.entities + size.actions, size.ticks, hit.candidate};
    });
}

std::int64_t SearchResults::hitCount() const {
    std::int64_t total = 0;
    for (const HitGroup& group : groups) {
        total += group.count;
    }
    return total;
}

std::vector<std::string> summaryOf(const SearchResults& results) {
    std::vector<std::string> lines{
        fmt::format("{} among {}.",
                    results.groups.empty()
                        ? "No hit"
                        : counted(results.hitCount(), "hit") + " with " + counted(std::ssize(results.groups), "cause"),
                    scopeText(results))};
    if (const std::int64_t left = totalOf(results, &SearchPart::planned) - totalOf(results, &SearchPart::tried);
        left != 0) {
        lines.push_back(fmt::format("It was stopped with {} to go.", counted(left, "candidate")));
    }
    std::map<std::pair<std::string, int>, int> shardsHere;
    for (const SearchPart& part : results.parts) {
        ++shardsHere[{part.search, part.shard.count}];
    }
    for (const auto& [search, count] : shardsHere) {
        if (count != search.second) {
            lines.push_back(fmt::format("That is {} of {} shards.", count, search.second));
        }
    }
    if (const std::int64_t count = totalOf(results, &SearchPart::unmodelled); count != 0) {
        lines.push_back(
            fmt::format("Left out for an unmodelled step that bears on the goal: {}.", groupedDigits(count)));
    }
    if (const std::int64_t count = totalOf(results, &SearchPart::notSurvival); count != 0) {
        const auto part = std::ranges::find_if(results.parts, &SearchPart::notSurvival);
        lines.push_back(fmt::format("Left out as not open to a player: {}; {}{}.", groupedDigits(count),
                                    count == 1 ? "" : "in the first, ", part->objection));
    }
    return lines;
}

std::string fingerprintOf(std::string_view text) {
    // FNV-1a, which unlike std::hash is the same on every machine.
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return fmt::format("{:08x}", static_cast<std::uint32_t>(hash ^ hash >> 32));
}

} // namespace tickscope
