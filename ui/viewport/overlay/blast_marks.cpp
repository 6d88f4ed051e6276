#include "ui/viewport/overlay/blast_marks.h"

#include "ui/display_text.h"
#include "ui/viewport/overlay/cell_marks.h"

#include <QObject>
#include <QPainter>

#include <numbers>

namespace tickscope::ui {
namespace {

constexpr std::size_t mostMarkedBlocks = 400;

float throwingDistance(const Blast& blast) {
    return 2 * blast.power;
}

/// The convex hull, by Andrew's monotone chain.
QPolygonF hullOf(std::vector<QPointF> points) {
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const qsizetype least = hull.size() + 2;
        for (const QPointF point : points) {
            while (hull.size() >= least) {
                const QPointF last = hull.last() - hull[hull.size() - 2];
                const QPointF next = point - hull.last();
                if (last.x() * next.y() > last.y() * next.x()) {
                    break;
                }
                hull.removeLast();
            }
            hull.append(point);
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

void paintGlow(QPainter& painter, const Camera& camera, const Blast& blast) {
    // From inside, it would only tint the whole view.
    if (std::ranges::any_of(blast.cells,
                            [&](BlockPos cell) { return (camera.eye() - camera.centreOf(cell)).length() < 2; })) {
        return;
    }
    std::vector<QPointF> corners;
    for (const BlockPos cell : blast.cells) {
        BlockBox{cell, cell + BlockPos{1, 1, 1}}.forEach([&](BlockPos corner) {
            if (const std::optional<QPointF> point = camera.project(camera.cornerOf(corner))) {
                corners.push_back(*point);
            }
        });
    }
    painter.setPen(QPen(withAlpha(blastColour, 0.8F), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(blastColour, 0.16F));
    painter.drawPolygon(hullOf(std::move(corners)));
}

void paintRing(QPainter& painter, const Camera& camera, QVector3D centre, float radius) {
    constexpr int dashes = 48;
    const auto at = [&](float dash) {
        const float angle = dash * 2 * std::numbers::pi_v<float> / dashes;
        return centre + QVector3D(std::cos(angle), 0, std::sin(angle)) * radius;
    };
    painter.setPen(QPen(blastColour, 2, Qt::SolidLine, Qt::RoundCap));
    for (int dash = 0; dash < dashes; ++dash) {
        const auto start = static_cast<float>(dash);
        if (const std::optional<QLineF> line = camera.project(at(start), at(start + 0.55F))) {
            painter.drawLine(*line);
        }
    }
}

void paintStar(QPainter& painter, QPointF centre) {
    constexpr int corners = 16;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        star << centre + QLineF::fromPolar(corner % 2 == 0 ? 17 : 8, corner * 360.0 / corners).p2();
    }
    painter.setPen(QPen(blastColour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xff, 0xf0, 0xb0));
    painter.drawPolygon(star);
}

} // namespace

void paintBlast(QPainter& painter, const Camera& camera, const Blast& blast, ShownBlocks& blocks) {
    paintGlow(painter, camera, blast);
    std::size_t marked = 0;
    for (const BlockPos cell : blast.cells) {
        if (blocks.cellAt(cell).isAir() || marked == mostMarkedBlocks) {
            continue;
        }
        ++marked;
        for (const Facing side : allFacings) {
            const QVector3D outward = toVector(offsetOf(side));
            if (QVector3D::dotProduct(camera.eye() - camera.centreOf(cell), outward) > 0.5 &&
                !blocks.isOpaque(cell + side)) {
                paintFace(painter, camera, cell, side, blastColour);
            }
        }
    }
    const QVector3D centre = camera.placeOf(blast.centre);
    paintRing(painter, camera, centre, throwingDistance(blast));
    if (const std::optional<QPointF> point = camera.project(centre)) {
        paintStar(painter, *point);
    }
}

QStringList blastNotes(const Blast& blast) {
    return {QObject::tr("Dashed ring: it throws entities within %1 blocks").arg(throwingDistance(blast)),
            QObject::tr("Explosion of power %1: its rays reach %2 cells")
                .arg(blast.power)
                .arg(countText(std::ssize(blast.cells)))};
}

} // namespace tickscope::ui
