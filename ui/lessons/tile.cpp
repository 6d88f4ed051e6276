#include "ui/lessons/tile.h"

#include "ui/theme/theme.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QKeyEvent>
#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int tileInset = 6;

} // namespace

Tile::Tile(QString source, const QString& title, QString detail)
    : m_source(std::move(source)), m_detail(std::move(detail)) {
    setAccessibleName(title);
    setAccessibleDescription(m_detail);
    setFixedHeight(thumbnailSize.height() + 2 * tileInset);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void Tile::setThumbnail(QImage thumbnail) {
    m_thumbnail = std::move(thumbnail);
    update();
}

void Tile::setFinished(bool finished) {
    m_isFinished = finished;
    setAccessibleDescription(finished ? tr("Finished. %1").arg(m_detail) : m_detail);
    update();
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const bool hot = underMouse() || hasFocus();
    const QRectF picture(QPointF(tileInset, tileInset), thumbnailSize);
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintPlate(painter, rect(), theme.surface, hot ? theme.accent : theme.border, 9);
    QBrush fill(theme.raised);
    if (m_thumbnail.isNull()) {
        emit thumbnailWanted();
    } else {
        const qreal scale = picture.width() / m_thumbnail.width();
        fill = QBrush(m_thumbnail);
        fill.setTransform(QTransform::fromTranslate(tileInset, tileInset).scale(scale, scale));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(picture, 5, 5);
    if (m_isFinished) {
        const QRectF disc(picture.topLeft() + QPointF(5, 5), QSizeF(26, 26));
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(Theme::light().success);
        painter.drawEllipse(disc);
        paintLineIcon(painter, disc.adjusted(5, 5, -5, -5), "check", Qt::white);
    }

    QRectF room(QPointF(picture.right() + 12, 11), QPointF(width() - 10, height() - 5));
    QRectF used;
    painter.setFont(uiFont(14, QFont::DemiBold));
    painter.setPen(hot ? theme.accent : theme.text);
    painter.drawText(room, Qt::TextWordWrap, accessibleName(), &used);
    room.setTop(used.bottom() + 4);
    painter.setFont(uiFont(12));
    painter.setPen(theme.mutedText);
    painter.drawText(room, Qt::TextWordWrap, m_detail);
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace tickscope::ui
