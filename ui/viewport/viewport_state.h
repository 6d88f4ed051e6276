#pragma once

#include "ui/viewport/overlay/marker_layout.h"
#include "ui/viewport/render/scene_picture.h"
#include "ui/viewport/viewport.h"

#include <QTimer>

namespace tickscope::ui {

struct Viewport::State {
    /// A held mouse button.
    struct Press {
        Qt::MouseButton button;
        QPointF last;
        bool isDrag = false;
    };

    explicit State(const QWidget& owner) : widget(owner) {}

    /// A kept framing follows the widget's size, also before the widget hears of a new one.
    Camera camera() const {
        const Camera free(pose, widget.size());
        return framed ? Camera(free.framing(*framed), widget.size()) : free;
    }
    /// These two catch up with the content and the camera when asked, so a burst of steps costs no more than one.
    ShownBlocks& blocks();
    const MarkerLayout& layout();
    void contentChanged();
    QStringList notes();
    void scheduleRefining(std::chrono::milliseconds delay);

    const QWidget& widget;
    SceneContent content;
    CameraPose pose;
    std::optional<BlockBox> framed;
    bool hasFramedContent = false;

    ViewOptions options;
    std::optional<int> groundLevel;
    std::optional<GhostBlock> ghost;
    bool legendVisible = true;
    bool chunkBordersVisible = true;
    int coveredFoot = 0;

    std::optional<Press> press;
    std::optional<QPointF> pointer;
    std::optional<CellPick> hovered;
    BadgeId hoveredMarker;

    ScenePicture picture;
    /// Runs out when the picture has been still for long enough to be worth refining.
    QTimer stillness;
    /// Runs while another thread meshes.
    QTimer meshWatch;

private:
    ShownBlocks m_blocks;
    std::optional<ChunkPos> m_blocksCentre;
    MarkerLayout m_layout;
    std::optional<Camera> m_layoutCamera;
};

} // namespace tickscope::ui
