#include "ui/viewport/render/scene_picture.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tickscope::ui {
namespace {

constexpr QColor chunkBorderColour(0x2f, 0x74, 0xe0, 170);

/// Twice the size where that is quick, and nothing extra where pixels are too small to see.
QSize oversampled(QSize size) {
    constexpr double mostPixels = 5e6;
    const double factor = std::min(std::sqrt(mostPixels / size.width() / size.height()), 2.0);
    return factor > 1.3 ? size * factor : size;
}

} // namespace

const QImage& ScenePicture::picture(const SectionMeshes& meshes, const Backdrop& backdrop, qreal pixelRatio,
                                    Quality quality) {
    const QSize pixels = (backdrop.camera.view().size() * pixelRatio).toSize();
    const bool backdropChanged = backdrop != m_backdrop || m_backdropImage.size() != pixels;
    const bool changed = backdropChanged || meshes != m_meshes;
    if (!changed && quality <= m_quality) {
        return m_picture;
    }
    if (backdropChanged) {
        m_backdrop = backdrop;
        if (m_backdropImage.size() != pixels) {
            m_backdropImage = QImage(pixels, QImage::Format_RGB32);
            m_picture = QImage(pixels, QImage::Format_RGB32);
        }
        m_backdropImage.setDevicePixelRatio(pixelRatio);
        m_picture.setDevicePixelRatio(pixelRatio);
        QPainter painter(&m_backdropImage);
        backdrop.paint(painter);
    }
    m_meshes = meshes;
    m_renderCount += changed ? 1 : 0;
    const QSize renderSize = quality == Quality::Fine ? oversampled(pixels) : pixels;
    m_quality = renderSize == oversampled(pixels) ? Quality::Fine : Quality::Draft;
    QImage blocks = m_renderer.render(meshes, backdrop.camera, renderSize,
                                      backdrop.chunkBorders ? chunkBorderColour : QColor(Qt::transparent));
    QPainter painter(&m_picture);
    painter.drawImage(0, 0, m_backdropImage);
    if (!blocks.isNull()) {
        painter.drawImage(backdrop.camera.view(),
                          blocks.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return m_picture;
}

} // namespace tickscope::ui
