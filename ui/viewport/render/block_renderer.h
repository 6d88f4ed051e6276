#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/render/shown_blocks.h"

#include <QImage>

#include <memory>
#include <vector>

namespace tickscope::ui {

/// Draws section meshes into an image with Qt3D. It runs no loop of its own, so it costs nothing between images.
/// It must be destroyed before QApplication.
class BlockRenderer {
public:
    BlockRenderer();
    ~BlockRenderer();

    struct Quality {
        /// Each pixel averages this many samples across and down.
        int oversampling = 1;
        /// Leaves out the caves that are far from the eye.
        bool isHasty = false;
    };

    /// Clear where there is no block. Null if OpenGL fails, and problem() then says how.
    QImage render(const MeshedScene& scene, const Camera& camera, QSize pixels, Quality quality, bool chunkBorders);
    const QString& problem() const { return m_problem; }

private:
    class Scene;

    /// Qt3D never frees 32 KB of each engine, and is slow to start one, so those of closed views serve the next.
    static std::vector<std::unique_ptr<Scene>>& spareScenes();

    std::unique_ptr<Scene> m_scene;
    QString m_problem;
};

} // namespace tickscope::ui
