#pragma once

#include "ui/saves/save_session.h"

#include <QWidget>

namespace tickscope::ui {

/// A dimension from above, north up, with its TEs, its findings and the chunks that are simulated.
///
/// Dragging chooses chunks; dragging with the right or middle button, or with Shift, pans; the wheel zooms. With the
/// focus, W, A, S and D move the choice (and resize it with Shift), + and - zoom, and Enter activates it.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(const SaveSession& session, QWidget* parent = nullptr);

    /// Whole chunks, from the bottom of the world to the top.
    std::optional<BlockBox> chosenArea() const;
    /// Centres on the cell, marks it and chooses the chunks around it.
    void showCell(BlockPos pos);
    /// Keeps all in view, until the user moves the map.
    void showAll();
    /// Also forgets the choice and the mark.
    void reset();
    /// Where the middle of a column shows.
    QPointF pointOf(BlockPos pos) const;

signals:
    void choiceChanged();
    /// A double click, or Enter.
    void activated();
    /// With y = 0. Nothing when the pointer leaves.
    void hovered(std::optional<tickscope::BlockPos> column);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From blocks, with z as y, to pixels.
    QTransform toScreen() const;
    BlockPos columnAt(QPointF point) const;
    void choose(ChunkPos anchor, ChunkPos end);
    void zoom(double factor, QPointF around);
    void fit();

    const SaveSession& m_session;
    QPointF m_centre;
    /// Pixels to a block.
    double m_scale = 1;
    bool m_fitsAll = true;
    /// Two opposite corners.
    std::optional<std::pair<ChunkPos, ChunkPos>> m_choice;
    std::optional<BlockPos> m_mark;
    QPointF m_lastPointer;
    bool m_panning = false;
};

} // namespace tickscope::ui
