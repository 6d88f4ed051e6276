#pragma once

#include "ui/viewport/camera_pose.h"
#include "ui/viewport/cell_pick.h"
#include "ui/viewport/scene_content.h"
#include "ui/viewport/view_options.h"

#include <QWidget>

#include <memory>
#include <optional>

namespace tickscope::ui {

/// The 3D view. It renders off screen and paints the result, so grab() works even if it is never shown.
///
/// Dragging orbits; dragging with the right or middle button, or with Shift, pans; the wheel zooms; a double click
/// frames what it hits, and a click on a count of markers closes in on them. With the focus, W, A, S and D orbit (and
/// pan with Shift), and + and - zoom. Until the user or setCameraPose moves the camera, the last framing is kept as the
/// view changes size.
///
/// While the pose is flying, dragging looks around, W, A, S, D and the wheel move, and W and S with Shift rise and
/// sink.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Leaves the camera alone, except that the first content with anything in it is framed.
    void setContent(SceneContent content);
    const SceneContent& content() const;

    CameraPose cameraPose() const;
    /// Emits cameraChanged only if the pose differs, so two views can be connected both ways.
    void setCameraPose(const CameraPose& pose);

    /// Frames what is worth looking at, leaving out plain floors and far strays.
    void frameAll();
    /// Frames the selected TE or entity, else the selected cells, else the active cell, else all.
    void frameSelection();
    void frame(const BlockBox& box);
    /// Frames all from the default direction.
    void resetCamera();

    void setFlying(bool flying);

    const ViewOptions& options() const;
    void setOptions(const ViewOptions& options);
    /// The blocks on the screen lag behind while another thread meshes them. A grab waits for that.
    bool isMeshing() const;

    /// With a level, a ray that meets no block picks the plane at that y, and the grid is drawn there.
    void setGroundLevel(std::optional<int> y);
    void setGhost(std::optional<GhostBlock> ghost);
    void setLegendVisible(bool visible);
    void setChunkBordersVisible(bool visible);
    bool areChunkBordersVisible() const;
    /// Something lies over this many pixels at the bottom. The notes move up, and the picture stays.
    void setCoveredFoot(int height);
    QRect uncoveredRect() const;

    std::optional<CellPick> cellAt(QPointF point) const;
    /// The badge there, or else the entity itself.
    BadgeId markerAt(QPointF point) const;
    /// Where the cell's centre shows; nothing if it is behind the camera.
    std::optional<QPointF> pointOf(BlockPos pos) const;
    /// Where the badge shows; nothing if it is out of view or folded into a count.
    std::optional<QRectF> markerRect(BadgeId id) const;

    /// Why no blocks can be drawn. Empty if they can, and before the first paint.
    QString renderProblem() const;
    /// How often the blocks have been rendered, as opposed to painted again from the last image.
    int renderCount() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void cameraChanged(const tickscope::ui::CameraPose& pose);
    void optionsChanged();
    void coverChanged();
    /// A left or middle click emits one of these three.
    void cellPicked(const tickscope::ui::CellPick& pick, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void markerPicked(tickscope::ui::BadgeId id);
    void nothingPicked();
    /// A right click that was no drag, or the menu key.
    void contextMenuRequested(QPoint globalPos, std::optional<tickscope::ui::CellPick> pick,
                              tickscope::ui::BadgeId marker);
    void hoverChanged(std::optional<tickscope::ui::CellPick> pick);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct State;

    void moveCamera(const CameraPose& pose);
    void hover(std::optional<QPointF> point);

    std::unique_ptr<State> m_state;
};

} // namespace tickscope::ui
