#include "core/storage/stored_chunk.h"

#include "core/nbt/writer.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

using nbt::Type;

constexpr std::size_t sectionCells = 4096;
constexpr int mcRegionHeight = 128;
constexpr auto unpackedTags =
    std::to_array<std::string_view>({"xPos", "zPos", "Sections", "Blocks", "Add", "Data", "SkyLight", "BlockLight",
                                     "HeightMap", "TileEntities", "Entities", "TileTicks"});

BlockPos posInSection(std::size_t index, int baseY) {
    const auto bits = static_cast<int>(index);
    return {bits & 15, baseY + (bits >> 8), bits >> 4 & 15};
}

void unpackSection(StoredChunk& chunk, const BlockArrays& arrays, std::size_t level) {
    auto section = std::make_shared<Section>();
    auto light = std::make_shared<LightSection>();
    for (std::size_t index = 0; index < sectionCells; ++index) {
        const std::size_t stored = arrays.indexOf(posInSection(index, 16 * static_cast<int>(level)));
        section->cells[index] = arrays.at(stored);
        section->filled += int{section->cells[index] != Cell{}};
        light->cells[index].sky = (arrays.sky.empty() ? 0 : nibbleAt(arrays.sky, stored)) & 15;
        light->cells[index].block = (arrays.blockLight.empty() ? 0 : nibbleAt(arrays.blockLight, stored)) & 15;
    }
    chunk.sections[level] = section->filled != 0 ? std::move(section) : nullptr;
    chunk.light[level] = !arrays.blockLight.empty() ? std::move(light) : nullptr;
}

void unpackTick(StoredChunk& chunk, const ChunkView& view, const nbt::Members& tick) {
    constexpr int edge = 30'000'000;
    constexpr int longestDelay = 100'000'000;
    const BlockPos pos = storedPosOf(tick) + view.shiftFor(storedPosOf(tick));
    if (!BlockBox{{-edge, 0, -edge}, {edge, 255, edge}}.contains(pos)) {
        return;
    }
    // A mod's block has a name that we do not know, but a tick counts only for the block that is there.
    const nbt::Value id = tick["i"];
    const BlockId block = id.type() == Type::String ? SaveBlocks::named(id.text()).value_or(chunk.cellAt(pos).id())
                                                    : static_cast<BlockId>(id.integer() & 0xfff);
    chunk.ticks.push_back({pos, block, std::clamp(tick["t"].integer(), -longestDelay, longestDelay)});
}

/// Writes the arrays for `cells` cells from a height on.
void writeArrays(nbt::Writer& writer, const StoredChunk& chunk, int baseY, std::size_t cells) {
    std::string ids(cells, '\0');
    std::string add(cells / 2, '\0');
    std::string meta = add;
    std::string sky = add;
    std::string blockLight = add;
    const BlockArrays layout{.ids = ids, .baseY = baseY};
    for (std::size_t index = 0; index < cells; ++index) {
        const BlockPos pos = layout.posOf(index);
        const Cell cell = chunk.cellAt(pos);
        const LightSection* light = chunk.light[static_cast<std::size_t>(pos.y >> 4)].get();
        ids[index] = static_cast<char>(cell.id());
        putNibble(add, index, numberOf(cell.id()) >> 8);
        putNibble(meta, index, cell.meta());
        putNibble(sky, index, light != nullptr ? light->at(pos).sky : 15);
        putNibble(blockLight, index, light != nullptr ? light->at(pos).block : 0);
    }
    writer.bytes("Blocks", ids).bytes("Data", meta);
    if (layout.isColumns() || chunk.light[static_cast<std::size_t>(baseY >> 4)]) {
        writer.bytes("SkyLight", sky).bytes("BlockLight", blockLight);
    }
    if (add.find_first_not_of('\0') != std::string::npos) {
        if (layout.isColumns()) {
            throw InputError("McRegion has no room for block ids above 255; choose Anvil");
        }
        writer.bytes("Add", add);
    }
}

void writeMcRegionBlocks(nbt::Writer& level, const StoredChunk& chunk, const BlockSet& blocks) {
    if (std::ranges::any_of(std::span(chunk.sections).subspan(mcRegionHeight / 16),
                            [](const auto& section) { return section != nullptr; })) {
        throw InputError(fmt::format("chunk {},{} has blocks above McRegion's height limit of {}; choose Anvil",
                                     chunk.pos.x, chunk.pos.z, mcRegionHeight));
    }
    writeArrays(level, chunk, 0, sectionCells * mcRegionHeight / 16);
    std::string heights;
    for (const int height : heightsOf(chunk, blocks)) {
        heights += static_cast<char>(height);
    }
    level.bytes("HeightMap", heights);
}

bool isOpenSky(const LightSection& light) {
    return std::ranges::all_of(light.cells, [](Light cell) { return cell == Light{.sky = Light::brightest}; });
}

void writeAnvilBlocks(nbt::Writer& level, const StoredChunk& chunk, const BlockSet& blocks) {
    std::vector<nbt::Compound> sections;
    for (std::size_t index = 0; index < chunk.sections.size(); ++index) {
        if (chunk.sections[index] || (chunk.light[index] && !isOpenSky(*chunk.light[index]))) {
            nbt::Writer section;
            section.integer("Y", Type::Byte, static_cast<int>(index));
            writeArrays(section, chunk, 16 * static_cast<int>(index), sectionCells);
            sections.push_back(section.finish());
        }
    }
    level.list("Sections", sections).integers("HeightMap", heightsOf(chunk, blocks));
}

nbt::Writer& writePos(nbt::Writer& writer, BlockPos pos) {
    return writer.integer("x", Type::Int, pos.x).integer("y", Type::Int, pos.y).integer("z", Type::Int, pos.z);
}

} // namespace

Cell StoredChunk::cellAt(BlockPos at) const {
    const auto level = static_cast<std::size_t>(at.y >> 4);
    return level < sections.size() && sections[level] ? sections[level]->at(at) : Cell{};
}

void StoredChunk::setCell(BlockPos at, Cell cell) {
    const Cell old = cellAt(at);
    if (old == cell) {
        return;
    }
    std::shared_ptr<Section>& section = sections[static_cast<std::size_t>(at.y >> 4)];
    if (section.use_count() != 1) {
        section = section ? std::make_shared<Section>(*section) : std::make_shared<Section>();
    }
    section->cells[Section::indexOf(at)] = cell;
    section->filled += int{cell != Cell{}} - int{old != Cell{}};
    if (section->filled == 0) {
        section.reset();
    }
}

const nbt::Compound* StoredChunk::teAt(BlockPos at) const {
    const auto found =
        std::find_if(tes.rbegin(), tes.rend(), [at](const nbt::Compound& te) { return storedPosOf(te.view()) == at; });
    return found == tes.rend() ? nullptr : &*found;
}

std::vector<int> heightsOf(const StoredChunk& chunk, const BlockSet& blocks) {
    std::vector<int> heights(256);
    for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
        for (std::size_t index = 0; chunk.sections[level] && index < sectionCells; ++index) {
            if (const BlockTraits& block = blocks.traits(chunk.sections[level]->cells[index].id());
                !block.exists || block.lightOpacity != 0) {
                heights[index % 256] = static_cast<int>(16 * level + index / 256 + 1);
            }
        }
    }
    return heights;
}

StoredChunk unpackChunk(const ChunkView& view) {
    StoredChunk chunk{.pos = view.pos(), .rest = nbt::Writer().rest(view.level(), unpackedTags).finish()};
    for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
        if (const BlockArrays* arrays = view.arraysAt(16 * static_cast<int>(level))) {
            unpackSection(chunk, *arrays, level);
        }
    }
    const bool isInPlace = view.storedPos() == view.pos();
    view.tes().forEachElement([&](nbt::Value te) {
        chunk.tes.push_back(isInPlace ? nbt::Compound(te) : movedTe(te, view.shiftFor(storedPosOf(te))));
    });
    view.entities().forEachElement([&](nbt::Value entity) {
        chunk.entities.push_back(isInPlace ? nbt::Compound(entity)
                                           : movedEntity(entity, view.shiftFor(entityPosOf(entity))));
    });
    view.ticks().forEachElement([&](nbt::Value tick) { unpackTick(chunk, view, nbt::Members(tick)); });
    return chunk;
}

std::string chunkNbt(const StoredChunk& chunk, SaveFormat format, SaveVersion version) {
    nbt::Writer level;
    level.integer("xPos", Type::Int, chunk.pos.x).integer("zPos", Type::Int, chunk.pos.z);
    (hasColumns(format) ? writeMcRegionBlocks : writeAnvilBlocks)(level, chunk, SaveBlocks(version).set());
    level.list("TileEntities", chunk.tes).list("Entities", chunk.entities);
    if (!chunk.ticks.empty()) {
        level.list("TileTicks", tickCompounds(chunk.ticks));
    }
    // A chunk that is not marked as populated would get trees and ores from the game.
    const nbt::Compound defaults =
        nbt::Writer().integer("TerrainPopulated", Type::Byte, 1).integer("LastUpdate", Type::Long, 0).finish();
    return nbt::Writer().value("Level", level.rest(chunk.rest.view()).rest(defaults.view()).finish().view()).file();
}

std::vector<nbt::Compound> tickCompounds(const std::vector<SavedChunk::Tick>& ticks, BlockPos offset) {
    std::vector<nbt::Compound> compounds;
    for (const SavedChunk::Tick& tick : ticks) {
        nbt::Writer writer;
        writer.integer("i", Type::Int, numberOf(tick.block)).integer("t", Type::Int, tick.delay);
        compounds.push_back(writePos(writer, tick.pos + offset).finish());
    }
    return compounds;
}

nbt::Compound movedTe(nbt::Value te, BlockPos offset) {
    nbt::Writer writer;
    return writePos(writer, storedPosOf(te) + offset).rest(te).finish();
}

nbt::Compound movedEntity(nbt::Value entity, BlockPos offset) {
    nbt::Writer writer;
    std::vector<double> pos;
    entity["Pos"].forEachElement([&](nbt::Value number) { pos.push_back(number.real()); });
    if (pos.size() == 3) {
        writer.reals("Pos", Type::Double, {pos[0] + offset.x, pos[1] + offset.y, pos[2] + offset.z});
    }
    // Paintings and item frames also name the block that they hang on.
    for (const auto& [name, shift] : {std::pair{"TileX", offset.x}, {"TileY", offset.y}, {"TileZ", offset.z}}) {
        if (const nbt::Value coordinate = entity[name]; coordinate.exists()) {
            writer.integer(name, Type::Int, std::int64_t{coordinate.integer()} + shift);
        }
    }
    return writer.rest(entity).finish();
}

} // namespace tickscope
