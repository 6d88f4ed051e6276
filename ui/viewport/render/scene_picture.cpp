#include "ui/viewport/render/scene_picture.h"

#include "ui/viewport/render/mesh_changes.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace tickscope::ui {
namespace {

/// The pixels that can be rendered smoothly without a noticeable pause, with no graphics card.
constexpr int quickArea = 200'000;

QTransform scaling(QSizeF from, QSizeF to) {
    return QTransform::fromScale(to.width() / from.width(), to.height() / from.height());
}

} // namespace

bool ScenePicture::show(const SectionMeshes& meshes, const Backdrop& backdrop, qreal pixelRatio) {
    const QSizeF size = backdrop.camera.view().size();
    const QSize pixels = (size * pixelRatio).toSize();
    if (pixels != m_picture.size() || pixelRatio != m_picture.devicePixelRatio()) {
        for (QImage* image : {&m_backdropImage, &m_picture}) {
            *image = QImage(pixels, QImage::Format_RGB32);
            image->setDevicePixelRatio(pixelRatio);
        }
        m_backdrop.reset();
    }
    if (backdrop != m_backdrop) {
        m_backdrop = backdrop;
        QPainter painter(&m_backdropImage);
        backdrop.paint(painter);
        m_stale = m_picture.rect();
        m_rough = {};
    } else {
        m_stale |= scaling(size, pixels).mapRect(changedArea(m_meshes, meshes, backdrop.camera)).toAlignedRect() &
                   m_picture.rect();
    }
    m_meshes = meshes;
    if (!m_stale.isEmpty()) {
        m_isFinished = false;
        ++m_renderCount;
    }
    return !m_stale.isEmpty();
}

const QImage& ScenePicture::quickly() {
    const QRect area = std::exchange(m_stale, {});
    const bool isSmall = area.width() * area.height() <= quickArea;
    if (!area.isEmpty()) {
        render(area, isSmall ? fineOversampling() : 1);
    }
    if (!isSmall && fineOversampling() > 1) {
        m_rough |= area;
    }
    return m_picture;
}

const QImage& ScenePicture::finished() {
    if (!std::exchange(m_isFinished, true)) {
        m_stale = m_rough = {};
        render(m_picture.rect(), fineOversampling());
    }
    return m_picture;
}

void ScenePicture::refineBand() {
    if (isRough()) {
        QRect band = m_rough;
        band.setHeight(std::min(band.height(), quickArea / band.width() + 1));
        render(band, fineOversampling());
        m_rough = band == m_rough ? QRect() : m_rough.adjusted(0, band.height(), 0, 0);
    }
}

int ScenePicture::fineOversampling() const {
    return m_picture.devicePixelRatio() < 2 ? 2 : 1;
}

void ScenePicture::render(QRect area, int oversampling) {
    const Camera& camera = m_backdrop->camera;
    const QRectF part = scaling(m_picture.size(), camera.view().size()).mapRect(QRectF(area));
    const QImage blocks =
        m_renderer.render(m_meshes, camera.cropped(part), area.size(), oversampling, m_backdrop->chunkBorders);
    QPainter painter(&m_picture);
    painter.scale(1 / m_picture.devicePixelRatio(), 1 / m_picture.devicePixelRatio());
    painter.drawImage(area, m_backdropImage, area);
    painter.drawImage(area, blocks);
}

} // namespace tickscope::ui
