#include "core/debugger/search/results_folder.h"

#include "core/debugger/search/minimise.h"
#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_file.h"
#include "core/storage/output_file.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr std::string_view summaryPrefix = "search-";

constexpr auto summaryKeys = std::to_array<std::string_view>({"hits", "runs", "groups"});
constexpr auto runKeys = std::to_array<std::string_view>(
    {"search", "shard", "goal", "space", "exhaustive", "planned", "tried", "unmodelled", "not_survival", "objection"});
constexpr auto groupKeys = std::to_array<std::string_view>({"what", "how", "count", "versions", "hits"});
constexpr auto hitKeys =
    std::to_array<std::string_view>({"file", "candidate", "blocks", "actions", "ticks", "versions"});

std::string versionsJson(const Versions& versions) {
    std::string json;
    for (const GameVersion version : versions) {
        json.append(json.empty() ? "" : ", ").append(jsonString(nameOf(version)));
    }
    return '[' + json + ']';
}

std::string runJson(const SearchPart& part) {
    return ObjectText{}
        .addText("search", part.search)
        .addText("shard", fmt::format("{}/{}", part.shard.index, part.shard.count))
        .addText("goal", part.goal)
        .addText("space", part.space)
        .add("exhaustive", part.isExhaustive ? "true" : "false")
        .add("planned", part.planned)
        .add("tried", part.tried)
        .add("unmodelled", part.unmodelled)
        .add("not_survival", part.notSurvival)
        .addText("objection", part.objection)
        .json();
}

std::string groupJson(const HitGroup& group) {
    const auto hitJson = [&](const FoundHit& hit) {
        const ScenarioSize size = sizeOf(hit.scenario);
        return ObjectText{}
            .addText("file", fileOf(group, hit).generic_string())
            .add("candidate", hit.candidate)
            .add("blocks", size.blocks)
            .add("actions", size.actions)
            .add("ticks", size.ticks)
            .add("versions", versionsJson(hit.versions))
            .json();
    };
    return ObjectText{}
        .addText("what", group.cause.what)
        .addText("how", group.cause.how)
        .add("count", group.count)
        .add("versions", versionsJson(group.versions))
        .add("hits", listJson(group.hits, hitJson, "    "))
        .json();
}

std::int64_t readTally(JsonValue value) {
    return value.integer(0, std::numeric_limits<int>::max());
}

Versions readVersions(const JsonObject& object) {
    const std::vector<GameVersion> versions = readList(object, "versions", readGameVersion);
    return {versions.begin(), versions.end()};
}

SearchPart readRun(JsonValue value) {
    const JsonObject object{value, runKeys};
    const std::string shard = readText(object["shard"]);
    SearchPart part{readText(object["search"]),       object["shard"].blamedFor([&] { return parseShard(shard); }),
                    readText(object["goal"]),         readText(object["space"]),
                    object["exhaustive"].boolean(),   readTally(object["planned"]),
                    readTally(object["tried"]),       readTally(object["unmodelled"]),
                    readTally(object["not_survival"])};
    readOptional(object, "objection", part.objection, readText);
    return part;
}

void readSummary(const std::filesystem::path& file, SearchResults& results) {
    const auto readHit = [&](JsonValue value) {
        const JsonObject object{value, hitKeys};
        const std::filesystem::path name = readText(object["file"]);
        const std::filesystem::path path = file.parent_path() / name;
        return FoundHit{readTally(object["candidate"]), value.blamedFor([&] { return loadScenario(path.string()); }),
                        readVersions(object), name};
    };
    const std::string text = readFile(file, maxScenarioBytes);
    try {
        const JsonDocument document{text};
        const JsonObject root{document.root(), summaryKeys};
        root["runs"].forEachElement([&](JsonValue run) { results.parts.push_back(readRun(run)); });
        root["groups"].forEachElement([&](JsonValue value) {
            const JsonObject object{value, groupKeys};
            results.add({{readText(object["what"]), readText(object["how"])},
                         readTally(object["count"]),
                         readVersions(object),
                         readList(object, "hits", readHit)});
        });
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file.string(), error.what()));
    }
}

/// Of two runs of one search, the further one's counts and the hits of both.
SearchResults joined(SearchResults later, const std::filesystem::path& earlierSummary) {
    SearchResults earlier;
    try {
        readSummary(earlierSummary, earlier);
    } catch (const InputError&) {
        // There is none, or `hits` could not list it either. Its scenarios stay in the folder.
        return later;
    }
    if (earlier.parts.size() == 1 && earlier.parts.front().tried > later.parts.front().tried) {
        std::swap(earlier, later);
    }
    for (HitGroup& group : earlier.groups) {
        group.count = std::ranges::count(later.groups, group.cause, &HitGroup::cause) == 0 ? group.count : 0;
        later.add(std::move(group));
    }
    return later;
}

void makeFolder(const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        throw InputError(fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
    }
}

} // namespace

std::filesystem::path fileOf(const HitGroup& group, const FoundHit& hit) {
    if (!hit.file.empty()) {
        return hit.file;
    }
    std::string name = normalised(group.cause.what.substr(0, group.cause.what.find(" (")));
    std::ranges::replace_if(name, [](char letter) { return letter < 'a' || letter > 'z'; }, '-');
    return fmt::format("{}-{}/hit-{}.json", name, fingerprintOf(group.cause.how),
                       fingerprintOf(scenarioText(hit.scenario)));
}

std::string resultsJson(const SearchResults& results) {
    ObjectText root{",\n  "};
    root.add("hits", results.hitCount())
        .add("runs", listJson(results.parts, runJson))
        .add("groups", listJson(results.groups, groupJson));
    return "{\n  " + root.members() + "\n}\n";
}

void makeResultsFolder(const std::filesystem::path& folder) {
    refuseInsideSave(folder);
    makeFolder(folder);
    checkFolderIsWritable(folder);
}

void writeResults(const std::filesystem::path& folder, SearchResults results) {
    makeResultsFolder(folder);
    for (HitGroup& group : results.groups) {
        for (FoundHit& hit : group.hits) {
            hit.file.clear();
            const std::filesystem::path file = folder / fileOf(group, hit);
            // A file of that name holds this hit, or what the user has made of it.
            if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
                makeFolder(file.parent_path());
                saveScenario(file, hit.scenario);
            }
        }
    }
    const SearchPart& part = results.parts.front();
    const std::filesystem::path summary =
        folder / fmt::format("{}{}-{}-of-{}.json", summaryPrefix, part.search, part.shard.index, part.shard.count);
    writeFileAtomically(summary, resultsJson(joined(std::move(results), summary)));
}

SearchResults readResults(const std::filesystem::path& folder) {
    std::error_code error;
    std::set<std::filesystem::path> summaries;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, error)) {
        if (const std::string name = file.filename().string();
            name.starts_with(summaryPrefix) && name.find("-of-") != std::string::npos && name.ends_with(".json")) {
            summaries.insert(file);
        }
    }
    SearchResults results;
    for (const std::filesystem::path& file : summaries) {
        readSummary(file, results);
    }
    if (results.parts.empty()) {
        throw InputError(
            fmt::format("{}: {}", folder.string(),
                        error ? "cannot read the folder: " + error.message() : "it holds no results of a search"));
    }
    return results;
}

} // namespace tickscope
