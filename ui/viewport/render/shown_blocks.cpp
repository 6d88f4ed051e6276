#include "ui/viewport/render/shown_blocks.h"

#include "ui/viewport/chosen_area.h"
#include "ui/viewport/framing.h"

#include <algorithm>
#include <limits>

namespace tickscope::ui {
namespace {

BlockPos sectionCorner(BlockPos pos) {
    return {pos.x & ~15, pos.y & ~15, pos.z & ~15};
}

int ringOf(BlockPos pos, ChunkPos centre) {
    const ChunkPos chunk = ChunkPos::containing(pos);
    return std::max(std::abs(chunk.x - centre.x), std::abs(chunk.z - centre.z));
}

/// Whole rings of chunks, for as long as the budget lasts.
int ringsWithinBudget(const std::vector<SceneSection>& sections, ChunkPos centre) {
    if (sections.size() <= ShownBlocks::sectionBudget) {
        return std::numeric_limits<int>::max();
    }
    std::vector<int> rings(sections.size());
    std::ranges::transform(sections, rings.begin(), [&](const SceneSection& s) { return ringOf(s.origin, centre); });
    const auto cut = rings.begin() + ShownBlocks::sectionBudget;
    std::ranges::nth_element(rings, cut);
    return std::max(*cut - 1, ShownBlocks::leastRings);
}

} // namespace

void ShownBlocks::update(const SceneContent& content, ChunkPos centre, const ViewOptions& options) {
    MeshRequest request{content.blockSet(), content.terrain, options};
    if (m_models.blocks() != request.blocks) {
        m_models = BlockModels(request.blocks);
    }
    m_options = options;
    m_area = content.area;
    m_centre = centre;
    m_rings = ringsWithinBudget(content.sections, centre);
    m_isPartial = false;
    for (const SceneSection& section : content.sections) {
        const int ring = ringOf(section.origin, centre);
        m_isPartial = m_isPartial || (ring > m_rings && isInArea(m_area, section.origin));
        if (section.cells && ring - 1 <= m_rings) {
            (leavesOut(section.origin) ? request.beyond : request.sections).emplace(section.origin, section.cells);
        }
    }
    for (SceneMovingBlock block : content.movingBlocks) {
        if (const BlockPos origin = sectionCorner(block.pos); !leavesOut(block.pos)) {
            block.pos = block.pos - origin;
            request.moving[origin].push_back(block);
        }
    }
    for (const SceneEntity& entity : content.entities) {
        if (const BlockPos cell = entity.feet.cell(); !leavesOut(cell)) {
            request.entities[sectionCorner(cell)].push_back(entity);
        }
    }
    request.unloadedChunks.insert(content.unloadedChunks.begin(), content.unloadedChunks.end());
    if (m_sections != request.sections) {
        m_sections = request.sections;
        measure();
    }
    m_waiting = std::move(request);
    startMeshing();
}

void ShownBlocks::startMeshing() {
    if (isMeshing() || !m_waiting) {
        return;
    }
    MeshRequest request = *std::exchange(m_waiting, std::nullopt);
    if (m_mesher.isQuick(request)) {
        m_meshed = m_mesher.mesh(std::move(request));
    } else {
        m_job = std::async(std::launch::async, &SceneMesher::mesh, &m_mesher, std::move(request));
    }
}

bool ShownBlocks::collect() {
    if (!isMeshing() || m_job.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return false;
    }
    m_meshed = m_job.get();
    startMeshing();
    return true;
}

void ShownBlocks::finish() {
    while (isMeshing()) {
        m_job.wait();
        collect();
    }
}

void ShownBlocks::measure() {
    m_bounds.reset();
    m_bottom.reset();
    for (const auto& [origin, section] : m_sections) {
        m_bounds = grownTo(grownTo(m_bounds, origin), origin + BlockPos{15, 15, 15});
        if (m_bottom && *m_bottom <= origin.y) {
            continue;
        }
        const auto lowest = std::ranges::find_if_not(section->cells, &Cell::isAir);
        if (lowest != section->cells.end()) {
            const int y = origin.y + static_cast<int>(lowest - section->cells.begin()) / 256;
            m_bottom = std::min(m_bottom.value_or(y), y);
        }
    }
}

Cell ShownBlocks::cellAt(BlockPos pos) {
    const auto section = m_sections.find(sectionCorner(pos));
    const Cell cell = section != m_sections.end() && !m_options.isCutAway(pos.y) ? section->second->at(pos) : Cell();
    return !m_options.xRay || m_models.isMachinery(cell.id()) ? cell : Cell();
}

bool ShownBlocks::leavesOut(BlockPos pos) const {
    return m_options.isCutAway(pos.y) || !isInArea(m_area, pos) || (m_isPartial && ringOf(pos, m_centre) > m_rings);
}

std::optional<int> ShownBlocks::surfaceAt(BlockPos column) {
    if (m_bounds && m_bounds->contains({column.x, m_bounds->min.y, column.z})) {
        for (column.y = m_bounds->max.y; column.y >= m_bounds->min.y; --column.y) {
            if (!cellAt(column).isAir()) {
                return column.y + 1;
            }
        }
    }
    return std::nullopt;
}

const BlockModel& ShownBlocks::modelAt(BlockPos pos, Cell cell) {
    return m_models.of(cell, [&](BlockPos offset) { return cellAt(pos + offset); });
}

} // namespace tickscope::ui
