#pragma once

#include "ui/viewport/render/mesher.h"

#include <vector>

namespace Qt3DCore {
class QComponent;
class QNode;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
} // namespace Qt3DRender

namespace tickscope::ui {

Qt3DRender::QAbstractTexture* makeAtlasTexture(Qt3DCore::QNode* parent);

/// Runs resources/shaders/blocks.*, on OpenGL or OpenGL ES. The caller adds its parameters.
Qt3DRender::QMaterial* makeBlockMaterial(Qt3DCore::QNode* parent, bool seeThrough);

/// It comes to belong to the entity that it is added to.
Qt3DCore::QComponent* makeQuadMesh(const std::vector<Vertex>& vertices);

} // namespace tickscope::ui
