#include "ui/viewport/render/shown_blocks.h"

#include "ui/viewport/framing.h"

#include <algorithm>
#include <set>

namespace tickscope::ui {
namespace {

constexpr BlockBox oneStepAround{{-1, -1, -1}, {1, 1, 1}};

BlockPos sectionCorner(BlockPos pos) {
    return {pos.x & ~15, pos.y & ~15, pos.z & ~15};
}

/// Whole rings of chunks, for as long as the budget lasts.
std::vector<const SceneSection*> nearestSections(const std::vector<SceneSection>& sections, ChunkPos centre) {
    const auto distance = [&](const SceneSection* section) {
        const ChunkPos chunk = ChunkPos::containing(section->origin);
        return std::max(std::abs(chunk.x - centre.x), std::abs(chunk.z - centre.z));
    };
    std::vector<const SceneSection*> nearest;
    for (const SceneSection& section : sections) {
        if (section.cells) {
            nearest.push_back(&section);
        }
    }
    if (nearest.size() > ShownBlocks::sectionBudget) {
        const auto cut = nearest.begin() + ShownBlocks::sectionBudget;
        std::ranges::nth_element(nearest, cut, {}, distance);
        std::erase_if(nearest, [&, limit = distance(*cut)](const SceneSection* s) { return distance(s) >= limit; });
    }
    return nearest;
}

} // namespace

void ShownBlocks::update(const SceneContent& content, ChunkPos centre) {
    if (m_models.version() != content.version) {
        m_models = BlockModels(content.version);
        m_inputs.clear();
    }
    Sections sections;
    for (const SceneSection* section : nearestSections(content.sections, centre)) {
        sections.emplace(section->origin, section->cells);
    }
    m_isPartial = content.sections.size() > sectionBudget && sections.size() < content.sections.size();

    Sections replaced;
    std::ranges::set_symmetric_difference(sections, m_sections, std::inserter(replaced, replaced.end()));
    m_sections = std::move(sections);
    std::set<BlockPos> suspects;
    for (const auto& entry : replaced) {
        oneStepAround.forEach([&](BlockPos step) { suspects.insert(entry.first + step * Section::size); });
    }
    std::map<BlockPos, std::vector<SceneMovingBlock>> moving;
    for (SceneMovingBlock block : content.movingBlocks) {
        const BlockPos origin = sectionCorner(block.pos);
        block.pos = block.pos - origin;
        moving[origin].push_back(block);
    }

    const std::set<ChunkPos> unloadedChunks(content.unloadedChunks.begin(), content.unloadedChunks.end());

    const auto isGone = [&](const auto& entry) { return !m_sections.contains(entry.first); };
    std::erase_if(m_inputs, isGone);
    bool changed = std::erase_if(m_meshes, isGone) > 0;
    for (const auto& [origin, cells] : m_sections) {
        const auto [known, isNew] = m_inputs.try_emplace(origin);
        const bool unloaded = unloadedChunks.contains(ChunkPos::containing(origin));
        if (!isNew && !suspects.contains(origin) && known->second.moving == moving[origin] &&
            known->second.unloaded == unloaded) {
            continue;
        }
        MeshInput input = gather(origin);
        input.moving = std::move(moving[origin]);
        input.unloaded = unloaded;
        if (isNew || input != known->second) {
            m_meshes[origin] = std::make_shared<SectionMesh>(meshSection(input, m_models));
            known->second = std::move(input);
            changed = true;
        }
    }
    if (changed) {
        measure();
    }
}

MeshInput ShownBlocks::gather(BlockPos origin) const {
    MeshInput input;
    oneStepAround.forEach([&](BlockPos step) {
        const auto section = m_sections.find(origin + step * Section::size);
        if (section == m_sections.end()) {
            return;
        }
        const auto first = [](int side) { return std::max(side * Section::size, -1); };
        const auto last = [](int side) { return std::min(side * Section::size + 15, Section::size); };
        BlockBox{{first(step.x), first(step.y), first(step.z)}, {last(step.x), last(step.y), last(step.z)}}.forEach(
            [&](BlockPos pos) { input.cells[MeshInput::indexOf(pos)] = section->second->at(pos); });
    });
    return input;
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

Cell ShownBlocks::cellAt(BlockPos pos) const {
    const auto section = m_sections.find(sectionCorner(pos));
    return section != m_sections.end() ? section->second->at(pos) : Cell();
}

std::optional<int> ShownBlocks::surfaceAt(BlockPos column) const {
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
