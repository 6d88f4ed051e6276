#include "core/light/light_map.h"

#include "core/light/light_flood.h"
#include "core/light/settled_light.h"
#include "core/world/world.h"

#include <utility>

namespace tickscope {
namespace {

BlockPos offsetInSection(std::size_t index) {
    const auto number = static_cast<int>(index);
    return {number & 15, number >> 8, number >> 4 & 15};
}

BlockPos sectionCorner(ChunkPos chunk, std::size_t section) {
    return chunk.corner() + BlockPos{0, static_cast<int>(section) * Section::size, 0};
}

Cell cellIn(const std::shared_ptr<const Section>& section, std::size_t index) {
    return section ? section->cells[index] : Cell();
}

std::shared_ptr<const LightSection> evenlyLit(Light light) {
    auto section = std::make_shared<LightSection>();
    section->cells.fill(light);
    return section;
}

} // namespace

LightMap::LightMap(const BlockSet& blocks, bool hasSky)
    : m_hasSky(hasSky), m_dark(evenlyLit({})), m_open(hasSky ? evenlyLit({.sky = Light::brightest}) : m_dark) {
    for (std::size_t id = 0; id < blockIdCount; ++id) {
        const BlockTraits& traits = blocks.traits(static_cast<BlockId>(id));
        // Most of what mods add are full blocks.
        const std::uint8_t opacity = traits.exists ? std::min(traits.lightOpacity, Light::brightest) : Light::brightest;
        const bool letsLightIn = !blocks.version() && opacity == Light::brightest && traits.lightEmission > 0;
        m_optics.push_back({letsLightIn ? std::uint8_t{1} : lightLossIn({.lightOpacity = opacity}),
                            traits.lightEmission, opacity != 0});
    }
}

LightMap::Optics LightMap::opticsAt(const LitChunk& chunk, BlockPos pos) const {
    const Cell cell = cellIn(chunk.cells[static_cast<std::size_t>(pos.y >> 4)], Section::indexOf(pos));
    return m_optics[static_cast<std::size_t>(cell.id())];
}

std::uint16_t LightMap::measureHeight(const LitChunk& chunk, BlockPos column) const {
    for (column.y = 255; column.y >= 0; --column.y) {
        if (!chunk.cells[static_cast<std::size_t>(column.y >> 4)]) {
            column.y &= ~15;
        } else if (opticsAt(chunk, column).shadesSky) {
            break;
        }
    }
    return static_cast<std::uint16_t>(column.y + 1);
}

LightMap::LitChunk& LightMap::addUnderOpenSky(ChunkPos pos, const ChunkCells& cells, const ChunkLight& stored) {
    LitChunk& chunk = m_chunks[pos] = {cells, stored};
    for (std::size_t column = 0; column < chunk.heights.size(); ++column) {
        chunk.heights[column] = measureHeight(chunk, offsetInSection(column));
    }
    const auto [lowest, highest] = std::ranges::minmax(chunk.heights);
    for (std::size_t index = 0; index < chunk.light.size(); ++index) {
        const std::size_t bottom = index * Section::size;
        if (chunk.light[index]) {
            continue;
        }
        if (!m_hasSky || bottom >= highest || bottom + Section::size <= lowest) {
            chunk.light[index] = bottom >= highest ? m_open : m_dark;
            continue;
        }
        auto section = std::make_shared<LightSection>();
        for (std::size_t cell = 0; cell < section->cells.size(); ++cell) {
            section->cells[cell].sky = bottom + cell / 256 >= chunk.heights[cell % 256] ? Light::brightest : 0;
        }
        chunk.light[index] = std::move(section);
    }
    return chunk;
}

void LightMap::adopt(ChunkPos pos, const ChunkCells& cells, const ChunkLight& stored) {
    addUnderOpenSky(pos, cells, stored).adopted = true;
}

void LightMap::lightFromScratch(ChunkPos pos, const ChunkCells& cells) {
    const LitChunk& chunk = addUnderOpenSky(pos, cells, {});
    Flood sky(*this, Flood::Kind::Sky);
    Flood block(*this, Flood::Kind::Block);
    const int highest = std::ranges::max(chunk.heights);
    for (std::size_t column = 0; m_hasSky && column < chunk.heights.size(); ++column) {
        for (int y = chunk.heights[column]; y <= highest; ++y) {
            sky.brighten(pos.corner() + offsetInSection(column) + BlockPos{0, y, 0});
        }
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const BlockPos corner = sectionCorner(pos, index);
        for (std::size_t cell = 0; cells[index] && cell < cells[index]->cells.size(); ++cell) {
            if (m_optics[static_cast<std::size_t>(cells[index]->cells[cell].id())].emission > 0) {
                block.brighten(corner + offsetInSection(cell));
            }
        }
        // Light crosses each border from the brighter side.
        for (const Facing side : horizontalFacings) {
            const BlockPos across = corner + offsetOf(side) * Section::size;
            const auto there = contains(ChunkPos::containing(across)) ? sectionAt(across) : chunk.light[index];
            if (there == chunk.light[index]) {
                continue;
            }
            const BlockPos low{side == Facing::East ? 15 : 0, 0, side == Facing::South ? 15 : 0};
            const BlockPos high{side == Facing::West ? 0 : 15, 15, side == Facing::North ? 0 : 15};
            BlockBox{corner + low, corner + high}.forEach([&](BlockPos inside) {
                const Light inner = chunk.light[index]->at(inside);
                const Light outer = there->at(inside + side);
                if (inner.sky != outer.sky) {
                    sky.brighten(inner.sky > outer.sky ? inside : inside + side);
                }
                if (outer.block > 1) {
                    block.brighten(inside + side);
                }
            });
        }
    }
    sky.settle();
    block.settle();
}

/// Returns the cells that now treat light differently.
std::vector<BlockPos> LightMap::replaceCells(ChunkPos pos, LitChunk& chunk, const ChunkCells& cells) {
    std::vector<BlockPos> changed;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (std::size_t cell = 0; cells[index] != chunk.cells[index] && cell < 4096; ++cell) {
            const auto before = static_cast<std::size_t>(cellIn(chunk.cells[index], cell).id());
            const auto after = static_cast<std::size_t>(cellIn(cells[index], cell).id());
            if (before != after && m_optics[before] != m_optics[after]) {
                changed.push_back(sectionCorner(pos, index) + offsetInSection(cell));
            }
        }
    }
    chunk.cells = cells;
    return changed;
}

void LightMap::follow(ChunkPos pos, const ChunkCells& cells) {
    const auto known = m_chunks.find(pos);
    if (known == m_chunks.end()) {
        lightFromScratch(pos, cells);
        return;
    }
    LitChunk& chunk = known->second;
    Flood sky(*this, Flood::Kind::Sky);
    Flood block(*this, Flood::Kind::Block);
    for (const BlockPos changed : replaceCells(pos, chunk, cells)) {
        block.darken(changed);
        std::uint16_t& height = chunk.heights[Section::indexOf(changed) & 255];
        const int before = std::exchange(height, measureHeight(chunk, changed));
        if (m_hasSky) {
            sky.darken(changed);
            for (int y = std::min<int>(before, height); y < std::max<int>(before, height); ++y) {
                sky.darken({changed.x, y, changed.z});
            }
        }
    }
    sky.settle();
    block.settle();
}

void LightMap::follow(const World& world) {
    for (const Chunk& chunk : world.chunks()) {
        const auto known = m_chunks.find(chunk.pos);
        const int reach = known != m_chunks.end() && known->second.adopted ? 0 : 1;
        BlockBox{{-reach, 0, -reach}, {reach, 0, reach}}.forEach([&](BlockPos step) {
            const ChunkPos pos{chunk.pos.x + step.x, chunk.pos.z + step.z};
            if (pos == chunk.pos || !contains(pos)) {
                follow(pos, cellsOf(world, pos));
            }
        });
    }
    // Going back in time can take a chunk out of the world again.
    for (const auto& [pos, chunk] : m_chunks) {
        if (world.findChunk(pos) == nullptr) {
            follow(pos, {});
        }
    }
}

Light LightMap::at(BlockPos pos) const {
    return sectionAt(pos)->at(pos);
}

std::shared_ptr<const LightSection> LightMap::sectionAt(BlockPos pos) const {
    const auto chunk = m_chunks.find(ChunkPos::containing(pos));
    if (chunk == m_chunks.end() || pos.y < 0 || pos.y > 255) {
        return m_open;
    }
    return chunk->second.light[static_cast<std::size_t>(pos.y >> 4)];
}

int LightMap::heightAt(BlockPos column) const {
    const auto chunk = m_chunks.find(ChunkPos::containing(column));
    return chunk != m_chunks.end() ? chunk->second.heights[Section::indexOf(column) & 255] : 0;
}

ChunkCells cellsOf(const World& world, ChunkPos pos) {
    ChunkCells cells;
    if (const Chunk* chunk = world.findChunk(pos)) {
        std::ranges::copy(chunk->sections, cells.begin());
    }
    return cells;
}

} // namespace tickscope
