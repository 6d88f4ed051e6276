#pragma once

#include "ui/viewport/overlay/backdrop.h"
#include "ui/viewport/render/block_renderer.h"

#include <QImage>

#include <optional>

namespace tickscope::ui {

/// The blocks in front of their backdrop, rendered as seldom as can be. Most steps change no block and cost nothing,
/// the others cost a patch around the change, and only a moving camera needs the whole picture.
class ScenePicture {
public:
    /// Notes what is out of date, and returns whether anything is. The other functions bring it up to date.
    bool show(const MeshedScene& scene, const Backdrop& backdrop, qreal pixelRatio);

    /// For the screen. Where much has changed, it is rough until refineBand has been over it: its edges are jagged,
    /// far caves are left out, far faces are merged, and on a slow machine its pixels are larger.
    const QImage& quickly();
    /// For grabs: smooth, and the same whatever was shown before.
    const QImage& finished();

    bool isRough() const { return !m_rough.isEmpty(); }
    void refineBand();

    /// How many changes have been rendered.
    int renderCount() const { return m_renderCount; }
    const QString& problem() const { return m_renderer.problem(); }

private:
    void render(QRect area, QSize pixels, BlockRenderer::Quality quality);
    void renderFinely(QRect area) { render(area, area.size(), {fineOversampling()}); }
    void renderRoughly(QRect area);
    int fineOversampling() const;

    BlockRenderer m_renderer;
    MeshedScene m_scene;
    std::optional<Backdrop> m_backdrop;
    QImage m_backdropImage;
    /// Nothing while that image is out of date.
    std::optional<bool> m_backdropIsSmooth;
    QImage m_picture;
    /// These two are in the picture's pixels.
    QRect m_stale;
    QRect m_rough;
    /// How many pixels across a rough picture shows as one.
    int m_coarseness = 1;
    int m_slowFrames = 0;
    bool m_isFinished = false;
    int m_renderCount = 0;
};

} // namespace tickscope::ui
