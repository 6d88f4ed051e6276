#include "ui/viewport/overlay/hud.h"

#include "ui/theme/badge.h"
#include "ui/viewport/overlay/chip.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QSysInfo>

#include <algorithm>

namespace tickscope::ui {
namespace {

constexpr qreal margin = 10;

void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme) {
    painter.setPen(QPen(withAlpha(theme.border, 0.8F), 1));
    painter.setBrush(withAlpha(theme.surface, 0.88F));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

} // namespace

void paintAxes(QPainter& painter, const Camera& camera, const Theme& theme) {
    struct Arm {
        QVector3D direction;
        QString label;
        QColor colour;
    };
    std::array arms{Arm{camera.turned({1, 0, 0}), "X", 0xd6404f}, Arm{camera.turned({0, 1, 0}), "Y", 0x2f9247},
                    Arm{camera.turned({0, 0, 1}), "Z", 0x2f74e0}, Arm{camera.turned({0, 0, -1}), "N", QColor()}};
    std::ranges::sort(arms, {}, [](const Arm& arm) { return arm.direction.z(); });

    constexpr qreal radius = 35;
    const QPointF centre = camera.view().topRight() + QPointF(-radius - margin, radius + margin);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.surface, 0.6F));
    painter.drawEllipse(centre, radius, radius);
    painter.setFont(uiFont(10, QFont::Bold));
    for (const Arm& arm : arms) {
        const QPointF tip = centre + QPointF(arm.direction.x(), -arm.direction.y()) * (radius - 11);
        const bool isAxis = arm.colour.isValid();
        painter.setPen(QPen(isAxis ? arm.colour : theme.mutedText, isAxis ? 2 : 1, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre, tip);
        painter.setBrush(isAxis ? arm.colour : theme.surface);
        painter.drawEllipse(tip, 6.5, 6.5);
        painter.setPen(isAxis ? QColor(Qt::white) : theme.mutedText);
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, arm.label);
    }
}

void paintLegend(QPainter& painter, const QRectF& view, const SceneContent& content, const Theme& theme) {
    using enum TeStanding;
    bool anyTe = false;
    bool anyDetached = false;
    bool allHaveWorlds = true;
    for (const SceneMarker& marker : content.markers) {
        anyTe |= !marker.id.isEntity();
        anyDetached |= marker.standing == Detached && !marker.id.isEntity();
        allHaveWorlds &= marker.hasWorld;
    }
    if (!anyTe) {
        return;
    }
    std::vector<std::pair<Badge, QString>> entries;
    for (const TeStanding standing : {Mapped, Orphaned, Postponed, Invalid, Detached}) {
        if (standing != Detached || anyDetached) {
            entries.emplace_back(Badge{.standing = standing}, standingLabel(standing));
        }
    }
    if (!allHaveWorlds) {
        entries.emplace_back(Badge{.standing = Postponed, .hasWorld = false}, "no world");
    }

    painter.setFont(uiFont(11));
    const QFontMetricsF metrics(painter.font());
    const QSizeF badge = badgeSize(TeId::None, 13);
    constexpr qreal rowHeight = 19;
    const QPointF start = view.topLeft() + QPointF(margin + 9, margin + 7);
    // The axes have the right corner.
    const qreal rightEdge = view.right() - 100;
    std::vector<QRectF> places;
    QRectF all;
    QPointF next = start;
    for (const auto& [look, label] : entries) {
        const qreal width = std::ceil(badge.width() + 5 + metrics.horizontalAdvance(label));
        if (next.x() + width > rightEdge && next != start) {
            next = {start.x(), next.y() + rowHeight};
        }
        places.emplace_back(next, QSizeF(width, badge.height()));
        all |= places.back();
        next.rx() += width + 12;
    }
    paintCard(painter, all.adjusted(-9, -7, 9, 7), theme);
    painter.setPen(theme.mutedText);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        paintBadge(painter, {places[i].topLeft(), badge}, entries[i].first, theme);
        painter.drawText(places[i].adjusted(badge.width() + 5, -2, 2, 2), Qt::AlignVCenter, entries[i].second);
    }
}

void paintNotes(QPainter& painter, const QRectF& view, const QStringList& notes, const Theme& theme) {
    QPointF corner = view.bottomRight() - QPointF(margin, margin);
    for (const QString& note : notes) {
        QRectF rect(QPointF(), chipSize(note));
        rect.moveBottomRight(corner);
        paintChip(painter, rect, note, {withAlpha(theme.surface, 0.88F), theme.border, theme.mutedText});
        corner.ry() -= rect.height() + 4;
    }
}

void paintProblem(QPainter& painter, const QRectF& view, const QString& problem, const Theme& theme) {
    const QString text =
        problem + " Everything else works without it.\n" +
        (QSysInfo::kernelType() == "linux" ? "On Debian, install libgl1-mesa-dri, libglx-mesa0 and libegl-mesa0."
                                           : "A newer driver for the graphics card may bring it.");
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    constexpr qreal titleHeight = 28;
    QRectF body(0, 0, std::min(view.width() - 60, 500.0), 0);
    body.setHeight(QFontMetricsF(uiFont()).boundingRect(body, flags, text).height() + titleHeight);
    // The markers need no OpenGL, so the middle is left to them.
    body.moveBottomLeft({view.center().x() - body.width() / 2, view.bottom() - margin - 16});
    paintCard(painter, body.adjusted(-20, -16, 20, 16).toRect(), theme);
    painter.setFont(uiFont(15, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(body, flags, QStringLiteral("The blocks cannot be drawn"));
    painter.setFont(uiFont());
    painter.setPen(theme.mutedText);
    painter.drawText(body.adjusted(0, titleHeight, 0, 0), flags, text);
}

} // namespace tickscope::ui
