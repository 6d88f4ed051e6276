#include "ui/viewport/render/block_renderer.h"

#include "ui/viewport/render/qt3d_parts.h"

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
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace tickscope::ui {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QEntity;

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
    Scene() {
        // Qt3D's other renderer crashes on an offscreen surface.
        qputenv("QT3D_RENDERER", "opengl");
        m_surface.create();
        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new Qt3DCore::QCoreAspect);
        m_engine.registerAspect(new QRenderAspect);

        QAbstractTexture* atlas = makeAtlasTexture(m_root);
        for (Pass* pass : {&m_solid, &m_seeThrough}) {
            pass->layer = new QLayer(m_root);
            pass->material = makeBlockMaterial(m_root, pass == &m_seeThrough);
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

    void show(const SectionMeshes& meshes, const Camera& camera) {
        std::erase_if(m_sections, [&](const auto& entry) {
            const auto mesh = meshes.find(entry.first);
            const bool stale = mesh == meshes.end() || mesh->second != entry.second.mesh;
            if (stale) {
                delete entry.second.entity;
            }
            return stale;
        });
        const BlockPos origin = camera.chunk().corner();
        for (const auto& [corner, mesh] : meshes) {
            const auto [entry, isNew] = m_sections.try_emplace(corner);
            SectionEntity& section = entry->second;
            if (isNew) {
                section = {mesh, new QEntity(m_root), new Qt3DCore::QTransform};
                section.entity->addComponent(section.transform);
                addPart(section.entity, m_solid, mesh->solid);
                addPart(section.entity, m_seeThrough, mesh->seeThrough);
                section.undersides = addPart(section.entity, m_solid, mesh->undersides);
            }
            section.transform->setTranslation(toVector(corner - origin));
            // Qt3D's own culling misses geometry that changes while the camera rests.
            section.entity->setEnabled(camera.maySee(camera.cornerOf(corner + BlockPos{8, 8, 8}), 15));
            if (section.undersides != nullptr) {
                section.undersides->setEnabled(camera.eye().y() < camera.cornerOf(corner).y() + mesh->highestUnderside);
            }
        }
        m_lens->setProjectionMatrix(camera.matrixFrom(origin));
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

    struct SectionEntity {
        std::shared_ptr<const SectionMesh> mesh;
        QEntity* entity = nullptr;
        Qt3DCore::QTransform* transform = nullptr;
        QEntity* undersides = nullptr;
    };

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
        for (const auto& [point, format] : {std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                                            std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)}) {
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
        auto* cameraSelector = new QCameraSelector(new QViewport(targetSelector));
        cameraSelector->setCamera(eye);

        auto* clear = new QClearBuffers(cameraSelector);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(Qt::transparent);
        (new QLayerFilter(clear))->addLayer(m_solid.layer);
        auto* blended = new QLayerFilter(cameraSelector);
        blended->addLayer(m_seeThrough.layer);
        m_capture = new QRenderCapture(blended);
        return m_surfaceSelector;
    }

    // The engine must die before the surface.
    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_engine;
    QEntity* m_root = new QEntity;
    QRenderSurfaceSelector* m_surfaceSelector = new QRenderSurfaceSelector;
    QCameraLens* m_lens = new QCameraLens;
    QParameter* m_borderWidth = new QParameter("borderWidth", 0.0F, m_root);
    QSubtreeEnabler* m_drawing = nullptr;
    QRenderCapture* m_capture = nullptr;
    std::vector<QAbstractTexture*> m_targets;
    Pass m_solid;
    Pass m_seeThrough;
    std::map<BlockPos, SectionEntity> m_sections;
};

BlockRenderer::BlockRenderer() = default;
BlockRenderer::~BlockRenderer() = default;

QImage BlockRenderer::render(const SectionMeshes& meshes, const Camera& camera, QSize pixels, int oversampling,
                             bool chunkBorders) {
    if (!m_scene && m_problem.isEmpty()) {
        m_problem = openGlProblem();
        m_scene = m_problem.isEmpty() ? std::make_unique<Scene>() : nullptr;
    }
    if (!m_scene) {
        return {};
    }
    m_scene->show(meshes, camera);
    // From afar, chunk borders of full width would cover the blocks.
    const qreal borderWidth = std::clamp(camera.scaleAt(camera.depthOf({})) / 24, 0.4, 1.6) * oversampling;
    const QImage image = m_scene->capture(pixels * oversampling, chunkBorders ? static_cast<float>(borderWidth) : 0);
    m_problem = image.isNull() ? QStringLiteral("OpenGL did not deliver an image.") : QString();
    return image.isNull() ? image : image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace tickscope::ui
