#include "ui/viewport/overlay/overlay.h"

#include "ui/theme/badge.h"
#include "ui/viewport/overlay/blast_marks.h"
#include "ui/viewport/overlay/cell_marks.h"
#include "ui/viewport/overlay/chip.h"
#include "ui/viewport/overlay/difference_marks.h"
#include "ui/viewport/overlay/life_marks.h"

#include <QPainter>
#include <QPainterPath>

namespace tickscope::ui {
namespace {

// Blocks look the same in both themes, and so do the lines that must stand out against them.
constexpr QColor activeColour(0xff, 0xc4, 0x2e);
constexpr QColor selectedColour(0x4d, 0x9b, 0xff);
constexpr QColor flaggedColour(0xff, 0x52, 0x52);
constexpr QColor findingColour(0xa8, 0x08, 0x1c);
constexpr QColor shadowColour(10, 14, 24, 110);

QPen roundPen(const QColor& colour, qreal width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// From the anchor to the nearest part of the plate's middle.
QLineF stemOf(QPointF anchor, const QRectF& plate) {
    const qreal slack = plate.width() / 4;
    return {anchor,
            {std::clamp(anchor.x(), plate.center().x() - slack, plate.center().x() + slack),
             std::clamp(anchor.y(), plate.top() + 1, plate.bottom() - 1)}};
}

void paintArrow(QPainter& painter, const QLineF& way) {
    constexpr qreal headLength = 8;
    if (way.length() < headLength) {
        return;
    }
    const auto barb = [&](qreal degrees) {
        return QLineF::fromPolar(headLength, way.angle() + degrees).translated(way.p2());
    };
    for (const QPen& pen : {roundPen(shadowColour, 4.5), roundPen(activeColour, 2.2)}) {
        painter.setPen(pen);
        painter.drawLines(QList{way, barb(150), barb(-150)});
    }
}

} // namespace

void Overlay::paint(QPainter& painter) const {
    paintChunkLabels(painter);
    paintTrackerLabels(painter);
    if (content.blast) {
        paintBlast(painter, camera, *content.blast, blocks);
    }
    paintCells(painter);
    paintDifferences(painter, camera, content.differences);
    paintWaiting(painter, camera, content.waiting);
    paintPath(painter, camera, content);
    paintEntities(painter);
    paintStems(painter);
    for (const PlacedCount& count : layout.counts) {
        paintChip(painter, count.rect, count.text,
                  {withAlpha(theme.surface, 0.92F), count.unusual > 0 ? theme.warning : theme.border, theme.text,
                   count.unusual > 0 ? theme.warning : QColor()});
    }
    for (const PlacedFlag& flag : layout.flags) {
        paintChip(painter, flag.rect, flag.text, {theme.dangerFill, theme.danger, theme.danger, theme.danger});
    }
    for (const PlacedBadge& badge : layout.badges) {
        paintMarker(painter, badge);
    }
}

void Overlay::paintChunkLabels(QPainter& painter) const {
    for (const ChunkPos chunk : content.unloadedChunks) {
        const BlockPos middle = chunk.corner() + BlockPos{8, 0, 8};
        const QVector3D centre = camera.cornerOf({middle.x, blocks.surfaceAt(middle).value_or(groundLevel), middle.z});
        const std::optional<QPointF> point = camera.project(centre);
        if (point && camera.view().contains(*point) && camera.scaleAt(camera.depthOf(centre)) > 11) {
            const QString text = QStringLiteral("Chunk %1, %2 is unloaded").arg(chunk.x).arg(chunk.z);
            QRectF rect(QPointF(), chipSize(text));
            rect.moveCenter(*point);
            rect.moveLeft(std::max(std::min(rect.left(), camera.view().right() - rect.width() - 4), 4.0));
            paintChip(painter, rect.toRect(), text, {withAlpha(theme.surface, 0.85F), theme.border, theme.mutedText});
        }
    }
}

/// Each lies on the lowest spot of its chunk that is well inside the view, which is seldom behind blocks.
void Overlay::paintTrackerLabels(QPainter& painter) const {
    const QRectF room = camera.view().adjusted(80, 56, -80, -20);
    for (const auto& [chunk, players] : content.trackedChunks) {
        const QVector3D corner = camera.cornerOf(chunk.corner() + BlockPos{0, groundLevel, 0});
        const QVector3D centre = corner + QVector3D(8, 0, 8);
        if (!camera.maySee(centre, 12) || camera.scaleAt(std::max(camera.depthOf(centre), 1.0F)) < 8) {
            continue;
        }
        std::optional<QPointF> lowest;
        BlockBox{{2, 0, 2}, {14, 0, 14}}.forEach([&](BlockPos spot) {
            const std::optional<QPointF> point =
                camera.project(corner + QVector3D(static_cast<float>(spot.x), 0, static_cast<float>(spot.z)));
            if (point && room.contains(*point) && (!lowest || point->y() > lowest->y())) {
                lowest = point;
            }
        });
        if (lowest) {
            const QString text = shortenedForChip(QStringLiteral("Tracked by ") + players.join(", "));
            QRectF rect(QPointF(), chipSize(text));
            rect.moveCenter(*lowest);
            paintChip(painter, rect.toRect(), text, {theme.successFill, theme.success, theme.success});
        }
    }
}

void Overlay::paintStrongOutline(QPainter& painter, const Aabb& box, const QColor& colour, Qt::PenStyle style) const {
    paintOutline(painter, camera, box, roundPen(withAlpha(shadowColour, 0.25F), 4));
    paintOutline(painter, camera, box, roundPen(colour, 2, style));
}

void Overlay::paintCells(QPainter& painter) const {
    for (const PlacedBadge& badge : layout.badges) {
        const BlockPos pos = badge.marker.pos;
        if (badge.marker.id.isEntity()) {
            continue;
        }
        if (badge.marker.id == content.selected || badge.marker.id == hoveredMarker) {
            paintStrongOutline(painter, spaceOf({pos, pos}), selectedColour, Qt::SolidLine);
        } else if (blocks.cellAt(pos).isAir()) {
            paintOutline(painter, camera, BlockBox{pos, pos},
                         roundPen(badgeColour(badge.marker.id), 1.3, Qt::DashLine));
        }
    }
    for (const PlacedFlag& flag : layout.flags) {
        // Red and grey are alike to many eyes, so the line is dark between two light ones.
        for (const QPen& pen : {roundPen(Qt::white, 5), roundPen(findingColour, 2.2)}) {
            paintOutline(painter, camera, BlockBox{flag.pos, flag.pos}, pen);
        }
    }
    if (content.selectedCells) {
        paintStrongOutline(painter, spaceOf(*content.selectedCells), selectedColour, Qt::SolidLine);
    }
    if (content.activeCell && !content.activeCellIsIncidental) {
        // Dashes let the selection show through where both are on one cell.
        const BlockBox cell{*content.activeCell, *content.activeCell};
        paintStrongOutline(painter, spaceOf(cell), activeColour,
                           content.selectedCells == cell ? Qt::DashLine : Qt::SolidLine);
    }
    for (const BlockBox& box : content.breakpoints) {
        paintOutline(painter, camera, box, roundPen(flaggedColour, 1.6, Qt::DotLine));
        const BlockPos top{box.min.x, box.max.y + 1, box.max.z + 1};
        if (const std::optional<QPointF> corner = camera.project(camera.cornerOf(top))) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(flaggedColour);
            painter.drawEllipse(*corner, 6, 6);
        }
    }
    if (hovered && hovered->onGround) {
        paintFace(painter, camera, hovered->pos, hovered->face, theme.accent);
    } else if (hovered && blocks.isOpaque(hovered->pos)) {
        // A whole outline would lift a block of the floor out of it.
        paintFace(painter, camera, hovered->pos, hovered->face, Qt::white);
    } else if (hovered) {
        paintOutline(painter, camera, BlockBox{hovered->pos, hovered->pos}, roundPen(withAlpha(theme.text, 0.6F), 1));
    }
    if (ghost) {
        paintGhost(painter, camera, ghost->pos, blocks.modelAt(ghost->pos, ghost->cell));
        paintOutline(painter, camera, BlockBox{ghost->pos, ghost->pos}, roundPen(selectedColour, 1.3, Qt::DashLine));
    }
}

void Overlay::paintEntities(QPainter& painter) const {
    const auto active = std::ranges::find(content.markers, true, &SceneMarker::active);
    for (const BadgeId id : {hoveredMarker, content.selected}) {
        if (const SceneEntity* entity = content.findEntity(id.entity())) {
            paintStrongOutline(painter, entity->shape(), selectedColour, Qt::SolidLine);
        }
    }
    if (const SceneEntity* entity =
            active != content.markers.end() ? content.findEntity(active->id.entity()) : nullptr) {
        paintStrongOutline(painter, entity->shape(), activeColour,
                           active->id == content.selected ? Qt::DashLine : Qt::SolidLine);
    }
    for (const SceneMove& move : content.moves) {
        if (const SceneEntity* entity = content.findEntity(move.id)) {
            const Aabb shape = entity->shape();
            const Vec3 middle = (shape.min + shape.max) / 2;
            paintOutline(painter, camera, shape.moved(move.by * -1), roundPen(activeColour, 1.2, Qt::DotLine));
            if (const std::optional<QLineF> way =
                    camera.project(camera.placeOf(middle - move.by), camera.placeOf(middle))) {
                paintArrow(painter, *way);
            }
        }
    }
}

void Overlay::paintStems(QPainter& painter) const {
    const auto paintStem = [&](QPointF anchor, const QRectF& plate, const QColor& colour) {
        painter.setPen(roundPen(withAlpha(theme.surface, 0.7F), 3.4));
        painter.drawLine(stemOf(anchor, plate));
        painter.setPen(roundPen(colour, 1.5));
        painter.drawLine(stemOf(anchor, plate));
        painter.setPen(QPen(Qt::white, 1.3));
        painter.setBrush(colour);
        painter.drawEllipse(anchor, 3.2, 3.2);
    };
    for (const PlacedCount& count : layout.counts) {
        if (!count.rect.contains(count.anchor)) {
            paintStem(count.anchor, count.rect, theme.mutedText);
        }
    }
    for (const PlacedFlag& flag : layout.flags) {
        paintStem(flag.anchor, flag.rect, theme.danger);
    }
    for (const PlacedBadge& badge : layout.badges) {
        paintStem(badge.anchor, badge.rect, badgeColour(badge.marker.id));
    }
}

void Overlay::paintMarker(QPainter& painter, const PlacedBadge& badge) const {
    const SceneMarker& marker = badge.marker;
    const Badge look{marker.id, marker.standing, marker.hasWorld};
    const auto paintRim = [&](const QColor& colour, qreal width, qreal drop) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        const QRectF rim = badge.rect.adjusted(-width, drop - width, width, drop + width);
        painter.drawPath(badgeOutline(rim, look));
    };
    const bool selected = marker.id == content.selected;
    const qreal rims = 1.2 + (marker.active ? 2.3 : 0) + (selected ? 2.3 : 0);
    paintRim(withAlpha(shadowColour, 0.22F), rims + 0.8, 1);
    if (selected) {
        paintRim(selectedColour, rims, 0);
    }
    if (marker.active) {
        paintRim(activeColour, 3.5, 0);
    }
    paintRim(theme.surface, 1.2, 0);
    paintBadge(painter, badge.rect, look, theme);
    if (badge.captionRect.isValid()) {
        paintChip(painter, badge.captionRect, marker.caption,
                  {withAlpha(theme.surface, 0.92F), theme.border, theme.text});
    }
}

} // namespace tickscope::ui
