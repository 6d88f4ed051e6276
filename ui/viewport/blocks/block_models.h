#pragma once

#include "ui/viewport/blocks/model_builder.h"
#include "ui/viewport/scene_content.h"

#include <functional>
#include <unordered_map>

namespace tickscope::ui {

/// What a block does to the faces that touch it.
enum class Fill : std::uint8_t {
    Unknown,
    Partial,
    /// Like water and glass, it has no faces against more of itself.
    Merging,
    Opaque,
};

/// The geometry of every block as one version shows it, built when first asked for.
class BlockModels {
public:
    explicit BlockModels(GameVersion version) : m_version(version) {}

    GameVersion version() const { return m_version; }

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
    GameVersion m_version;
    std::unordered_map<std::uint32_t, BlockModel> m_models;
};

} // namespace tickscope::ui
