#include "ui/report/notes.h"

#include "ui/display_text.h"
#include "ui/report/sheet/text_bands.h"
#include "ui/viewport/overlay/cell_marks.h"
#include "ui/viewport/overlay/marker_layout.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/flat_style.h"

#include <QPainter>

#include <cmath>
#include <limits>

namespace tickscope::ui {
namespace {

constexpr int widestNote = 170;
constexpr int noteLines = 6;
constexpr QMargins notePadding(8, 5, 8, 5);

/// What a note should not cover: the legend, the axes, the markers and the blocks that they stand on.
std::vector<QRectF> takenPlaces(const Viewport& view, const Camera& camera, std::span<const Note> notes) {
    std::vector<QRectF> taken{QRectF(0, 0, view.width(), 42), QRectF(view.width() - 90, 0, 90, 90)};
    const auto addCell = [&](BlockPos pos) {
        if (const std::optional<QPointF> centre = view.pointOf(pos)) {
            const qreal reach = 0.75 * camera.scaleAt(camera.depthOf(camera.centreOf(pos)));
            taken.emplace_back(*centre - QPointF(reach, reach), QSizeF(reach, reach) * 2);
        }
    };
    for (const Note& note : notes) {
        // A label that lay on the block next to its own would be read as that one's.
        if (const BlockPos* cell = std::get_if<BlockPos>(&note.pin)) {
            addCell(*cell);
            std::ranges::for_each(horizontalFacings, [&](Facing side) { addCell(*cell + side); });
        }
    }
    const MarkerLayout layout = MarkerLayout::of(view.content(), camera);
    for (const PlacedBadge& badge : layout.badges) {
        taken.push_back(badge.rect | badge.captionRect);
        addCell(badge.marker.pos);
    }
    for (const PlacedFlag& flag : layout.flags) {
        taken.push_back(flag.rect);
        addCell(flag.pos);
    }
    std::ranges::transform(layout.counts, std::back_inserter(taken), &PlacedCount::rect);
    return taken;
}

QPointF nearestPointOf(const QRectF& rect, QPointF point) {
    return {std::max(rect.left(), std::min(point.x(), rect.right())),
            std::max(rect.top(), std::min(point.y(), rect.bottom()))};
}

/// The place in the view that covers least, is nearer to its own anchor than to any other, and gives a short, level
/// leader.
QRectF placeForNote(QSizeF size, QPointF anchor, const QRectF& view, const std::vector<QRectF>& taken,
                    const std::vector<QPointF>& anchors) {
    constexpr qreal costOfMisleading = 3000;
    constexpr int stride = 8;
    constexpr qreal leaderLength = 48;
    QRectF best(view.topLeft(), size);
    qreal leastCost = std::numeric_limits<qreal>::max();
    for (int y = stride; y + size.height() + stride <= view.height(); y += stride) {
        for (int x = stride; x + size.width() + stride <= view.width(); x += stride) {
            const QRectF rect(QPointF(x, y), size);
            qreal cost = std::abs(QLineF(anchor, nearestPointOf(rect, anchor)).length() - leaderLength) +
                         0.2 * std::abs(rect.center().y() - anchor.y());
            const auto gapTo = [&](QPointF point) { return QLineF(point, nearestPointOf(rect, point)).length(); };
            cost += costOfMisleading * static_cast<qreal>(std::ranges::count_if(
                                           anchors, [&](QPointF other) { return gapTo(other) < gapTo(anchor); }));
            for (const QRectF& other : taken) {
                const QRectF covered = rect.adjusted(-5, -5, 5, 5) & other;
                cost += covered.width() * covered.height();
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = rect;
            }
        }
    }
    return best;
}

void paintLeader(QPainter& painter, const QLineF& leader) {
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(markColour, 2)}) {
        painter.setPen(pen);
        painter.drawLine(leader);
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(markColour);
    painter.drawEllipse(leader.p2(), 3.5, 3.5);
}

/// None for a cell.
BadgeId badgeOf(const Pin& pin) {
    if (const TeId* te = std::get_if<TeId>(&pin)) {
        return *te;
    }
    const EntityId* entity = std::get_if<EntityId>(&pin);
    return entity != nullptr ? *entity : EntityId::None;
}

} // namespace

Pin pinOn(BadgeId id) {
    return id.isEntity() ? Pin(id.entity()) : Pin(id.te());
}

QString pinText(const Pin& pin) {
    const BlockPos* cell = std::get_if<BlockPos>(&pin);
    return cell != nullptr ? qText(toString(*cell)) : badgeText(badgeOf(pin));
}

std::optional<BlockPos> cellOfPin(const Pin& pin, const SceneContent& scene) {
    if (const BlockPos* cell = std::get_if<BlockPos>(&pin)) {
        return *cell;
    }
    const auto marker = std::ranges::find(scene.markers, badgeOf(pin), &SceneMarker::id);
    return marker != scene.markers.end() ? std::optional(marker->pos) : std::nullopt;
}

void paintPinnedNotes(QPainter& painter, const Viewport& view, std::span<const Note> notes) {
    if (notes.empty()) {
        return;
    }
    const Camera camera(view.cameraPose(), view.size());
    std::vector<QRectF> taken = takenPlaces(view, camera, notes);
    std::vector<QPointF> anchors;
    for (const Note& note : notes) {
        if (const BlockPos* cell = std::get_if<BlockPos>(&note.pin); cell != nullptr && !note.text.isEmpty()) {
            anchors.push_back(view.pointOf(*cell).value_or(QPointF()));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Note& note : notes) {
        const std::optional<BlockPos> cell = cellOfPin(note.pin, view.content());
        if (!cell) {
            continue;
        }
        const QRectF badge = view.markerRect(badgeOf(note.pin)).value_or(QRectF());
        if (badge.isValid()) {
            paintPlate(painter, badge.adjusted(-4, -4, 4, 4), Qt::transparent, markColour, 8);
            paintPlate(painter, badge.adjusted(-5, -5, 5, 5), Qt::transparent, markColour, 9);
        } else {
            paintOutline(painter, camera, BlockBox{*cell, *cell}, QPen(markColour, 2.5, Qt::SolidLine, Qt::RoundCap));
        }
        if (note.text.isEmpty()) {
            continue;
        }
        const std::optional<QPointF> anchor = badge.isValid() ? badge.center() : view.pointOf(*cell);
        const bool inView = anchor && camera.view().contains(*anchor);
        const Band text = paragraph(inView ? note.text : pinText(note.pin) + ": " + note.text, widestNote,
                                    {.font = uiFont(12, QFont::Medium), .colour = Qt::white, .maxLines = noteLines});
        const QRectF plate = placeForNote(text.size.grownBy(notePadding), inView ? *anchor : camera.view().bottomLeft(),
                                          camera.view(), taken, anchors);
        taken.push_back(plate);
        if (inView) {
            const QPointF start = nearestPointOf(plate.adjusted(4, 4, -4, -4), *anchor);
            paintLeader(painter,
                        {start, badge.isValid() ? nearestPointOf(badge.adjusted(-4, -4, 4, 4), start) : *anchor});
        }
        paintPlate(painter, plate, markColour, Qt::white, 6);
        text.paintAt(painter, plate.marginsRemoved(notePadding).toRect());
    }
}

} // namespace tickscope::ui
