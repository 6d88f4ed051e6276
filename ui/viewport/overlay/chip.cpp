#include "ui/viewport/overlay/chip.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace tickscope::ui {
namespace {

constexpr qreal padding = 7;
constexpr qreal signWidth = 16;

QFont chipFont() {
    return uiFont(12, QFont::Medium);
}

void paintSign(QPainter& painter, QPointF centre, const ChipColours& colours) {
    painter.setPen(QPen(colours.sign, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.sign);
    painter.drawPolygon(QPolygonF({{0, -5}, {5.5, 4.5}, {-5.5, 4.5}}).translated(centre));
    const QColor cutOut = withAlpha(colours.fill, 1);
    painter.fillRect(QRectF(centre + QPointF(-0.75, -2.5), QSizeF(1.5, 4)), cutOut);
    painter.fillRect(QRectF(centre + QPointF(-0.75, 2.5), QSizeF(1.5, 1.5)), cutOut);
}

} // namespace

QSizeF chipSize(const QString& text, bool hasSign) {
    const qreal content = QFontMetricsF(chipFont()).horizontalAdvance(text) + (hasSign ? signWidth : 0);
    return {text.isEmpty() ? 23 : std::ceil(content) + 2 * padding, 21};
}

void paintChip(QPainter& painter, const QRectF& rect, const QString& text, const ChipColours& colours) {
    painter.setPen(QPen(colours.edge, 1));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    const bool hasSign = colours.sign.isValid();
    if (hasSign) {
        paintSign(painter, {rect.left() + 11.5, rect.center().y()}, colours);
    }
    painter.setFont(chipFont());
    painter.setPen(colours.text);
    painter.drawText(rect.adjusted(padding + (hasSign ? signWidth : 0), 0, 0, 0), Qt::AlignVCenter, text);
}

QString shortenedForChip(const QString& text) {
    return QFontMetricsF(chipFont()).elidedText(text.simplified(), Qt::ElideRight, 220);
}

} // namespace tickscope::ui
