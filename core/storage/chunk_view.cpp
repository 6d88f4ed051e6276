#include "core/storage/chunk_view.h"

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

ChunkView::ChunkView(nbt::Value root, ChunkPos pos) : m_pos(pos), m_level(root["Level"]) {
    refuseDataVersion(root["DataVersion"]);
    if (m_level.type() != nbt::Type::Compound) {
        throw InputError("it has no Level tag");
    }
    nbt::Value sections;
    nbt::Value x;
    nbt::Value z;
    m_level.forEachMember([&](std::string_view name, nbt::Value value) {
        for (const auto& [wanted, target] : {std::pair{"Sections", &sections},
                                             {"TileEntities", &m_tes},
                                             {"Entities", &m_entities},
                                             {"TileTicks", &m_ticks},
                                             {"xPos", &x},
                                             {"zPos", &z}}) {
            *target = name == wanted ? value : *target;
        }
    });
    for (nbt::Value* list : {&m_tes, &m_entities, &m_ticks}) {
        if (list->type() != nbt::Type::List || static_cast<nbt::Type>(list->payload().front()) != nbt::Type::Compound) {
            m_flaw = list->size() == 0 ? m_flaw : "one of its lists holds no compounds, and is left out";
            *list = {};
        }
    }
    if (std::max(m_tes.size(), m_entities.size()) > maxListedInChunk) {
        throw InputError(fmt::format("it lists more TEs or entities than the limit of {}", maxListedInChunk));
    }
    if (ChunkPos{x.integer(), z.integer()} != pos) {
        m_flaw = fmt::format("it says that it is chunk {},{}; like the game, Tickscope goes by its place in the file",
                             x.integer(), z.integer());
    }
    if (sections.type() == nbt::Type::List) {
        sections.forEachElement([this](nbt::Value section) { readSection(section); });
    } else {
        m_arrays.push_back(readArrays(m_level, 32768));
    }
}

BlockArrays ChunkView::readArrays(nbt::Value owner, std::size_t cells) {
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

void ChunkView::readSection(nbt::Value section) {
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

BlockPos entityPosOf(nbt::Value entity) {
    constexpr double edge = 32e6;
    std::array<int, 3> cell{};
    std::size_t axis = 0;
    entity["Pos"].forEachElement([&](nbt::Value number) {
        if (axis < cell.size() && std::isfinite(number.real())) {
            cell[axis] = static_cast<int>(std::floor(std::clamp(number.real(), -edge, edge)));
        }
        ++axis;
    });
    return {cell[0], cell[1], cell[2]};
}

} // namespace tickscope
