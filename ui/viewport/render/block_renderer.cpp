#include "ui/viewport/render/block_renderer.h"

#include "ui/viewport/render/qt3d_parts.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QCameraLens>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 has no header by the class's name.

namespace tickscope::ui {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QEntity;

/// In blocks. Within this, a moving camera sees into caves too.
constexpr float caveSight = 48;
/// In pixels. Where a block shows smaller than this, a moving camera sees merged faces.
constexpr qreal smallBlock = 16;

/// From the bottom up, each with the y of its lowest corner.
using Column = std::vector<std::pair<int, std::shared_ptr<const SectionMesh>>>;

std::vector<Vertex> joined(const Column& column, std::vector<Vertex> SectionMesh::* part) {
    std::vector<Vertex> vertices;
    for (const auto& [y, mesh] : column) {
        for (Vertex vertex : *mesh.*part) {
            vertex.position[1] += static_cast<float>(y);
            vertices.push_back(vertex);
        }
    }
    return vertices;
}

/// Qt3D only warns when OpenGL is missing, and then never finishes an image.
QString openGlProblem() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) {
        return QStringLiteral("OpenGL is not available on this display.");
    }
    const std::pair<int, int> version = context.format().version();
    if (version < std::pair(3, context.isOpenGLES() ? 0 : 3)) {
        return QStringLiteral("The view needs OpenGL 3.3 or OpenGL ES 3.0, but this display has %1.%2.")
            .arg(version.first)
            .arg(version.second);
    }
    return {};
}

} // namespace

// The constructor's nodes all belong to the root entity, which the engine owns.
class BlockRenderer::Scene {
public:
    explicit Scene(std::shared_ptr<const UserTextures> textures) : m_textures(std::move(textures)) {
        // Qt3D's other renderer crashes on an offscreen surface.
        qputenv("QT3D_RENDERER", "opengl");
        m_surface.create();
        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(&m_coreAspect);
        m_engine.registerAspect(&m_renderAspect);

        QAbstractTexture* atlas = makeAtlasTexture(m_root, m_textures.get());
        for (const auto& [pass, surface] : {std::pair(&m_solid, Surface::Solid),
                                            {&m_cutOut, Surface::CutOut},
                                            {&m_seeThrough, Surface::SeeThrough}}) {
            pass->layer = new QLayer(m_root);
            pass->material = makeBlockMaterial(m_root, surface);
            pass->material->addParameter(new QParameter("atlas", atlas));
            pass->material->addParameter(m_borderWidth);
            // A material that is first used in a later frame misses that frame.
            addPart(m_root, *pass, std::vector<Vertex>(4));
        }
        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(makeFrameGraph());
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        m_root->addComponent(settings);
        m_engine.setRootEntity(Qt3DCore::QEntityPtr(m_root));
        m_engine.processFrame();
        m_engine.processFrame();
    }

    ~Scene() { m_engine.setRootEntity({}); }

    const std::shared_ptr<const UserTextures>& textures() const { return m_textures; }

    /// Lets go of all that is large.
    void clear() {
        show({}, Camera({}, {1, 1}), true);
        capture({1, 1}, 0);
    }

    /// Qt3D pays dearly for each entity, so the sections of a chunk share theirs.
    void show(const SectionMeshes& meshes, const Camera& camera, bool isHasty) {
        std::map<ChunkPos, Column> columns;
        for (const auto& [corner, mesh] : meshes) {
            columns[ChunkPos::containing(corner)].emplace_back(corner.y, mesh);
        }
        std::erase_if(m_chunks, [&](const auto& entry) {
            const auto column = columns.find(entry.first);
            const bool stale = column == columns.end() || column->second != entry.second.column;
            if (stale) {
                delete entry.second.entity;
            }
            return stale;
        });
        const BlockPos origin = camera.chunk().corner();
        for (const auto& [pos, column] : columns) {
            const auto [entry, isNew] = m_chunks.try_emplace(pos);
            if (isNew) {
                entry->second = makeChunk(column);
            }
            entry->second.transform->setTranslation(toVector(pos.corner() - origin));
            cull(entry->second, camera, camera.cornerOf(pos.corner()), isHasty);
        }
        // The eye is placed only so that Qt3D can sort by depth. The lens makes up for it.
        QMatrix4x4 view;
        view.rotate(static_cast<float>(camera.pose().pitch), 1, 0, 0);
        view.rotate(static_cast<float>(-camera.pose().yaw), 0, 1, 0);
        const QMatrix4x4 eye = view.transposed();
        m_eye->setMatrix(eye);
        m_lens->setProjectionMatrix(camera.matrixFrom(origin) * eye);
    }

    QImage capture(QSize pixels, float borderWidth) {
        m_borderWidth->setValue(borderWidth);
        for (QAbstractTexture* texture : m_targets) {
            texture->setSize(pixels.width(), pixels.height());
        }
        m_surfaceSelector->setExternalRenderTargetSize(pixels);
        const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
        m_drawing->setEnabled(true);
        m_engine.processFrame();
        // The image arrives with the next frame, which would otherwise draw everything again.
        m_drawing->setEnabled(false);
        for (int frame = 0; frame < 10 && !reply->isComplete(); ++frame) {
            m_engine.processFrame();
        }
        return reply->image();
    }

private:
    struct Pass {
        QLayer* layer = nullptr;
        QMaterial* material = nullptr;
    };

    struct ChunkEntity {
        Column column;
        QEntity* entity = nullptr;
        Qt3DCore::QTransform* transform = nullptr;
        std::array<QEntity*, 2> nearParts{};
        std::array<QEntity*, 2> farParts{};
        QEntity* undersides = nullptr;
        QEntity* deep = nullptr;
    };

    ChunkEntity makeChunk(const Column& column) const {
        ChunkEntity chunk{column, new QEntity(m_root), new Qt3DCore::QTransform};
        chunk.entity->addComponent(chunk.transform);
        chunk.nearParts = {addPart(chunk.entity, m_solid, joined(column, &SectionMesh::solid)),
                           addPart(chunk.entity, m_seeThrough, joined(column, &SectionMesh::seeThrough))};
        chunk.farParts = {addPart(chunk.entity, m_solid, joined(column, &SectionMesh::farSolid)),
                          addPart(chunk.entity, m_seeThrough, joined(column, &SectionMesh::farSeeThrough))};
        addPart(chunk.entity, m_cutOut, joined(column, &SectionMesh::cutOut));
        chunk.undersides = addPart(chunk.entity, m_solid, joined(column, &SectionMesh::undersides));
        chunk.deep = addPart(chunk.entity, m_cutOut, joined(column, &SectionMesh::deep));
        return chunk;
    }

    /// Qt3D's own culling misses geometry that changes while the camera rests.
    static void cull(const ChunkEntity& chunk, const Camera& camera, QVector3D corner, bool isHasty) {
        bool seen = false;
        bool seenFromBelow = false;
        bool seesCave = false;
        bool isFar = isHasty;
        for (const auto& [y, mesh] : chunk.column) {
            const QVector3D centre = corner + toVector(BlockPos{8, y + 8, 8});
            if (camera.maySee(centre, 16)) {
                seen = true;
                seenFromBelow |=
                    !mesh->undersides.empty() && camera.eye().y() < centre.y() - 8 + mesh->highestUnderside;
                isFar &= camera.scaleAt(std::max(camera.depthOf(centre), 1.0F)) < smallBlock;
                seesCave |= !mesh->deep.empty() && camera.eye().distanceToPoint(centre) < caveSight;
            }
        }
        const auto enable = [](QEntity* part, bool isOn) {
            if (part != nullptr) {
                part->setEnabled(isOn);
            }
        };
        enable(chunk.entity, seen);
        enable(chunk.undersides, seenFromBelow);
        enable(chunk.deep, seesCave || !isHasty);
        for (std::size_t index = 0; index < chunk.nearParts.size(); ++index) {
            enable(chunk.nearParts.at(index), !isFar);
            enable(chunk.farParts.at(index), isFar);
        }
    }

    /// Null if there is nothing to draw.
    static QEntity* addPart(QEntity* parent, const Pass& pass, const std::vector<Vertex>& vertices) {
        if (vertices.empty()) {
            return nullptr;
        }
        auto* part = new QEntity(parent);
        part->addComponent(makeQuadMesh(vertices));
        part->addComponent(pass.material);
        part->addComponent(pass.layer);
        return part;
    }

    QRenderTarget* makeTarget() {
        auto* target = new QRenderTarget(m_root);
        std::vector outputs{std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                            std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)};
        // Qt 6.7.0 to 6.7.2 switch a lone colour output off (QTBUG-126251).
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0) && QT_VERSION < QT_VERSION_CHECK(6, 7, 3)
        outputs.emplace_back(QRenderTargetOutput::Color1, QAbstractTexture::R8_UNorm);
#endif
        for (const auto& [point, format] : outputs) {
            auto* output = new QRenderTargetOutput(target);
            m_targets.push_back(new QTexture2D(output));
            m_targets.back()->setFormat(format);
            output->setAttachmentPoint(point);
            output->setTexture(m_targets.back());
            target->addOutput(output);
        }
        return target;
    }

    /// Clears, draws the solid faces, blends the see-through ones over them and reads the result back.
    QFrameGraphNode* makeFrameGraph() {
        m_surfaceSelector->setSurface(&m_surface);
        // The graph needs a leaf while the rest of it is switched off.
        new QNoDraw(m_surfaceSelector);
        m_drawing = new QSubtreeEnabler(m_surfaceSelector);
        auto* targetSelector = new QRenderTargetSelector(m_drawing);
        targetSelector->setTarget(makeTarget());
        auto* eye = new QEntity(m_root);
        eye->addComponent(m_lens);
        eye->addComponent(m_eye);
        auto* cameraSelector = new QCameraSelector(new QViewport(targetSelector));
        cameraSelector->setCamera(eye);

        auto* clear = new QClearBuffers(cameraSelector);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(Qt::transparent);
        const auto addPass = [](QFrameGraphNode* parent, const Pass& pass, QSortPolicy::SortType order) {
            auto* filter = new QLayerFilter(parent);
            filter->addLayer(pass.layer);
            auto* sorted = new QSortPolicy(filter);
            sorted->setSortTypes(QList{order});
            return sorted;
        };
        addPass(clear, m_solid, QSortPolicy::FrontToBack);
        addPass(cameraSelector, m_cutOut, QSortPolicy::FrontToBack);
        m_capture = new QRenderCapture(addPass(cameraSelector, m_seeThrough, QSortPolicy::BackToFront));
        return m_surfaceSelector;
    }

    // The engine must die before the surface. Whatever its manual says, it never deletes its aspects.
    QOffscreenSurface m_surface;
    Qt3DCore::QCoreAspect m_coreAspect;
    QRenderAspect m_renderAspect;
    Qt3DCore::QAspectEngine m_engine;
    QEntity* m_root = new QEntity;
    QRenderSurfaceSelector* m_surfaceSelector = new QRenderSurfaceSelector;
    QCameraLens* m_lens = new QCameraLens;
    Qt3DCore::QTransform* m_eye = new Qt3DCore::QTransform;
    QParameter* m_borderWidth = new QParameter("borderWidth", 0.0F, m_root);
    QSubtreeEnabler* m_drawing = nullptr;
    QRenderCapture* m_capture = nullptr;
    std::vector<QAbstractTexture*> m_targets;
    Pass m_solid;
    Pass m_cutOut;
    Pass m_seeThrough;
    std::shared_ptr<const UserTextures> m_textures;
    std::map<ChunkPos, ChunkEntity> m_chunks;
};

BlockRenderer::BlockRenderer() = default;

BlockRenderer::~BlockRenderer() {
    if (m_scene) {
        m_scene->clear();
        spareScenes().push_back(std::move(m_scene));
    }
}

std::vector<std::unique_ptr<BlockRenderer::Scene>>& BlockRenderer::spareScenes() {
    static std::vector<std::unique_ptr<Scene>> spares = [] {
        qAddPostRoutine([] { spareScenes().clear(); });
        return std::vector<std::unique_ptr<Scene>>();
    }();
    return spares;
}

QImage BlockRenderer::render(const MeshedScene& scene, const Camera& camera, QSize pixels, Quality quality,
                             bool chunkBorders) {
    if (!m_scene && !spareScenes().empty()) {
        m_scene = std::move(spareScenes().back());
        spareScenes().pop_back();
    }
    if (m_scene && m_scene->textures() != scene.textures) {
        m_scene.reset();
        m_problem.clear();
    }
    if (!m_scene && m_problem.isEmpty()) {
        m_problem = openGlProblem();
        m_scene = m_problem.isEmpty() ? std::make_unique<Scene>(scene.textures) : nullptr;
    }
    if (!m_scene) {
        return {};
    }
    m_scene->show(scene.meshes, camera, quality.isHasty);
    const int oversampling = quality.oversampling;
    // From afar, chunk borders of full width would cover the blocks.
    const qreal borderWidth = std::clamp(camera.scaleAt(camera.depthOf({})) / 24, 0.4, 1.6) * oversampling;
    const QImage image = m_scene->capture(pixels * oversampling, chunkBorders ? static_cast<float>(borderWidth) : 0);
    m_problem = image.isNull() ? QStringLiteral("OpenGL did not deliver an image.") : QString();
    return image.isNull() ? image : image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace tickscope::ui
