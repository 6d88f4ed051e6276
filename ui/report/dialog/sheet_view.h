#pragma once

#include "ui/report/sheet/marks.h"

#include <QWidget>

#include <optional>

namespace tickscope::ui {

/// Shows a sheet across its width, and takes clicks and drags on it, by the mouse or by a cross that the keys move.
/// Their points are the sheet's own.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    const Band& sheet() const { return m_sheet; }
    void setSheet(Band sheet);
    /// What a drag draws. With nothing, only clicks count.
    void setShape(std::optional<Mark::Shape> shape);
    /// From the sheet to this widget.
    QTransform placement() const;

    int heightForWidth(int width) const override;

signals:
    void clicked(QPoint point);
    void drawn(const tickscope::Mark& mark);
    /// To this point of the widget.
    void crossMoved(QPoint point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint onSheet(QPoint point) const;
    /// In the order of reading.
    std::vector<QRect> panels() const;
    /// In the first panel, until the keys have moved it.
    QPoint cross() const;
    void moveCross(QPoint point);
    void moveCrossToPanel(int offset);
    void pressAtCross();
    void finishDrag(QLine drag);
    qreal scaleFor(int width) const;
    QPoint sheetPointOf(const QMouseEvent& event) const;

    Band m_sheet;
    QImage m_image;
    std::optional<Mark::Shape> m_shape;
    std::optional<QLine> m_drag;
    std::optional<QPoint> m_cross;
};

} // namespace tickscope::ui
