#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/render/shown_blocks.h"

#include <QImage>

#include <memory>

namespace tickscope::ui {

/// Draws section meshes into an image with Qt3D. It runs no loop of its own, so it costs nothing between images.
/// It must be destroyed before QApplication.
class BlockRenderer {
public:
    BlockRenderer();
    ~BlockRenderer();

    /// Clear where there is no block. Null if OpenGL fails, and problem() then says how.
    /// Each pixel averages `oversampling` by `oversampling` samples.
    QImage render(const SectionMeshes& meshes, const Camera& camera, QSize pixels, int oversampling, bool chunkBorders);
    const QString& problem() const { return m_problem; }

private:
    class Scene;

    std::unique_ptr<Scene> m_scene;
    QString m_problem;
};

} // namespace tickscope::ui
