#include "ui/saves/survey.h"

#include "core/blocks/items.h"
#include "core/storage/te_nbt.h"

#include <fmt/core.h>

#include <mutex>

namespace tickscope::ui {
namespace {

constexpr std::size_t mostThings = 1'000'000;
constexpr std::size_t mostWarnings = 10'000;

/// Where there is no sky, it looks through the roof.
ChunkSurface surfaceOf(const ChunkView& chunk, bool hasRoof) {
    ChunkSurface surface{.pos = chunk.pos(), .teCount = chunk.tes().size()};
    for (std::size_t column = 0; column < surface.cells.size(); ++column) {
        bool inRoof = false;
        bool found = false;
        for (auto arrays = chunk.arrays().rbegin(); arrays != chunk.arrays().rend() && !found; ++arrays) {
            BlockPos pos{static_cast<int>(column % 16), arrays->baseY + static_cast<int>(arrays->ids.size() / 256),
                         static_cast<int>(column / 16)};
            while (!found && --pos.y >= arrays->baseY) {
                if (const Cell cell = arrays->at(arrays->indexOf(pos)); cell.isAir()) {
                    inRoof = false;
                } else if (!inRoof) {
                    constexpr int roofLevel = 127;
                    inRoof = hasRoof && pos.y == roofLevel;
                    found = !inRoof;
                    surface.cells[column] = cell;
                    surface.heights[column] = static_cast<std::uint8_t>(pos.y);
                }
            }
        }
    }
    return surface;
}

std::string stackText(nbt::Value stack) {
    const std::optional<int> id = itemIdOf(stack);
    return fmt::format("{} {}", stack["Count"].integer(), id ? itemLabel(*id) : stack["id"].text());
}

void appendContents(std::string& text, nbt::Value value, int depthLeft) {
    constexpr std::size_t longest = 4000;
    const auto add = [&](const std::string& part) {
        if (!part.empty()) {
            text.append(text.empty() ? "" : ", ").append(part, 0, longest);
        }
    };
    if (depthLeft == 0 || text.size() > longest) {
        return;
    }
    if (value["Count"].exists()) {
        add(stackText(value));
    }
    add(value.text());
    value.forEachElement([&](nbt::Value element) { appendContents(text, element, depthLeft - 1); });
    std::map<std::string_view, nbt::Value> byName;
    value.forEachMember([&](std::string_view name, nbt::Value member) { byName[name] = member; });
    for (const auto& [name, member] : byName) {
        if (name.starts_with("Text")) {
            add(plainSignText(member.text()));
        } else if (name == "Record" && member.integer() != 0) {
            add(itemLabel(member.integer()));
        } else if (name != "id" && member.type() >= nbt::Type::String) {
            appendContents(text, member, depthLeft - 1);
        }
    }
}

std::vector<StoredThing> thingsOf(const ChunkView& chunk, nbt::Value list, BlockPos (*posOf)(nbt::Value)) {
    std::vector<StoredThing> things;
    list.forEachElement([&](nbt::Value thing) {
        const BlockPos pos = posOf(thing);
        things.push_back(
            {pos, chunk.contains(pos) ? chunk.cellAt(pos) : Cell{}, thing["id"].text(), contentsText(thing)});
    });
    return things;
}

} // namespace

std::string contentsText(nbt::Value thing) {
    constexpr int deepest = 8;
    std::string text;
    appendContents(text, thing, deepest);
    return text;
}

SurveyResult survey(const Save& save, const Dimension& dimension, SaveVersion version,
                    const std::function<bool(int percent, std::vector<ChunkSurface>)>& progress) {
    std::mutex mutex;
    std::vector<ChunkSurface> surfaces;
    SurveyResult result;
    SaveChecker checker(save, dimension, version);
    const auto keep = [&](std::vector<StoredThing>& things, std::vector<StoredThing>& kept) {
        const std::size_t count = std::min(things.size(), mostThings - kept.size());
        std::ranges::move(std::span(things).first(count), std::back_inserter(kept));
        result.leftOut += things.size() - count;
    };
    const auto visit = [&](const ChunkView& chunk) {
        checker.check(chunk);
        const ChunkSurface surface = surfaceOf(chunk, !dimension.id.hasSky());
        std::vector<StoredThing> tes = thingsOf(chunk, chunk.tes(), storedPosOf);
        std::vector<StoredThing> entities = thingsOf(chunk, chunk.entities(), entityPosOf);
        const std::scoped_lock lock(mutex);
        surfaces.push_back(surface);
        keep(tes, result.tes);
        keep(entities, result.entities);
    };
    const auto monitor = [&](int percent) {
        const std::scoped_lock lock(mutex);
        return progress(percent, std::exchange(surfaces, {}));
    };
    try {
        result.scan = scanChunks(save, dimension, visit, {.maxWarnings = mostWarnings, .monitor = monitor});
        result.findings = checker.takeFindings();
        result.leftOut += checker.leftOut();
        std::ranges::stable_sort(result.tes, {}, &StoredThing::pos);
        std::ranges::stable_sort(result.entities, {}, &StoredThing::pos);
    } catch (const std::exception& error) {
        result.failure = error.what();
    }
    monitor(100);
    return result;
}

} // namespace tickscope::ui
