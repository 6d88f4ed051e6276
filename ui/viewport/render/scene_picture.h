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
    bool show(const SectionMeshes& meshes, const Backdrop& backdrop, qreal pixelRatio);

    /// For the screen. Where much has changed, it is rough: its edges are jagged until refineBand has smoothed them.
    const QImage& quickly();
    /// For grabs: smooth, and the same whatever was shown before.
    const QImage& finished();

    bool isRough() const { return !m_rough.isEmpty(); }
    void refineBand();

    /// How many changes have been rendered.
    int renderCount() const { return m_renderCount; }
    const QString& problem() const { return m_renderer.problem(); }

private:
    void render(QRect area, int oversampling);
    int fineOversampling() const;

    BlockRenderer m_renderer;
    SectionMeshes m_meshes;
    std::optional<Backdrop> m_backdrop;
    QImage m_backdropImage;
    QImage m_picture;
    /// These two are in the picture's pixels.
    QRect m_stale;
    QRect m_rough;
    bool m_isFinished = false;
    int m_renderCount = 0;
};

} // namespace tickscope::ui
