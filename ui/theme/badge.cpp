#include "ui/theme/badge.h"

#include "core/world/entity.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace tickscope::ui {
namespace {

QFont badgeFont(qreal height) {
    return uiFont(qRound(height * 0.62), QFont::DemiBold);
}

QString plateText(BadgeId id) {
    return id ? badgeText(id) : QString();
}

void paintNoWorldMark(QPainter& painter, const QRectF& rect, const Theme& theme) {
    const qreal radius = rect.height() * 0.17;
    const QPointF centre = rect.topRight() + QPointF(-radius * 0.6, radius * 0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.surface);
    painter.drawEllipse(centre, radius * 1.55, radius * 1.55);
    painter.setPen(QPen(theme.danger, rect.height() * 0.07));
    painter.drawEllipse(centre, radius, radius);
    painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius));
}

} // namespace

Badge Badge::of(const Entity& entity) {
    return {entity.id, !entity.listed ? TeStanding::Detached : entity.dead ? TeStanding::Invalid : TeStanding::Mapped};
}

QString badgeText(BadgeId id) {
    return id.isEntity() ? '@' + QString::number(id.number()) : QString::fromStdString(toString(id.te()));
}

QPainterPath badgeOutline(const QRectF& rect, const Badge& badge) {
    QPainterPath path;
    if (badge.id.isEntity()) {
        const qreal slant = rect.height() * 0.24;
        const qreal radius = rect.height() * 0.16;
        path.addRoundedRect(rect.translated(-rect.center()).adjusted(slant / 3, 0, -slant / 3, 0), radius, radius);
        path = QTransform::fromTranslate(rect.center().x(), rect.center().y()).shear(-0.24, 0).map(path);
    } else if (badge.standing == TeStanding::Orphaned) {
        const qreal point = rect.height() * 0.36;
        path.addPolygon(QPolygonF({{rect.left(), rect.center().y()},
                                   {rect.left() + point, rect.top()},
                                   {rect.right() - point, rect.top()},
                                   {rect.right(), rect.center().y()},
                                   {rect.right() - point, rect.bottom()},
                                   {rect.left() + point, rect.bottom()}}));
        path.closeSubpath();
    } else {
        const qreal radius = rect.height() * (badge.standing == TeStanding::Postponed ? 0.5 : 0.24);
        path.addRoundedRect(rect, radius, radius);
    }
    return path;
}

QSizeF badgeSize(BadgeId id, qreal height) {
    const qreal text = QFontMetricsF(badgeFont(height)).horizontalAdvance(plateText(id));
    return {std::ceil(std::max(text + height * 0.8, height * 1.6)), height};
}

void paintBadge(QPainter& painter, const QRectF& rect, const Badge& badge, const Theme& theme) {
    const QColor colour = badge.id ? badgeColour(badge.id) : QColor(0x66758c);
    QColor ink = mixed(colour, theme.text, theme.isDark ? 0.45F : 0.2F);
    QColor fill = theme.surface;
    QPen edge(theme.isDark ? mixed(colour, theme.text, 0.2F) : colour, rect.height() / 12, Qt::SolidLine, Qt::FlatCap,
              Qt::RoundJoin);
    switch (badge.standing) {
    case TeStanding::Mapped:
        fill = colour;
        edge.setColor(colour);
        ink = Qt::white;
        break;
    case TeStanding::Orphaned:
        edge.setWidthF(rect.height() / 9.5);
        break;
    case TeStanding::Postponed:
        fill = mixed(theme.surface, colour, 0.12F);
        edge.setDashPattern({2.6, 1.7});
        break;
    case TeStanding::Invalid:
        fill = mixed(theme.surface, theme.mutedText, 0.22F);
        edge.setColor(mixed(fill, colour, 0.4F));
        ink = theme.mutedText;
        break;
    case TeStanding::Detached:
        edge.setCapStyle(Qt::RoundCap);
        edge.setDashPattern({0.01, 2});
        ink = mixed(ink, theme.surface, 0.25F);
        break;
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    const qreal inset = edge.widthF() / 2;
    painter.drawPath(badgeOutline(rect.adjusted(inset, inset, -inset, -inset), badge));
    painter.setFont(badgeFont(rect.height()));
    painter.setPen(QPen(ink, rect.height() / 16));
    painter.drawText(rect, Qt::AlignCenter, plateText(badge.id));
    if (badge.standing == TeStanding::Invalid) {
        const QPointF reach(rect.width() / 2 - rect.height() * 0.16, -rect.height() * 0.16);
        painter.drawLine(rect.center() - reach, rect.center() + reach);
    }
    if (!badge.hasWorld) {
        paintNoWorldMark(painter, rect, theme);
    }
    painter.restore();
}

QString standingLabel(TeStanding standing) {
    static constexpr std::array labels{"invalid", "postponed", "mapped", "orphaned", "detached"};
    return QString::fromLatin1(labels[static_cast<std::size_t>(standing)]);
}

QStringList termsOf(const Badge& badge) {
    if (badge.id.isEntity()) {
        return {"entity"};
    }
    return badge.hasWorld ? QStringList{standingLabel(badge.standing)}
                          : QStringList{standingLabel(badge.standing), "no world"};
}

} // namespace tickscope::ui
