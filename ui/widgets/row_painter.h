#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// Lays one Row out in a rectangle, paints it, and tells what lies where.
class RowPainter {
public:
    static constexpr int indentWidth = 10;

    /// `hiddenDepth` levels of indentation are left out, so that a deep row stays in view.
    RowPainter(Row row, const QRect& rect, int hiddenDepth, const Theme& theme);

    void paint(QPainter& painter, const BlockSet& blocks, BadgeId selected) const;
    bool isOnFold(QPoint point) const { return m_foldRect.adjusted(-4, 0, 2, 0).contains(point); }
    BadgeId badgeAt(QPoint point) const;

private:
    struct Text {
        QString text;
        QRect rect;
        QFont font;
        QColor colour;
        BadgeId id;
    };

    void layOutTexts(QRect room);
    /// Returns where the text ends.
    int addText(const QString& text, QRect room, const QFont& font, const QColor& colour);
    void paintBackground(QPainter& painter) const;
    void paintBlocks(QPainter& painter, const BlockSet& blocks) const;

    Row m_row;
    QRect m_rect;
    const Theme& m_theme;
    int m_indent;
    QRect m_foldRect;
    QRectF m_badgeRect;
    std::vector<QRect> m_blockRects;
    std::vector<Text> m_texts;
};

} // namespace tickscope::ui
