#include "app/commands.h"
#include "app/progress.h"
#include "app/save_output.h"
#include "core/blocks/block_type.h"
#include "core/nbt/outline.h"
#include "core/storage/save_counts.h"
#include "core/storage/stored_chunk.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

/// A mod's block goes by its number.
std::map<std::string, std::uint64_t> blockCountsByName(const SaveCounts& counts, SaveVersion version) {
    const SaveBlocks blocks(version);
    std::map<std::string, std::uint64_t> byName;
    for (const auto& [id, count] : counts.blocksById) {
        byName[blocks.exists(id) ? blocks.set().nameOf(id) : std::to_string(numberOf(id))] = count;
    }
    return byName;
}

Json countsJson(const Save& save, const Dimension& dimension, const SaveCounts& counts, SaveVersion version) {
    return {{"dimension", dimension.id.name()},
            {"format", nameOf(dimension.format)},
            {"chunk_count", save.bounds ? Json() : Json(counts.scan.chunks)},
            {"damaged_chunks", counts.scan.lostChunks},
            {"non_air_blocks", counts.nonAirBlocks},
            {"block_counts", blockCountsByName(counts, version)},
            {"te_count", counts.tes},
            {"te_by_id", counts.tesById},
            {"entity_count", counts.entities},
            {"entity_by_id", counts.entitiesById},
            {"scheduled_ticks", counts.scheduledTicks}};
}

void printCounts(const Save& save, const Dimension& dimension, const SaveCounts& counts, SaveVersion version) {
    const auto line = [](std::string_view name, std::uint64_t count) {
        print("  {:<32}{:>14}\n", name, groupedDigits(static_cast<long long>(count)));
    };
    const auto lines = [&](std::string_view name, std::uint64_t count, const auto& byId) {
        line(name, count);
        for (const auto& [id, part] : byId) {
            line("  " + (id.empty() ? "(no id)" : id), part);
        }
    };
    if (save.bounds) {
        print("\n{} by {} by {}\n", save.bounds->max.x + 1, save.bounds->max.y + 1, save.bounds->max.z + 1);
    } else {
        print("\n{}\n", dimension.id.name());
        line("chunks", counts.scan.chunks);
    }
    if (counts.scan.lostChunks != 0) {
        line("  damaged", counts.scan.lostChunks);
    }
    lines("blocks other than air", counts.nonAirBlocks, blockCountsByName(counts, version));
    line("scheduled ticks", counts.scheduledTicks);
    lines("TEs", counts.tes, counts.tesById);
    lines("entities", counts.entities, counts.entitiesById);
}

/// The top level is about the first dimension.
void showCounts(const Save& save, std::span<const Dimension> dimensions, const SaveArguments& arguments, bool asJson) {
    const SaveVersion version = dimensions.front().versionOr(arguments.version());
    std::vector<SaveCounts> counts;
    std::vector<ScanReport> reports;
    for (const Dimension& dimension : dimensions) {
        counts.push_back(countSave(save, dimension, {.monitor = Progress::ofReading().monitor()}));
        reports.push_back(counts.back().scan);
    }
    const std::vector<std::string> warnings = warnOfDamage(save, reports);
    if (!asJson) {
        print("{}: {}, {} {}\n", save.name, labelOf(dimensions.front().format),
              save.tellsVersion ? "Minecraft" : "taken for Minecraft", nameOf(version));
        for (std::size_t index = 0; index < counts.size(); ++index) {
            printCounts(save, dimensions[index], counts[index], dimensions[index].versionOr(arguments.version()));
        }
        return;
    }
    Json json{{"name", save.name}, {"game", nameOf(version)}};
    json.update(countsJson(save, dimensions.front(), counts.front(), version));
    for (std::size_t index = 0; index < counts.size(); ++index) {
        json["dimensions"].push_back(
            countsJson(save, dimensions[index], counts[index], dimensions[index].versionOr(arguments.version())));
    }
    json["warnings"] = warnings;
    printJson(json);
}

StoredChunk chunkAround(const Save& save, const Dimension& dimension, BlockPos pos) {
    const ChunkPos at = ChunkPos::containing(pos);
    if (save.bounds && !save.bounds->contains(pos)) {
        throw InputError(
            fmt::format("{} lies outside the schematic, which ends at {}", toString(pos), toString(save.bounds->max)));
    }
    if (pos.y < 0 || pos.y > 255) {
        throw InputError(fmt::format("y is {}, but the height limit is 256, so y goes from 0 to 255", pos.y));
    }
    return namingFile(fmt::format("chunk {},{}", at.x, at.z), [&] {
        const std::unique_ptr<ChunkReader> reader = save.makeReader(dimension);
        const std::optional<ChunkView> view = reader->read(at);
        return view ? unpackChunk(*view) : throw InputError("the save does not have it");
    });
}

void showCell(const Save& save, const Dimension& dimension, BlockPos pos, SaveVersion version, bool asJson) {
    constexpr std::size_t mostNbtLines = 10'000;
    const StoredChunk chunk = namingFile(save.path.string(), [&] { return chunkAround(save, dimension, pos); });
    const Cell cell = chunk.cellAt(pos);
    const SaveBlocks blocks(version);
    const BlockState* state = blocks.exists(cell.id()) ? blocks.set().stateOf(cell) : nullptr;
    // Where no section is stored, the game reads open sky.
    const auto& section = chunk.light[static_cast<std::size_t>(pos.y >> 4)];
    const int sky = section ? section->at(pos).sky : dimension.id.hasSky() ? Light::brightest : 0;
    const int blockLight = section ? section->at(pos).block : 0;
    const std::string file = dimension.fileOf(chunk.pos).string();
    const nbt::Compound* te = chunk.teAt(pos);
    if (asJson) {
        printJson({{"id", numberOf(cell.id())},
                   {"meta", cell.meta()},
                   {"state", state != nullptr ? Json(state->text()) : Json()},
                   {"sky", save.bounds ? Json() : Json(sky)},
                   {"block_light", save.bounds ? Json() : Json(blockLight)},
                   {"section", pos.y >> 4},
                   {"chunk", {chunk.pos.x, chunk.pos.z}},
                   {"file", file},
                   {"te", te != nullptr ? Json((*te)["id"].text()) : Json()}});
        return;
    }
    print("block    {} {}\n", toString(cell), state != nullptr ? state->text() : "");
    if (!save.bounds) {
        print("light    sky {}, block {}\n", sky, blockLight);
        print("stored   in section {} of chunk {},{}, in {}\n", pos.y >> 4, chunk.pos.x, chunk.pos.z, file);
    }
    if (te != nullptr) {
        print("TE\n");
        for (const nbt::OutlineLine& line : nbt::outlineOf(te->view(), mostNbtLines)) {
            print("{:{}}{}: {}\n", "", 2 * line.depth + 2, line.name, line.value);
        }
    }
}

} // namespace

void defineInfoCommand(Command& main) {
    Command command = main.subcommand("info", "Count what a save holds, or show one cell of it");
    const SaveArguments arguments(command);
    const auto& cell = command.optional("--cell", "X,Y,Z", "Show this cell: its block, its light and its TE");
    const auto& dimension =
        command.optional("--dimension", "NAME", "Only overworld, nether, end or a mod's DIM folder");
    const bool& asJson = command.jsonFlag();
    command.run([&, arguments] {
        const Save save = arguments.open();
        const std::span<const Dimension> chosen = save.dimensionsNamed(dimension);
        const SaveVersion version = chosen.front().versionOr(arguments.version());
        if (cell) {
            showCell(save, chosen.front(), cellOption("--cell", *cell), version, asJson);
        } else {
            showCounts(save, chosen, arguments, asJson);
        }
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
