#pragma once

#include "ui/viewport/blocks/model_builder.h"
#include "ui/viewport/scene_content.h"

#include <bitset>
#include <functional>
#include <unordered_map>

namespace tickscope::ui {

class UserTextures;

/// What a block does to the faces that touch it.
enum class Fill : std::uint8_t {
    Unknown,
    Partial,
    /// Like water and glass, it has no faces against more of itself.
    Merging,
    Opaque,
};

/// The geometry of every block of a set, built when first asked for.
class BlockModels {
public:
    explicit BlockModels(const BlockSet& blocks, std::shared_ptr<const UserTextures> textures = {});

    const BlockSet& blocks() const { return m_blocks; }
    const BlockLook& look(Cell cell);
    bool hasHoles(const Paint& paint) const;
    /// A container, or a part of a redstone circuit.
    bool isMachinery(BlockId id) const { return m_machinery[static_cast<std::size_t>(id)]; }

    /// `neighbour` gives the cell at an offset from this one. The result lives as long as this object.
    const BlockModel& of(Cell cell, const std::function<Cell(BlockPos)>& neighbour);
    /// With air all round.
    const BlockModel& alone(Cell cell);
    /// What shows in place of a moving block, measured from that block's cell.
    BlockModel moving(const SceneMovingBlock& block);

    Fill fillOf(Cell cell) {
        Fill& fill = m_fills[cell.bits()];
        return fill != Fill::Unknown ? fill : fill = measureFill(cell);
    }

private:
    Fill measureFill(Cell cell);

    std::vector<Fill> m_fills = std::vector<Fill>(blockIdCount * 16);
    BlockSet m_blocks;
    std::shared_ptr<const UserTextures> m_textures;
    std::bitset<blockIdCount> m_machinery;
    std::unordered_map<std::uint16_t, BlockLook> m_looks;
    std::unordered_map<std::uint64_t, BlockModel> m_models;
};

} // namespace tickscope::ui
