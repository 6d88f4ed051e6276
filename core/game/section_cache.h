#pragma once

#include "core/world/world.h"

namespace tickscope {

/// Finds the cells of recently read sections without hashing. Most of a run is spent reading neighbours.
class SectionCache {
public:
    SectionCache(const World& world, int edge) : m_world(world), m_edge(edge) { clear(); }

    Cell cellAt(BlockPos pos) { return cellsAround(pos)[Section::indexOf(pos)]; }

    /// The cells of the section that holds `pos`; all air if it is empty, unloaded or outside the world.
    const Cell* cellsAround(BlockPos pos) {
        const Entry& entry = m_entries[slotOf(pos)];
        const auto differing =
            static_cast<unsigned>((pos.x ^ entry.pos.x) | (pos.y ^ entry.pos.y) | (pos.z ^ entry.pos.z));
        return differing < Section::size ? entry.cells : refresh(pos);
    }

    bool isEmptyAround(BlockPos pos) { return cellsAround(pos) == empty.cells.data(); }

    /// After a write, which may have made, copied or freed the section.
    void store(BlockPos pos, const Section* section) {
        m_entries[slotOf(pos)] = {pos, (section != nullptr ? section : &empty)->cells.data()};
    }

    /// After a chunk has come or gone.
    void clear() { m_entries.fill({{0, -1024, 0}, empty.cells.data()}); }

private:
    struct Entry {
        BlockPos pos;
        const Cell* cells;
    };

    static constexpr Section empty{};

    static std::size_t slotOf(BlockPos pos) {
        return static_cast<std::size_t>((pos.x >> 4 & 15) | (pos.z & 15 << 4) | (pos.y & 1 << 4) << 4);
    }

    [[gnu::noinline]] const Cell* refresh(BlockPos pos) {
        store(pos, pos.x < m_edge && pos.z < m_edge ? m_world.loadedSection(pos) : nullptr);
        return m_entries[slotOf(pos)].cells;
    }

    const World& m_world;
    int m_edge;
    std::array<Entry, 512> m_entries{};
};

} // namespace tickscope
