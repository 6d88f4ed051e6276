#include "core/scenario/terrain_json.h"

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
    return {allGameVersions[value.oneOf("game version", gameVersionNames)]};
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
    const nbt::Value root = nbt::parse(inflater.inflate(fromBase64(base64), Compression::Zlib));
    const ChunkPos pos{root["Level"]["xPos"].integer(), root["Level"]["zPos"].integer()};
    if (!RegionPos::containing(pos).isInWorld()) {
        throw InputError(fmt::format("chunk {},{} lies beyond the edge of the world", pos.x, pos.z));
    }
    const ChunkView view(root, pos);
    budget.spendOn(view);
    return unpackChunk(view);
}

} // namespace

std::shared_ptr<const Terrain> readTerrain(JsonValue value) {
    const JsonObject object{value, keys::terrain};
    Terrain terrain{.version = readVersion(object["saved_by"]),
                    .format = static_cast<SaveFormat>(object["format"].oneOf("format", saveFormatNames)),
                    .dimension = readDimension(object["dimension"])};
    const std::optional<long long> seed = parseInteger(object["seed"].text());
    if (!seed) {
        object["seed"].fail("expected a whole number in quotes");
    }
    terrain.seed = *seed;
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
        chunks += fmt::format("{}\n    \"{}\"", chunks.empty() ? "" : ",",
                              toBase64(deflated(chunkNbt(chunk, SaveFormat::Anvil), Compression::Zlib)));
    }
    return fmt::format(R"({{"saved_by": "{}", "format": "{}", "dimension": {}, "seed": "{}", "chunks": [{}{}]}})",
                       nameOf(terrain.version), nameOf(terrain.format), jsonString(terrain.dimension.folder),
                       terrain.seed, chunks, "\n  ");
}

} // namespace tickscope
