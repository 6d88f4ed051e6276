#include "ui/viewport/render/scene_picture.h"

#include "ui/viewport/render/mesh_changes.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace tickscope::ui {
namespace {

/// The pixels that can be rendered smoothly without a noticeable pause, with no graphics card.
constexpr int quickArea = 200'000;
/// In milliseconds. Rough pictures get coarser after a few slow ones in a row, and finer after a fast one.
constexpr int slowFrame = 24;
constexpr int fastFrame = 7;
constexpr int slowFramesBorne = 3;

QTransform scaling(QSizeF from, QSizeF to) {
    return QTransform::fromScale(to.width() / from.width(), to.height() / from.height());
}

} // namespace

bool ScenePicture::show(const MeshedScene& scene, const Backdrop& backdrop, qreal pixelRatio) {
    const QSizeF size = backdrop.camera.view().size();
    const QSize pixels = (size * pixelRatio).toSize();
    if (pixels != m_picture.size() || pixelRatio != m_picture.devicePixelRatio()) {
        for (QImage* image : {&m_backdropImage, &m_picture}) {
            *image = QImage(pixels, QImage::Format_RGB32);
            image->setDevicePixelRatio(pixelRatio);
        }
        m_backdrop.reset();
    }
    if (backdrop != m_backdrop || scene.textures != m_scene.textures) {
        m_backdrop = backdrop;
        m_backdropIsSmooth.reset();
        m_stale = m_picture.rect();
        m_rough = {};
    } else {
        m_stale |=
            scaling(size, pixels).mapRect(changedArea(m_scene.meshes, scene.meshes, backdrop.camera)).toAlignedRect() &
            m_picture.rect();
    }
    m_scene = scene;
    if (!m_stale.isEmpty()) {
        m_isFinished = false;
        ++m_renderCount;
    }
    return !m_stale.isEmpty();
}

const QImage& ScenePicture::quickly() {
    const QRect area = std::exchange(m_stale, {});
    if (area.width() * area.height() > quickArea) {
        renderRoughly(area);
        m_rough |= area;
    } else if (!area.isEmpty()) {
        renderFinely(area);
    }
    return m_picture;
}

void ScenePicture::renderRoughly(QRect area) {
    QElapsedTimer timer;
    timer.start();
    render(area, (area.size() / m_coarseness).expandedTo({1, 1}), {.isHasty = true});
    m_slowFrames = timer.elapsed() > slowFrame ? m_slowFrames + 1 : 0;
    if (m_slowFrames >= slowFramesBorne) {
        m_coarseness = qCeil(2 * m_picture.devicePixelRatio());
    } else if (timer.elapsed() < fastFrame) {
        m_coarseness = 1;
    }
}

const QImage& ScenePicture::finished() {
    if (!std::exchange(m_isFinished, true)) {
        m_stale = m_rough = {};
        renderFinely(m_picture.rect());
    }
    return m_picture;
}

void ScenePicture::refineBand() {
    if (isRough()) {
        QRect band = m_rough;
        band.setHeight(std::min(band.height(), quickArea / band.width() + 1));
        renderFinely(band);
        m_rough = band == m_rough ? QRect() : m_rough.adjusted(0, band.height(), 0, 0);
    }
}

int ScenePicture::fineOversampling() const {
    return m_picture.devicePixelRatio() < 2 ? 2 : 1;
}

void ScenePicture::render(QRect area, QSize pixels, BlockRenderer::Quality quality) {
    // Smooth lines take a fifth of a moving camera's time.
    if (!m_backdropIsSmooth || (!quality.isHasty && !*m_backdropIsSmooth)) {
        m_backdropIsSmooth = !quality.isHasty;
        QPainter painter(&m_backdropImage);
        painter.setRenderHint(QPainter::Antialiasing, !quality.isHasty);
        m_backdrop->paint(painter);
    }
    const Camera& camera = m_backdrop->camera;
    const QRectF part = scaling(m_picture.size(), camera.view().size()).mapRect(QRectF(area));
    const QImage blocks = m_renderer.render(m_scene, camera.cropped(part), pixels, quality, m_backdrop->chunkBorders);
    QPainter painter(&m_picture);
    painter.scale(1 / m_picture.devicePixelRatio(), 1 / m_picture.devicePixelRatio());
    painter.drawImage(area, m_backdropImage, area);
    painter.drawImage(area, blocks);
}

} // namespace tickscope::ui
