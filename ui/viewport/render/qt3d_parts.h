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

/// Our own tiles on the left, and the user's on the right if there are any.
Qt3DRender::QAbstractTexture* makeAtlasTexture(Qt3DCore::QNode* parent, const UserTextures* textures);

enum class Surface : std::uint8_t { Solid, CutOut, SeeThrough };

/// Runs resources/shaders/blocks.*, on OpenGL or OpenGL ES. The caller adds its parameters.
Qt3DRender::QMaterial* makeBlockMaterial(Qt3DCore::QNode* parent, Surface surface);

/// It comes to belong to the entity that it is added to.
Qt3DCore::QComponent* makeQuadMesh(const std::vector<Vertex>& vertices);

} // namespace tickscope::ui
