#include "core/scenario/save_link.h"

#include "core/scenario/json_reading.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/terrain_json.h"
#include "core/storage/entity_nbt.h"
#include "core/support/disk.h"

namespace tickscope {

SaveLink linkTo(const std::filesystem::path& world, const std::optional<std::pair<ChunkPos, ChunkPos>>& chunks,
                const std::function<void(const std::string&)>& warn) {
    const Save save = openSave(world);
    const std::optional<BlockBox> box =
        chunks ? std::optional(boxOfChunks(chunks->first, chunks->second)) : std::nullopt;
    Terrain terrain = readTerrainOf(save, save.dimensions.front(), {.box = box}, warn);
    if (chunks && terrain.chunks.empty()) {
        throw InputError(fmt::format("{}: it has no chunk from {},{} to {},{}", world.string(), chunks->first.x,
                                     chunks->first.z, chunks->second.x, chunks->second.z));
    }
    return {realPathOf(world), chunks, std::make_shared<const Terrain>(std::move(terrain))};
}

std::optional<SaveLink> readSaveLink(const JsonObject& root, const std::optional<std::filesystem::path>& folder,
                                     const std::function<void(const std::string&)>& warn) {
    const std::optional<JsonValue> path = root.find("save");
    if (!path) {
        for (const std::string_view key : {"chunks", "fingerprint"}) {
            if (root.find(key)) {
                root[key].fail(R"(this key goes with "save", which is missing)");
            }
        }
        return std::nullopt;
    }
    if (root.find("terrain")) {
        root.fail(R"(give either "save" or "terrain", but not both)");
    }
    // A picture or a lesson comes from someone else, and has no say in which of the user's files are read.
    if (!folder) {
        path->fail("only a scenario in a file of its own can refer to a world");
    }
    if (path->text().empty() || path->text().find('\0') != std::string_view::npos) {
        path->fail("expected the path of a world's folder");
    }
    std::optional<std::pair<ChunkPos, ChunkPos>> chunks;
    readOptional(root, "chunks", chunks, readChunkRange);
    std::string expected;
    readOptional(root, "fingerprint", expected, readText);
    const std::filesystem::path world = *folder / path->text();
    SaveLink link = path->blamedFor([&] { return linkTo(world, chunks, warn); });
    if (!expected.empty() && normalised(expected) != terrainFingerprint(*link.terrain)) {
        path->fail(fmt::format("{}: this world has changed since the scenario was written. To run the scenario on the "
                               "world as it is now, take the key \"fingerprint\" out",
                               world.string()));
    }
    return link;
}

std::string terrainFingerprint(const Terrain& terrain) {
    std::uint32_t sum = 0;
    const auto add = [&sum](std::string_view bytes) { sum = checksum(sum, std::as_bytes(std::span(bytes))); };
    for (const auto& [pos, chunk] : terrain.chunks) {
        for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
            if (chunk.sections[level]) {
                add(fmt::format("{},{},{};", pos.x, level, pos.z));
                sum = checksum(sum, std::as_bytes(std::span(chunk.sections[level]->cells)));
            }
        }
        add(fmt::format("{},{};", pos.x, pos.z));
        for (const nbt::Compound& te : chunk.tes) {
            add(te.view().payload());
        }
        for (const nbt::Compound& entity : chunk.entities) {
            add(entityFromNbt(entity.view()) ? entity.view().payload() : "");
        }
        for (const SavedChunk::Tick& tick : chunk.ticks) {
            add(fmt::format("{} {} {};", toString(tick.pos), numberOf(tick.block), tick.delay));
        }
    }
    return fmt::format("{:08x}", sum);
}

} // namespace tickscope
