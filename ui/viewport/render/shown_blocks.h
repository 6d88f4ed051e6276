#pragma once

#include "ui/viewport/render/mesher.h"
#include "ui/viewport/scene_content.h"

#include <map>
#include <memory>
#include <optional>

namespace tickscope::ui {

/// Keyed by each section's lowest corner. A mesh that is still the same object has not changed.
using SectionMeshes = std::map<BlockPos, std::shared_ptr<const SectionMesh>>;

/// The part of the content that is drawn, and its meshes. Of a large world that is the chunks around the camera.
class ShownBlocks {
public:
    /// Without a graphics card, more than this many sections of terrain make the camera stutter.
    static constexpr std::size_t sectionBudget = 500;

    /// Meshes only the sections whose looks change.
    void update(const SceneContent& content, ChunkPos centre);

    /// Air where nothing is shown.
    Cell cellAt(BlockPos pos) const;
    bool isOpaque(BlockPos pos) { return m_models.fillOf(cellAt(pos)) == Fill::Opaque; }
    /// The y just above the highest block of that column.
    std::optional<int> surfaceAt(BlockPos column) const;
    /// The block there as it joins its neighbours, or as it would if it were `cell`.
    const BlockModel& modelAt(BlockPos pos, Cell cell);
    const SectionMeshes& meshes() const { return m_meshes; }
    /// Around all shown sections.
    const std::optional<BlockBox>& bounds() const { return m_bounds; }
    /// The y of the lowest block.
    std::optional<int> bottom() const { return m_bottom; }
    /// Some sections are left out to stay within the budget.
    bool isPartial() const { return m_isPartial; }

private:
    using Sections = std::map<BlockPos, std::shared_ptr<const Section>>;

    MeshInput gather(BlockPos origin) const;
    void measure();

    BlockModels m_models{GameVersion::Beta173};
    Sections m_sections;
    std::map<BlockPos, MeshInput> m_inputs;
    SectionMeshes m_meshes;
    std::optional<BlockBox> m_bounds;
    std::optional<int> m_bottom;
    bool m_isPartial = false;
};

} // namespace tickscope::ui
