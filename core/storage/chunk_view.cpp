#include "core/storage/chunk_view.h"

#include "core/storage/region_file.h"
#include "core/storage/save_version.h"

#include <fmt/core.h>

#include <cmath>

namespace tickscope {
namespace {

std::string lengthFault(std::string_view name, nbt::Value array, std::size_t wanted) {
    return array.type() == nbt::Type::ByteArray
               ? fmt::format("its {} array has {} bytes in place of {}", name, array.size(), wanted)
               : fmt::format("it has no {} array", name);
}

} // namespace

ChunkView::ChunkView(nbt::Parsed parsed, ChunkPos pos)
    : m_pos(pos), m_level(parsed.rootMembers["Level"]), m_tags(std::move(parsed.innerMembers)) {
    refuseDataVersion(parsed.rootMembers["DataVersion"]);
    if (m_level.type() != nbt::Type::Compound) {
        throw InputError("it has no Level compound");
    }
    m_storedPos = {m_tags["xPos"].integer(), m_tags["zPos"].integer()};
    m_tes = m_tags["TileEntities"];
    m_entities = m_tags["Entities"];
    m_ticks = m_tags["TileTicks"];
    for (nbt::Value* list : {&m_tes, &m_entities, &m_ticks}) {
        if (list->elementType() != nbt::Type::Compound) {
            m_flaw = list->size() == 0 ? m_flaw : "one of its lists holds no compounds, and is left out";
            *list = {};
        }
    }
    if (std::max(m_tes.size(), m_entities.size()) > maxListedInChunk) {
        throw InputError(fmt::format("it lists more TEs or entities than the limit of {}", maxListedInChunk));
    }
    if (m_storedPos != pos) {
        m_flaw = fmt::format("it says that it is chunk {},{}; Tickscope shows it at its place in the file",
                             m_storedPos.x, m_storedPos.z);
    }
    if (const nbt::Value sections = m_tags["Sections"]; sections.type() == nbt::Type::List) {
        sections.forEachElement([this](nbt::Value section) { readSection(section); });
    } else if (!m_tags["Blocks"].exists()) {
        throw InputError("it has no Blocks array and no list of Sections");
    } else {
        m_arrays.push_back(readArrays(m_tags, 32768));
    }
}

BlockArrays ChunkView::readArrays(const nbt::Members& owner, std::size_t cells) {
    const auto required = [&](std::string_view name, std::size_t length) {
        const nbt::Value array = owner[name];
        return array.bytes().size() == length ? array.bytes() : throw InputError(lengthFault(name, array, length));
    };
    const auto light = [&](std::string_view name) {
        const nbt::Value array = owner[name];
        if (array.exists() && array.bytes().size() != cells / 2) {
            m_flaw = lengthFault(name, array, cells / 2) + ", so that light is left out";
            return std::string_view();
        }
        return array.bytes();
    };
    return {.ids = required("Blocks", cells),
            .add = owner["Add"].exists() ? required("Add", cells / 2) : std::string_view(),
            .meta = required("Data", cells / 2),
            .sky = light("SkyLight"),
            .blockLight = light("BlockLight")};
}

void ChunkView::readSection(nbt::Value compound) {
    const nbt::Members section(compound);
    if (section["Palette"].exists()) {
        throw UnsupportedFormat("Anvil of Minecraft 1.13 or later, after the flattening");
    }
    const int level = section["Y"].integer();
    if (level < 0 || level > 15) {
        m_flaw = fmt::format("its section {} lies outside the world's height, and is left out", level);
        return;
    }
    BlockArrays arrays = readArrays(section, 4096);
    arrays.baseY = 16 * level;
    if (std::erase_if(m_arrays, [&](const BlockArrays& other) { return other.baseY == arrays.baseY; }) != 0) {
        m_flaw = fmt::format("it has section {} twice, and the later one counts", level);
    }
    m_arrays.insert(std::ranges::upper_bound(m_arrays, arrays.baseY, {}, &BlockArrays::baseY), arrays);
}

const BlockArrays* ChunkView::arraysAt(int y) const {
    const auto found = std::ranges::find_if(m_arrays, [y](const BlockArrays& arrays) {
        return y >= arrays.baseY && y < arrays.baseY + static_cast<int>(arrays.ids.size() / 256);
    });
    return found == m_arrays.end() ? nullptr : &*found;
}

Cell ChunkView::cellAt(BlockPos pos) const {
    const BlockArrays* arrays = arraysAt(pos.y);
    return arrays != nullptr ? arrays->at(arrays->indexOf(pos)) : Cell{};
}

BlockPos ChunkView::shiftFor(BlockPos stored) const {
    return shiftBetween(m_storedPos, m_pos, stored);
}

BlockPos shiftBetween(ChunkPos from, ChunkPos to, BlockPos pos) {
    return ChunkPos::containing(pos) == from && RegionPos::containing(from).isInWorld() ? to.corner() - from.corner()
                                                                                        : BlockPos{};
}

BlockPos cellOfPosList(nbt::Value pos) {
    constexpr double edge = 32e6;
    std::array<int, 3> cell{};
    std::size_t axis = 0;
    pos.forEachElement([&](nbt::Value number) {
        if (axis < cell.size() && std::isfinite(number.real())) {
            cell[axis] = static_cast<int>(std::floor(std::clamp(number.real(), -edge, edge)));
        }
        ++axis;
    });
    return {cell[0], cell[1], cell[2]};
}

} // namespace tickscope
