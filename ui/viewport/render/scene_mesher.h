#pragma once

#include "ui/viewport/render/depths.h"
#include "ui/viewport/render/mesher.h"
#include "ui/viewport/scene_light.h"
#include "ui/viewport/view_options.h"

#include <set>

namespace tickscope::ui {

/// Keyed by each section's lowest corner. A mesh that is still the same object has not changed.
/// A section's entities have a mesh of their own, keyed one block higher, so that moving them meshes no blocks.
using SectionMeshes = std::map<BlockPos, std::shared_ptr<const SectionMesh>>;

/// All that the meshes depend on. It shares nothing that can change, so another thread may read it.
struct MeshRequest {
    BlockSet blocks;
    std::shared_ptr<const Terrain> terrain;
    ViewOptions options;
    Sections sections;
    /// Those above and around them, which are not drawn but have a say in the light.
    Sections beyond;
    /// By section, with positions counted from its corner.
    std::map<BlockPos, std::vector<SceneMovingBlock>> moving;
    std::set<ChunkPos> unloadedChunks;
    /// By section, which need not be one of `sections`.
    std::map<BlockPos, std::vector<SceneEntity>> entities;
};

struct MeshedScene {
    SectionMeshes meshes;
    /// Those whose tiles the meshes name.
    std::shared_ptr<const UserTextures> textures;
    /// Null unless the options need it.
    std::shared_ptr<const LightMap> light;
};

/// Meshes one request after another, each time only the sections whose looks change. For one thread at a time.
class SceneMesher {
public:
    /// Whether it takes so little that waiting for it goes unnoticed.
    bool isQuick(const MeshRequest& request) const;
    MeshedScene mesh(MeshRequest request);

private:
    /// The sections that may look different, light aside.
    std::set<BlockPos> suspectsIn(const MeshRequest& request) const;
    void followLight(std::set<BlockPos>& suspects);
    void followEntities();
    MeshInput gather(BlockPos origin) const;
    void gatherLight(BlockPos origin, MeshInput& input) const;

    MeshRequest m_request;
    BlockModels m_models{BlockSet()};
    SceneLight m_light;
    Depths m_depths;
    std::map<BlockPos, MeshInput> m_inputs;
    /// Without the entities' meshes.
    MeshedScene m_scene;
    std::map<BlockPos, std::pair<std::vector<LitEntity>, std::shared_ptr<const SectionMesh>>> m_entityMeshes;
};

} // namespace tickscope::ui
