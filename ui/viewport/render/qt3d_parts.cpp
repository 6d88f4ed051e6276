#include "ui/viewport/render/qt3d_parts.h"

#include "ui/viewport/blocks/user_textures.h"

#include <QPainter>
#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

#include <cstddef>

namespace tickscope::ui {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

class AtlasImage final : public QPaintedTextureImage {
public:
    explicit AtlasImage(const UserTextures* textures) : m_users(textures != nullptr ? textures->image() : QImage()) {
        const int side = std::max(TileAtlas::instance().image().width(), m_users.width());
        setSize({2 * side, side});
        // Qt3D crashes on an image that was never painted, and setSize paints only if the size changes.
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->fillRect(QRect({}, size()), Qt::transparent);
        painter->drawImage(QRect(0, 0, height(), height()), TileAtlas::instance().image());
        painter->drawImage(height(), 0, m_users);
    }

private:
    QImage m_users;
};

QTechnique* makeTechnique(QGraphicsApiFilter::Api api, Surface surface) {
    const bool embedded = api == QGraphicsApiFilter::OpenGLES;
    const QByteArray preamble =
        embedded ? "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n" : "#version 330 core\n";
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(preamble + QShaderProgram::loadSource(QUrl("qrc:/shaders/blocks.vert")));
    program->setFragmentShaderCode(preamble + (surface == Surface::Solid ? "" : "#define HAS_HOLES\n") +
                                   QShaderProgram::loadSource(QUrl("qrc:/shaders/blocks.frag")));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(new QCullFace);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(QDepthTest::Less);
    pass->addRenderState(depthTest);
    if (surface == Surface::SeeThrough) {
        auto* premultiplied = new QBlendEquationArguments;
        premultiplied->setSourceRgba(QBlendEquationArguments::One);
        premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass->addRenderState(premultiplied);
        pass->addRenderState(new QBlendEquation);
        pass->addRenderState(new QNoDepthMask);
    }

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(api);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(embedded ? 0 : 3);
    technique->addRenderPass(pass);
    return technique;
}

template <typename Item>
Qt3DCore::QBuffer* makeBuffer(const std::vector<Item>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData({reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))});
    return buffer;
}

} // namespace

QAbstractTexture* makeAtlasTexture(Qt3DCore::QNode* parent, const UserTextures* textures) {
    auto* texture = new QTexture2D(parent);
    texture->setMagnificationFilter(QAbstractTexture::Nearest);
    texture->setMinificationFilter(QAbstractTexture::NearestMipMapNearest);
    texture->setGenerateMipMaps(true);
    texture->addTextureImage(new AtlasImage(textures));
    return texture;
}

QMaterial* makeBlockMaterial(Qt3DCore::QNode* parent, Surface surface) {
    auto* effect = new QEffect;
    effect->addTechnique(makeTechnique(QGraphicsApiFilter::OpenGL, surface));
    effect->addTechnique(makeTechnique(QGraphicsApiFilter::OpenGLES, surface));
    auto* material = new QMaterial(parent);
    material->setEffect(effect);
    return material;
}

Qt3DCore::QComponent* makeQuadMesh(const std::vector<Vertex>& vertices) {
    auto* geometry = new Qt3DCore::QGeometry;
    Qt3DCore::QBuffer* buffer = makeBuffer(vertices, geometry);
    const auto count = static_cast<uint>(vertices.size());
    const auto addAttribute = [&](const QString& name, QAttribute::VertexBaseType type, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(buffer, name, type, size, count, offset, sizeof(Vertex)));
    };
    addAttribute("vertexPosition", QAttribute::Float, 3, offsetof(Vertex, position));
    addAttribute("vertexTexel", QAttribute::UnsignedByte, 4, offsetof(Vertex, texel));
    addAttribute("vertexColour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour));

    std::vector<uint> indices;
    for (uint first = 0; first < count; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    auto* triangles = new QAttribute(makeBuffer(indices, geometry), QAttribute::UnsignedInt, 1, count / 4 * 6);
    triangles->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(triangles);

    auto* mesh = new QGeometryRenderer;
    mesh->setGeometry(geometry);
    return mesh;
}

} // namespace tickscope::ui
