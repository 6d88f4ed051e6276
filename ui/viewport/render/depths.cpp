#include "ui/viewport/render/depths.h"

#include "ui/viewport/framing.h"

namespace tickscope::ui {
namespace {

/// In steps from the open air.
constexpr int sightDepth = 20;
/// A larger box is scattered pieces and no terrain.
constexpr std::int64_t largestVolume = 16'000'000;
constexpr int longestSide = 4096;

} // namespace

Depths::Depths(const Sections& sections, std::optional<int> slice, BlockModels& models) {
    std::optional<BlockBox> box;
    for (const auto& [origin, section] : sections) {
        box = grownTo(grownTo(box, origin - BlockPos{1, 1, 1}), origin + BlockPos{16, 16, 16});
    }
    m_size = box ? box->max - box->min + BlockPos{1, 1, 1} : BlockPos{};
    if (!box || std::max(m_size.x, m_size.z) > longestSide || box->volume() > largestVolume) {
        return;
    }
    m_box = *box;
    m_cells.resize(static_cast<std::size_t>(m_box.volume()), Hollow);
    for (const auto& [origin, section] : sections) {
        const int top = std::min(slice.value_or(origin.y + 15) - origin.y, 15);
        BlockBox{origin, origin + BlockPos{15, top, 15}}.forEach([&, &cells = *section](BlockPos pos) {
            m_cells[indexOf(pos)] = models.fillOf(cells.at(pos)) == Fill::Opaque ? Solid : Hollow;
        });
    }
    std::vector<BlockPos> front = reachFromAbove();
    for (int step = 0; step < sightDepth; ++step) {
        for (const BlockPos pos : std::exchange(front, {})) {
            for (const Facing side : allFacings) {
                if (isDeep(pos + side)) {
                    m_cells[indexOf(pos + side)] = Reached;
                    front.push_back(pos + side);
                }
            }
        }
    }
}

/// Returns the cells under the open sky that lie beside others.
std::vector<BlockPos> Depths::reachFromAbove() {
    const BlockBox roof{{m_box.min.x, m_box.max.y, m_box.min.z}, m_box.max};
    std::vector<int> floors;
    roof.forEach([&](BlockPos pos) {
        for (; pos.y >= m_box.min.y && m_cells[indexOf(pos)] == Hollow; --pos.y) {
            m_cells[indexOf(pos)] = Reached;
        }
        floors.push_back(pos.y);
    });
    const auto floorAt = [&](BlockPos pos) { return floors[indexOf(pos) / static_cast<std::size_t>(m_size.y)]; };
    std::vector<BlockPos> rim;
    roof.forEach([&](BlockPos pos) {
        const int own = floorAt(pos);
        int highest = own;
        for (const Facing side : horizontalFacings) {
            highest = std::max(highest, m_box.contains(pos + side) ? floorAt(pos + side) : own);
        }
        for (pos.y = own + 1; pos.y < highest; ++pos.y) {
            rim.push_back(pos);
        }
    });
    return rim;
}

} // namespace tickscope::ui
