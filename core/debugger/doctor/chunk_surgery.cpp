#include "core/debugger/doctor/chunk_surgery.h"

#include "core/storage/te_nbt.h"
#include "core/storage/terrain.h"

namespace tickscope {

std::vector<nbt::Compound> stacksIn(nbt::Value te) {
    std::vector<nbt::Compound> stacks;
    te["Items"].forEachElement([&](nbt::Value stack) {
        if (stack["id"].exists()) {
            stacks.emplace_back(stack);
        }
    });
    if (const int disc = te["Record"].integer(); disc > 0) {
        stacks.push_back(stackToNbt({static_cast<std::int16_t>(disc), 0, 1, true}, {}));
    }
    return stacks;
}

Cell ChunkSurgery::cellAt(BlockPos pos) const {
    const auto changed = m_cells.find(pos);
    return changed != m_cells.end() ? changed->second : m_chunk.cellAt(pos);
}

void ChunkSurgery::addNewTe(BlockPos pos, std::vector<nbt::Compound>& stacks) {
    const std::string_view id = m_patient.blocks.teOf(cellAt(pos).id()).value_or("");
    const nbt::Compound bare = nbt::Writer().text("id", id).finish();
    const TeData data = teFromNbt(bare.view(), m_patient.version);
    nbt::Amendable te(m_added
                          .emplace_back(teToNbt(typeOf(data) == TeType::Foreign ? data : defaultTeData(typeOf(data)),
                                                pos, {}, m_patient.version))
                          .view());
    if (typeOf(data) == TeType::Sign && m_patient.version.later == LaterGame::Release18) {
        for (const std::string_view line : {"Text1", "Text2", "Text3", "Text4"}) {
            te.set(nbt::Writer().text(line, "\"\""));
        }
    }
    // A furnace or a brewing stand would use them up.
    const bool stores = typeOf(data) == TeType::Chest || typeOf(data) == TeType::Dispenser;
    const auto taken = static_cast<std::ptrdiff_t>(std::min(stacks.size(), stores ? slotsOf(data).size() : 0));
    std::vector<nbt::Compound> items;
    for (const nbt::Compound& stack : std::span(stacks.begin(), stacks.begin() + taken)) {
        items.push_back(nbt::Writer().integer("Slot", nbt::Type::Byte, std::ssize(items)).rest(stack.view()).finish());
    }
    if (stores) {
        te.set(nbt::Writer().list("Items", items));
    }
    stacks.erase(stacks.begin(), stacks.begin() + taken);
    m_added.back() = te.result();
}

std::optional<BlockPos> ChunkSurgery::placeForChest(BlockPos near) const {
    // Away from the chunk's rim and from other chests, so that it joins none.
    const BlockPos corner = m_chunk.pos().corner();
    const BlockBox inner{corner + BlockPos{1, 1, 1}, corner + BlockPos{14, 254, 14}};
    const auto isFree = [&](BlockPos pos) {
        return m_chunk.arraysAt(pos.y) != nullptr && cellAt(pos).isAir() &&
               std::ranges::none_of(horizontalFacings,
                                    [&](Facing side) { return cellAt(pos + side).id() == BlockId::Chest; });
    };
    std::optional<std::pair<int, BlockPos>> best;
    for (int radius = 2; !best && radius <= 512; radius *= 2) {
        overlapOf(BlockBox::around(near, radius), inner).forEach([&](BlockPos pos) {
            const BlockPos way = pos - near;
            const int distance = way.x * way.x + way.y * way.y + way.z * way.z;
            if ((!best || distance < best->first) && isFree(pos)) {
                best = {distance, pos};
            }
        });
    }
    return best ? std::optional(best->second) : std::nullopt;
}

std::optional<BlockPos> ChunkSurgery::rescue(std::vector<nbt::Compound> stacks, BlockPos pos) {
    const Cell facingSouth{BlockId::Chest, static_cast<int>(Facing::South)};
    const Cell chest = m_patient.blocks.hasInvalidMeta(facingSouth) ? Cell{BlockId::Chest} : facingSouth;
    const BlockPos near = m_chunk.pos().corner() + BlockPos{pos.x & 15, std::clamp(pos.y, 1, 254), pos.z & 15};
    std::optional<BlockPos> first;
    while (!stacks.empty() && !m_isFull) {
        const std::optional<BlockPos> place = placeForChest(near);
        m_isFull = !place;
        if (place) {
            setCell(*place, chest);
            addNewTe(*place, stacks);
            first = first.value_or(*place);
        }
    }
    return first;
}

void ChunkSurgery::writeCells(nbt::Amendable& owner, const BlockArrays& arrays) const {
    std::string ids(arrays.ids);
    std::string meta(arrays.meta);
    for (const auto& [pos, cell] : m_cells) {
        if (m_chunk.arraysAt(pos.y) == &arrays) {
            const std::size_t index = arrays.indexOf(pos);
            ids[index] = static_cast<char>(cell.id());
            meta[index / 2] = static_cast<char>(meta[index / 2] & (index % 2 == 0 ? 0xf0 : 0x0f));
            putNibble(meta, index, cell.meta());
        }
    }
    owner.set(nbt::Writer().bytes("Blocks", ids).bytes("Data", meta));
}

std::optional<nbt::Compound> ChunkSurgery::result() const {
    if (m_cells.empty() && m_removed.empty() && m_added.empty()) {
        return std::nullopt;
    }
    nbt::Amendable level(m_chunk.level());
    if (level["Sections"].type() != nbt::Type::List) {
        writeCells(level, m_chunk.arrays().front());
    }
    level.amendEach("Sections", [this](nbt::Amendable& section) {
        if (const int y = section["Y"].integer(); y >= 0 && y < Chunk::sectionCount) {
            writeCells(section, *m_chunk.arraysAt(y * Section::size));
        }
    });
    std::vector<nbt::Compound> tes;
    std::size_t index = 0;
    m_chunk.tes().forEachElement([&](nbt::Value te) {
        if (!m_removed.contains(index++)) {
            tes.emplace_back(te);
        }
    });
    tes.insert(tes.end(), m_added.begin(), m_added.end());
    level.set(nbt::Writer().list("TileEntities", tes));
    return level.result();
}

} // namespace tickscope
