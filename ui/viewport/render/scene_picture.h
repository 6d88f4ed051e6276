#pragma once

#include "ui/viewport/overlay/backdrop.h"
#include "ui/viewport/render/block_renderer.h"

#include <QImage>

#include <optional>

namespace tickscope::ui {

/// The blocks in front of their backdrop. It is kept until either changes, because most steps change neither.
class ScenePicture {
public:
    enum class Quality : std::uint8_t {
        Draft,
        /// With smooth edges, at several times the cost.
        Fine,
    };

    /// At least as good as `quality`.
    const QImage& picture(const SectionMeshes& meshes, const Backdrop& backdrop, qreal pixelRatio, Quality quality);

    Quality quality() const { return m_quality; }
    /// Leaves out the renders that only refine a draft.
    int renderCount() const { return m_renderCount; }
    const QString& problem() const { return m_renderer.problem(); }

private:
    BlockRenderer m_renderer;
    SectionMeshes m_meshes;
    std::optional<Backdrop> m_backdrop;
    QImage m_backdropImage;
    QImage m_picture;
    Quality m_quality = Quality::Draft;
    int m_renderCount = 0;
};

} // namespace tickscope::ui
