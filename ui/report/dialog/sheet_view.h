#pragma once

#include "ui/report/sheet/marks.h"

#include <QWidget>

#include <optional>

namespace tickscope::ui {

/// Shows a sheet across its width, and takes clicks and drags on it. Their points are the sheet's own.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    const Band& sheet() const { return m_sheet; }
    void setSheet(Band sheet);
    /// What a drag draws. With nothing, only clicks count.
    void setShape(std::optional<Mark::Shape> shape) { m_shape = shape; }
    /// From the sheet to this widget.
    QTransform placement() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void clicked(QPoint point);
    void drawn(const tickscope::ui::Mark& mark);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    qreal scaleFor(int width) const;
    QPoint sheetPointOf(const QMouseEvent& event) const;

    Band m_sheet;
    QImage m_image;
    std::optional<Mark::Shape> m_shape;
    std::optional<QLine> m_drag;
};

} // namespace tickscope::ui
