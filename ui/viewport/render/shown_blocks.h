#pragma once

#include "ui/viewport/render/scene_mesher.h"
#include "ui/viewport/scene_content.h"

#include <future>

namespace tickscope::ui {

/// The part of the content that is drawn, and its meshes. Of a large world that is the chunks around the camera.
class ShownBlocks {
public:
    /// Without a graphics card, more than this many sections of terrain make the camera stutter.
    static constexpr std::size_t sectionBudget = 500;
    /// So many rings of chunks around the camera's show whatever they cost.
    static constexpr int leastRings = 4;

    /// Meshes a small change at once. A large one goes to another thread, and the old meshes stay until it is done.
    void update(const SceneContent& content, ChunkPos centre, const ViewOptions& options = {});
    bool isMeshing() const { return m_job.valid(); }
    /// Takes over what the other thread has finished, and returns whether there was anything.
    bool collect();
    /// Waits until the meshes are those of the last update.
    void finish();

    /// Air where nothing is shown, and where the x-ray sees through.
    Cell cellAt(BlockPos pos);
    Fill fillAt(BlockPos pos) { return m_models.fillOf(cellAt(pos)); }
    bool isOpaque(BlockPos pos) { return fillAt(pos) == Fill::Opaque; }
    /// The y just above the highest block of that column.
    std::optional<int> surfaceAt(BlockPos column);
    /// The block there as it joins its neighbours, or as it would if it were `cell`.
    const BlockModel& modelAt(BlockPos pos, Cell cell);
    const MeshedScene& meshed() const { return m_meshed; }
    const SectionMeshes& meshes() const { return m_meshed.meshes; }
    /// Around all shown sections.
    const std::optional<BlockBox>& bounds() const { return m_bounds; }
    /// The y of the lowest block.
    std::optional<int> bottom() const { return m_bottom; }
    /// Some sections are left out to stay within the budget.
    bool isPartial() const { return m_isPartial; }
    /// Whether the slice, the chosen area or the budget leaves this cell out.
    bool leavesOut(BlockPos pos) const;

private:
    void startMeshing();
    void measure();

    BlockModels m_models{BlockSet()};
    Sections m_sections;
    ViewOptions m_options;
    std::optional<BlockBox> m_area;
    ChunkPos m_centre;
    int m_rings = 0;
    std::optional<BlockBox> m_bounds;
    std::optional<int> m_bottom;
    bool m_isPartial = false;

    MeshedScene m_meshed;
    std::optional<MeshRequest> m_waiting;
    /// While there is a job, the mesher is its alone. The job comes last, so that it ends before the mesher does.
    SceneMesher m_mesher;
    std::future<MeshedScene> m_job;
};

} // namespace tickscope::ui
