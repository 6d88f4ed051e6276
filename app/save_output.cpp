#include "app/save_output.h"

#include "core/storage/save_scan.h"

#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

/// Its words without its position.
std::string likenessOf(const ListedFinding& listed) {
    const SaveFinding& finding = *listed.finding;
    std::string words = listed.dimension->id.name() + finding.message() + finding.repair;
    const std::string pos = " at " + toString(finding.pos);
    const std::size_t at = words.find(pos);
    return at == std::string::npos ? words : words.erase(at, pos.size());
}

void printAlike(const std::vector<ListedFinding>& alike, const Save& save) {
    constexpr std::size_t mostPositions = 20;
    const SaveFinding& first = *alike.front().finding;
    const std::uint64_t count = countOf(alike);
    print("{}{}{}: {}\n    {}\n", save.dimensions.size() > 1 ? alike.front().dimension->id.name() + ": " : "",
          nameOf(first.kind), count == 1 ? "" : " (" + groupedDigits(static_cast<long long>(count)) + " times)",
          first.problem, first.repair.empty() ? std::string(first.symptom) : first.repair);
    if (!first.line.empty() && first.repair.empty()) {
        print("    The server prints: {}\n", first.line);
    }
    std::vector<BlockPos> others = first.alsoAt;
    std::ranges::transform(std::span(alike).subspan(1), std::back_inserter(others),
                           [](const ListedFinding& listed) { return listed.finding->pos; });
    std::string text;
    for (const BlockPos pos : std::span(others).first(std::min(others.size(), mostPositions))) {
        text += "  " + toString(pos);
    }
    if (!text.empty()) {
        print("    Also at{}{}\n", text, others.size() > mostPositions ? "  and more; see --json" : "");
    }
}

} // namespace

SaveArguments::SaveArguments(Command& command)
    : path(command.required("SAVE", "", "A world's or a server's folder, a zip of one, a region file or a schematic")),
      game(command.optional("--game", "VERSION", "Go by this version, in place of the save's")),
      addBlocks(command.optional("--add-blocks", "EDITOR", std::string(addBlocksHelp))) {}

Save SaveArguments::open() const {
    return openSave(path, nibbleOrderOption(addBlocks));
}

std::optional<GameVersion> SaveArguments::version() const {
    return game ? std::optional(parseGameVersion(*game)) : std::nullopt;
}

Json toJson(BlockPos pos) {
    return {pos.x, pos.y, pos.z};
}

Json toJson(const SaveFinding& finding, const Dimension& dimension) {
    Json json{{"kind", nameOf(finding.kind)},
              {"pos", toJson(finding.pos)},
              {"tick", 0},
              {"dimension", dimension.id.name()},
              {"chunk", {finding.chunk.x, finding.chunk.z}},
              {"message", finding.repair.empty() ? finding.message() : finding.problem + ' ' + finding.repair},
              {"line", finding.line.empty() ? Json() : Json(finding.line)},
              {"count", finding.count}};
    for (const BlockPos pos : finding.alsoAt) {
        json["also_at"].push_back(toJson(pos));
    }
    return json;
}

void printJson(const std::vector<JsonList>& lists, const Json& rest) {
    const auto textOf = [](const Json& value, int indent) {
        return value.dump(indent, ' ', false, Json::error_handler_t::replace);
    };
    printLines("{\n");
    for (const JsonList& list : lists) {
        print("  \"{}\": [", list.key);
        for (std::size_t index = 0; index < list.size; ++index) {
            printLines((index == 0 ? "\n    " : ",\n    ") + textOf(list.element(index), -1));
        }
        printLines(list.size == 0 ? "],\n" : "\n  ],\n");
    }
    printLines(textOf(rest, 2).substr(2) + '\n');
}

JsonList jsonListOf(std::string_view key, const std::vector<ListedFinding>& findings) {
    return {key, findings.size(),
            [&findings](std::size_t index) { return toJson(*findings[index].finding, *findings[index].dimension); }};
}

void printFindings(const std::vector<ListedFinding>& findings, const Save& save) {
    std::vector<std::vector<ListedFinding>> groups;
    std::map<std::string, std::size_t> known;
    for (const ListedFinding& listed : findings) {
        const auto [entry, isNew] = known.try_emplace(likenessOf(listed), groups.size());
        (isNew ? groups.emplace_back() : groups[entry->second]).push_back(listed);
    }
    for (const std::vector<ListedFinding>& alike : groups) {
        printAlike(alike, save);
    }
}

std::uint64_t countOf(const std::vector<ListedFinding>& findings) {
    std::uint64_t count = 0;
    for (const ListedFinding& listed : findings) {
        count += listed.finding->count;
    }
    return count;
}

void requireChunksIn(const std::optional<BlockBox>& area, const Save& save, const std::vector<ScanReport>& reports) {
    if (area && std::ranges::all_of(reports, [](const ScanReport& report) {
            return report.chunks == 0 && report.fileWarnings.empty();
        })) {
        throw InputError(fmt::format("{}: the area from {},{} to {},{} holds no chunk; --area is in blocks",
                                     save.path.string(), area->min.x, area->min.z, area->max.x, area->max.z));
    }
}

} // namespace tickscope::app
