#pragma once

#include "ui/viewport/blocks/block_models.h"

#include <map>

namespace tickscope::ui {

/// Keyed by each one's lowest corner.
using Sections = std::map<BlockPos, std::shared_ptr<const Section>>;

/// Which hollow cells lie so far inside the shown blocks that nobody outside is likely to see them. Caves are most of
/// the faces of real terrain, and a moving camera leaves those out.
class Depths {
public:
    /// None are deep.
    Depths() = default;
    Depths(const Sections& sections, std::optional<int> slice, BlockModels& models);

    bool isDeep(BlockPos pos) const { return m_box.contains(pos) && m_cells[indexOf(pos)] == Hollow; }

private:
    enum Kind : std::uint8_t { Hollow, Solid, Reached };

    std::size_t indexOf(BlockPos pos) const {
        const BlockPos local = pos - m_box.min;
        const int index = (local.x * m_size.z + local.z) * m_size.y + local.y;
        return static_cast<std::size_t>(index);
    }
    std::vector<BlockPos> reachFromAbove();

    /// The sections, and one cell around them.
    BlockBox m_box{{1, 1, 1}, {}};
    BlockPos m_size;
    std::vector<Kind> m_cells;
};

} // namespace tickscope::ui
