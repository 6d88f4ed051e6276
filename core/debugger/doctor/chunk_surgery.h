#pragma once

#include "core/debugger/doctor/examination.h"

#include <set>

namespace tickscope {

/// Changes to the blocks and TEs of a chunk, which leave all else in it as it is stored.
class ChunkSurgery {
public:
    ChunkSurgery(const Patient& patient, const ChunkView& chunk) : m_patient(patient), m_chunk(chunk) {}

    /// As it is by now.
    Cell cellAt(BlockPos pos) const;
    /// Only where the chunk stores cells.
    void setCell(BlockPos pos, Cell cell) { m_cells[pos] = cell; }
    /// By its place in the chunk's list.
    void removeTe(std::size_t index) { m_removed.insert(index); }
    void addTe(nbt::Compound te) { m_added.push_back(std::move(te)); }

    /// Adds the TE that the game gives that container. It takes as many of the stacks as it has slots for.
    void addNewTe(BlockPos pos, std::vector<nbt::Compound>& stacks);
    /// Puts the stacks into new chests, as near to `pos` as there is air. Returns where the first stands, or nothing
    /// if there is no room.
    std::optional<BlockPos> rescue(std::vector<nbt::Compound> stacks, BlockPos pos);

    /// The chunk's Level, if anything has changed.
    std::optional<nbt::Compound> result() const;

private:
    std::optional<BlockPos> placeForChest(BlockPos near) const;
    void writeCells(nbt::Amendable& owner, const BlockArrays& arrays) const;

    const Patient& m_patient;
    const ChunkView& m_chunk;
    std::map<BlockPos, Cell> m_cells;
    std::set<std::size_t> m_removed;
    std::vector<nbt::Compound> m_added;
    bool m_isFull = false;
};

/// The items that a TE holds, a jukebox's disc included.
std::vector<nbt::Compound> stacksIn(nbt::Value te);

} // namespace tickscope
