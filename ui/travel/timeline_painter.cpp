#include "ui/travel/timeline_painter.h"

#include "ui/display_text.h"
#include "ui/travel/bookmarks.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

using Kind = TimelineMark::Kind;

constexpr qreal trackTop = 17;
constexpr qreal trackHeight = 15;
constexpr qreal laneHeight = 14;

QFont labelFont() {
    return uiFont(11);
}

} // namespace

QRectF TimelinePainter::track() const {
    return {margin, trackTop, width - 2.0 * margin, trackHeight};
}

QRectF TimelinePainter::stretch(double from, double to) const {
    const auto xOf = [this](double time) { return std::clamp(scale.xOf(time), track().left(), track().right()); };
    return {xOf(from), trackTop, xOf(to) - xOf(from), trackHeight};
}

QRectF TimelinePainter::numberRect(double x, int tick) const {
    const qreal room = QFontMetricsF(labelFont()).horizontalAdvance(countText(tick)) + 12;
    return {std::max(0.0, std::min(x - room / 2, width - room)), track().bottom() + 1, room, laneHeight};
}

QRectF TimelinePainter::rectOf(const TimelineMark& mark) const {
    if (mark.kind != Kind::Bookmark) {
        const qreal room = mark.kind == Kind::Action ? 8 : 14;
        return {mark.x - room / 2, trackTop, room, trackHeight};
    }
    const QString name = shortNameOf(debugger.scenario().bookmarks[mark.index]);
    const qreal room = QFontMetricsF(labelFont()).horizontalAdvance(name) + 22;
    return {std::round(mark.x + room > width ? mark.x - room + 1 : mark.x - 1), 1, std::round(room), laneHeight + 1};
}

void TimelinePainter::paint(QPainter& painter, std::span<const TimelineMark> marks,
                            std::optional<double> pointed) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(labelFont());
    paintTrack(painter);

    const double x = scale.xOf(timeOfCursor(debugger));
    const bool showsCursor = x >= margin - 1 && x <= width - margin + 1;
    const int tick = debugger.cursor().tick;
    const QRectF number = showsCursor ? numberRect(x, tick) : QRectF();
    paintNumbers(painter, number);
    if (showsCursor) {
        painter.fillRect(QRectF(std::round(x) - 1, trackTop - 2, 2, trackHeight + 4), theme.accent);
        paintPlate(painter, number, theme.accent, theme.accent, 4);
        painter.setPen(theme.surface);
        painter.drawText(number, Qt::AlignCenter, countText(tick));
    }
    for (const TimelineMark& mark : marks) {
        if (mark.x >= margin - 1 && mark.x <= width - margin + 1) {
            paintMark(painter, mark);
        }
    }
    if (pointed) {
        painter.fillRect(QRectF(std::round(scale.xOf(*pointed)), trackTop, 1, trackHeight), theme.mutedText);
    }
}

/// Filled up to the cursor, plain as far as the game has been run, and hatched beyond.
void TimelinePainter::paintTrack(QPainter& painter) const {
    painter.fillRect(track(), theme.surface);
    painter.fillRect(stretch(debugger.exploredTick() + 1, scale.length()), QBrush(theme.border, Qt::BDiagPattern));
    painter.fillRect(stretch(0, timeOfCursor(debugger)), mixed(theme.accentFill, theme.accent, 0.12F));
    paintPlate(painter, track(), Qt::transparent, theme.border, 2);
    if (scale.isZoomed()) {
        const qreal perTick = track().width() / scale.length();
        painter.fillRect(QRectF(margin, 0, track().width(), 2), theme.border);
        painter.fillRect(QRectF(margin + scale.first() * perTick - 3, 0, scale.span() * perTick + 6, 2), theme.accent);
    }
}

void TimelinePainter::paintNumbers(QPainter& painter, const QRectF& taken) const {
    const int stride = scale.roundTicksFor(numberRect(0, scale.lastTick()).width() + 24);
    const int lineStride = scale.pixelsPerTick() >= 8 ? 1 : stride;
    painter.setPen(theme.mutedText);
    for (int tick = scale.firstTick() / lineStride * lineStride; tick <= scale.lastTick(); tick += lineStride) {
        if (const double x = scale.xOf(tick); x > margin) {
            painter.fillRect(QRectF(std::round(x), trackTop, 1, trackHeight), theme.border);
        }
        const double middle = stride == 1 ? stretch(tick, tick + 1).center().x() : scale.xOf(tick + 0.5);
        const bool isNumbered = tick % stride == 0 && (taken.isNull() || tick != debugger.cursor().tick);
        if (const QRectF rect = numberRect(middle, tick);
            isNumbered && middle >= margin && middle <= width - margin && !rect.intersects(taken)) {
            painter.drawText(rect, Qt::AlignCenter, countText(tick));
        }
    }
}

void TimelinePainter::paintMark(QPainter& painter, const TimelineMark& mark) const {
    const QRectF rect = rectOf(mark);
    const QPointF centre = rect.center();
    const auto paintShape = [&](const QColor& colour, std::initializer_list<QPointF> corners) {
        painter.setPen(QPen(theme.surface, 1));
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF(QList<QPointF>(corners)).translated(centre));
    };
    switch (mark.kind) {
    case Kind::Action:
        paintShape(theme.mutedText, {{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}});
        break;
    case Kind::Breakpoint:
        painter.setPen(QPen(theme.danger, 1.4));
        painter.setBrush(debugger.scenario().breakpoints[mark.index].enabled ? theme.danger : theme.surface);
        painter.drawEllipse(centre, 4.2, 4.2);
        break;
    case Kind::Finding:
        paintShape(theme.warning, {{0, -7}, {7.5, 6}, {-7.5, 6}});
        painter.fillRect(QRectF(centre + QPointF(-0.7, -2.5), QSizeF(1.4, 4)), theme.surface);
        painter.fillRect(QRectF(centre + QPointF(-0.7, 2.6), QSizeF(1.4, 1.4)), theme.surface);
        break;
    case Kind::Crash:
        paintPlate(painter, rect.adjusted(-0.5, 0, 0.5, 0), theme.danger, theme.danger, 3);
        paintLineIcon(painter, rect, "close", theme.surface);
        break;
    case Kind::Bookmark:
        painter.fillRect(QRectF(std::round(mark.x) - 0.5, rect.center().y(), 1, trackHeight + 8), theme.success);
        paintPlate(painter, rect, theme.successFill, theme.success, 3);
        paintLineIcon(painter, QRectF(rect.left() + 3, rect.top(), 11, rect.height()), "bookmark", theme.success);
        painter.setPen(theme.success);
        painter.drawText(rect.adjusted(16, 0, 0, 0), Qt::AlignVCenter,
                         shortNameOf(debugger.scenario().bookmarks[mark.index]));
        break;
    }
}

} // namespace tickscope::ui
