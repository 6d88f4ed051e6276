#include "core/scenario/terrain_json.h"

#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_keys.h"
#include "core/storage/terrain.h"
#include "core/support/base64.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

SaveVersion readVersion(JsonValue value) {
    const auto later = std::span(laterGameNames).subspan(1);
    if (const auto found = std::ranges::find(later, value.text()); found != later.end()) {
        return SaveVersion::of(static_cast<LaterGame>(found - later.begin() + 1));
    }
    return {readGameVersion(value)};
}

/// An export makes a folder of this name.
DimensionId readDimension(JsonValue value) {
    const std::string_view folder = value.text();
    if (!folder.empty() &&
        (!folder.starts_with("DIM") || folder.find_first_of({"/\\\0", 3}) != std::string_view::npos)) {
        value.fail(R"(expected a dimension's folder, such as "DIM-1", or "" for the overworld)");
    }
    return {std::string(folder)};
}

StoredChunk readChunk(std::string_view base64, Inflater& inflater, TerrainBudget& budget) {
    const nbt::Parsed parsed = ChunkView::parse(inflater.inflate(fromBase64(base64), Compression::Zlib));
    const ChunkPos pos{parsed.innerMembers["xPos"].integer(), parsed.innerMembers["zPos"].integer()};
    if (!RegionPos::containing(pos).isInWorld()) {
        throw InputError(fmt::format("chunk {},{} lies beyond the edge of the world", pos.x, pos.z));
    }
    const ChunkView view(parsed, pos);
    budget.spendOn(view);
    return unpackChunk(view);
}

std::set<ChunkPos> readChunkSet(JsonValue list) {
    std::set<ChunkPos> chunks;
    std::size_t listed = 0;
    list.forEachElement([&](JsonValue element) {
        const auto [first, last] = readChunkRange(element);
        forEachChunkIn(boxOfChunks(first, last), [&](ChunkPos pos) {
            if (++listed > TerrainExtent::maxChunks) {
                element.fail(fmt::format("the limit is {} chunks", groupedDigits(TerrainExtent::maxChunks)));
            }
            chunks.insert(pos);
        });
    });
    return chunks;
}

/// As ranges: runs along z, joined where they lie side by side.
std::string chunkSetJson(const std::set<ChunkPos>& chunks) {
    std::vector<std::pair<ChunkPos, ChunkPos>> ranges;
    for (auto next = chunks.begin(); next != chunks.end();) {
        const ChunkPos first = *next;
        ChunkPos last = first;
        for (++next; next != chunks.end() && *next == ChunkPos{last.x, last.z + 1}; ++next) {
            last = *next;
        }
        if (!ranges.empty() && ranges.back().first.z == first.z &&
            ranges.back().second == ChunkPos{last.x - 1, last.z}) {
            ranges.back().second = last;
        } else {
            ranges.emplace_back(first, last);
        }
    }
    std::string json;
    for (const auto& range : ranges) {
        json += (json.empty() ? "" : ", ") + chunkRangeJson(range);
    }
    return '[' + json + ']';
}

} // namespace

std::pair<ChunkPos, ChunkPos> readChunkRange(JsonValue value) {
    // That of the farthest region files.
    constexpr int edge = 2'000'000;
    if (value.elementCount() != 4) {
        value.fail(
            fmt::format("expected four chunk coordinates, [x0, z0, x1, z1], but found {}", value.elementCount()));
    }
    std::vector<int> ends;
    value.forEachElement([&](JsonValue number) { ends.push_back(number.integer(-edge, edge)); });
    return {{std::min(ends[0], ends[2]), std::min(ends[1], ends[3])},
            {std::max(ends[0], ends[2]), std::max(ends[1], ends[3])}};
}

std::string chunkRangeJson(const std::pair<ChunkPos, ChunkPos>& range) {
    return fmt::format("[{}, {}, {}, {}]", range.first.x, range.first.z, range.second.x, range.second.z);
}

std::shared_ptr<const Terrain> readTerrain(JsonValue value, int format) {
    const JsonObject object{value, keys::terrain};
    Terrain terrain{.version = readVersion(object["saved_by"]),
                    .format = static_cast<SaveFormat>(object["format"].oneOf(
                        "format", std::span(saveFormatNames).first(static_cast<std::size_t>(SaveFormat::Alpha)))),
                    .dimension = readDimension(object["dimension"])};
    readOptional(object, "seed", terrain.seed, [](JsonValue text) {
        const std::optional<long long> seed = parseInteger(text.text());
        if (!seed) {
            text.fail("expected a whole number in quotes");
        }
        return *seed;
    });
    terrain.loadsAsFormat1 = format == 1;
    readOptional(object, "as_format_1", terrain.loadsAsFormat1, readBoolean);
    if (object.find("loaded") || object.find("beyond")) {
        TerrainExtent extent{readChunkSet(object["loaded"])};
        readOptional(object, "beyond", extent.beyond, readChunkSet);
        terrain.extent = std::make_shared<const TerrainExtent>(std::move(extent));
    }
    Inflater inflater(maxChunkBytes);
    TerrainBudget budget;
    object["chunks"].forEachElement([&](JsonValue element) {
        const std::string_view base64 = element.text();
        StoredChunk chunk = element.blamedFor([&] { return readChunk(base64, inflater, budget); });
        terrain.chunks[chunk.pos] = std::move(chunk);
    });
    return std::make_shared<const Terrain>(std::move(terrain));
}

std::string terrainJson(const Terrain& terrain) {
    std::string chunks;
    for (const auto& [pos, chunk] : terrain.chunks) {
        chunks +=
            fmt::format("{}\n    \"{}\"", chunks.empty() ? "" : ",",
                        toBase64(deflated(chunkNbt(chunk, SaveFormat::Anvil, terrain.version), Compression::Zlib)));
    }
    ObjectText object;
    object.addText("saved_by", nameOf(terrain.version))
        .addText("format", nameOf(terrain.format))
        .add("dimension", jsonString(terrain.dimension.folder))
        .addIf(terrain.loadsAsFormat1, "as_format_1", "true");
    if (terrain.extent) {
        object.add("loaded", chunkSetJson(terrain.extent->loaded)).add("beyond", chunkSetJson(terrain.extent->beyond));
    }
    return object.add("chunks", '[' + chunks + "\n  ]").json();
}

} // namespace tickscope
