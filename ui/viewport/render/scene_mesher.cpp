#include "ui/viewport/render/scene_mesher.h"

#include <algorithm>

namespace tickscope::ui {
namespace {

constexpr BlockBox oneStepAround{{-1, -1, -1}, {1, 1, 1}};
constexpr std::size_t mostQuickSections = 64;
/// Where the view cuts through the ground, there is no light to show.
constexpr Light lightOfCuts{.sky = 9};

void addWithNeighbours(std::set<BlockPos>& suspects, BlockPos origin) {
    oneStepAround.forEach([&](BlockPos step) { suspects.insert(origin + step * Section::size); });
}

/// The cells of a MeshInput that lie in the section one `step` away.
BlockBox partFrom(BlockPos step) {
    const auto first = [](int side) { return std::max(side * Section::size, -1); };
    const auto last = [](int side) { return std::min(side * Section::size + 15, Section::size); };
    return {{first(step.x), first(step.y), first(step.z)}, {last(step.x), last(step.y), last(step.z)}};
}

const Section* sectionIn(const Sections& sections, BlockPos origin) {
    const auto found = sections.find(origin);
    return found != sections.end() ? found->second.get() : nullptr;
}

Light shownPartOf(Light light, const ViewOptions& options) {
    if (!options.shadesBySkyLight) {
        light.sky = 0;
    }
    if (!options.shadesByBlockLight) {
        light.block = 0;
    }
    return light;
}

} // namespace

std::set<BlockPos> SceneMesher::suspectsIn(const MeshRequest& request) const {
    const bool restyled = request.blocks != m_request.blocks || request.options != m_request.options ||
                          request.terrain != m_request.terrain;
    const Sections none;
    Sections replaced;
    std::ranges::set_symmetric_difference(request.sections, restyled ? none : m_request.sections,
                                          std::inserter(replaced, replaced.end()));
    std::set<BlockPos> suspects;
    for (const auto& entry : replaced) {
        addWithNeighbours(suspects, entry.first);
    }
    for (const auto& [origin, input] : m_inputs) {
        if (request.moving.contains(origin) || !input.moving.empty() ||
            request.unloadedChunks.contains(ChunkPos::containing(origin)) != input.unloaded) {
            suspects.insert(origin);
        }
    }
    std::erase_if(suspects, [&](BlockPos origin) { return !request.sections.contains(origin); });
    return suspects;
}

bool SceneMesher::isQuick(const MeshRequest& request) const {
    return suspectsIn(request).size() <= mostQuickSections;
}

MeshedScene SceneMesher::mesh(MeshRequest request) {
    std::set<BlockPos> suspects = suspectsIn(request);
    if (request.blocks != m_request.blocks || request.options.textures != m_request.options.textures) {
        m_models = BlockModels(request.blocks, request.options.textures);
        m_inputs.clear();
        m_entityMeshes.clear();
    }
    // Depths may lag behind small changes, since a resting camera draws everything.
    if (suspects.size() > mostQuickSections) {
        m_depths = Depths(request.sections, request.options.slice, m_models);
    } else if (request.sections.size() <= mostQuickSections) {
        m_depths = {};
    }
    m_request = std::move(request);
    followLight(suspects);

    const auto isGone = [&](const auto& entry) { return !m_request.sections.contains(entry.first); };
    std::erase_if(m_inputs, isGone);
    std::erase_if(m_scene.meshes, isGone);
    for (const BlockPos origin : suspects) {
        if (!m_request.sections.contains(origin)) {
            continue;
        }
        MeshInput input = gather(origin);
        if (const auto [known, isNew] = m_inputs.try_emplace(origin); isNew || input != known->second) {
            m_scene.meshes[origin] = std::make_shared<SectionMesh>(meshSection(input, m_models));
            known->second = std::move(input);
        }
    }
    m_scene.textures = m_request.options.textures;
    followEntities();
    MeshedScene scene = m_scene;
    for (const auto& [origin, known] : m_entityMeshes) {
        scene.meshes.emplace(origin + Facing::Up, known.second);
    }
    return scene;
}

void SceneMesher::followEntities() {
    const ViewOptions& options = m_request.options;
    std::erase_if(m_entityMeshes, [&](const auto& entry) { return !m_request.entities.contains(entry.first); });
    for (const auto& [origin, entities] : m_request.entities) {
        std::vector<LitEntity> lit;
        for (const SceneEntity& entity : entities) {
            const BlockPos cell = (entity.feet + Vec3{0, 0.2, 0}).cell();
            const bool isShaded = options.shades() && !options.xRay && cell.y >= 0 && cell.y <= 255;
            lit.push_back(
                {entity, isShaded ? std::optional(shownPartOf(m_scene.light->at(cell), options)) : std::nullopt});
        }
        if (auto& [known, mesh] = m_entityMeshes[origin]; lit != known) {
            mesh = std::make_shared<SectionMesh>(meshEntities(lit, origin + Facing::Up, m_models));
            known = std::move(lit);
        }
    }
}

void SceneMesher::followLight(std::set<BlockPos>& suspects) {
    const std::shared_ptr<const LightMap> before = std::exchange(m_scene.light, nullptr);
    if (!m_request.options.needsLight()) {
        return;
    }
    std::map<ChunkPos, ChunkCells> chunks;
    std::set<BlockPos> touching;
    for (const auto& entry : m_request.sections) {
        addWithNeighbours(touching, entry.first);
    }
    for (const BlockPos origin : touching) {
        chunks.try_emplace(ChunkPos::containing(origin));
    }
    for (const Sections* sections : {&m_request.sections, &m_request.beyond}) {
        for (const auto& [origin, section] : *sections) {
            chunks[ChunkPos::containing(origin)].at(static_cast<std::size_t>(origin.y / Section::size)) = section;
        }
    }
    m_scene.light = std::make_shared<LightMap>(m_light.follow(m_request.blocks, m_request.terrain, chunks));
    for (const BlockPos origin : touching) {
        if (m_request.options.shades() && before && before->sectionAt(origin) != m_scene.light->sectionAt(origin)) {
            addWithNeighbours(suspects, origin);
        }
    }
}

MeshInput SceneMesher::gather(BlockPos origin) const {
    MeshInput input{.unloaded = m_request.unloadedChunks.contains(ChunkPos::containing(origin)),
                    .xRay = m_request.options.xRay};
    if (const auto moving = m_request.moving.find(origin); moving != m_request.moving.end()) {
        input.moving = moving->second;
    }
    oneStepAround.forEach([&](BlockPos step) {
        const Section* section = sectionIn(m_request.sections, origin + step * Section::size);
        partFrom(step).forEach([&](BlockPos pos) {
            if (section != nullptr && !m_request.options.isCutAway(origin.y + pos.y)) {
                input.cells[MeshInput::indexOf(pos)] = section->at(pos);
                input.deep[MeshInput::indexOf(pos)] = m_depths.isDeep(origin + pos);
            }
        });
    });
    if (m_request.options.shades()) {
        gatherLight(origin, input);
    }
    return input;
}

void SceneMesher::gatherLight(BlockPos origin, MeshInput& input) const {
    const ViewOptions& options = m_request.options;
    input.light.resize(input.cells.size());
    oneStepAround.forEach([&](BlockPos step) {
        const BlockPos corner = origin + step * Section::size;
        const std::shared_ptr<const LightSection> section = m_scene.light->sectionAt(corner);
        const Section* shown = sectionIn(m_request.sections, corner);
        const Section* real = shown != nullptr ? shown : sectionIn(m_request.beyond, corner);
        partFrom(step).forEach([&](BlockPos pos) {
            const std::size_t index = MeshInput::indexOf(pos);
            Light& light = input.light[index] = section->at(pos);
            if (light == Light{} && real != nullptr && real->at(pos) != input.cells[index]) {
                light = lightOfCuts;
                return;
            }
            light = shownPartOf(light, options);
        });
    });
}

} // namespace tickscope::ui
