#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace tickscope::ui {

struct ChipColours {
    QColor fill;
    QColor edge;
    QColor text;
    /// Of a warning triangle before the text. Invalid for none.
    QColor sign;
};

/// A chip is one line of text on a small plate, readable over any blocks.
QSizeF chipSize(const QString& text, bool hasSign = false);
void paintChip(QPainter& painter, const QRectF& rect, const QString& text, const ChipColours& colours);

/// On one line, and cut short if it is long.
QString shortenedForChip(const QString& text);

} // namespace tickscope::ui
