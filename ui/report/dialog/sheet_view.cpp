#include "ui/report/dialog/sheet_view.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace tickscope::ui {
namespace {

constexpr int surround = 14;
/// The width at which a tracker shows a picture.
constexpr qreal widestShown = 900;
constexpr int shortestDrag = 8;

void paintCross(QPainter& painter, QPoint centre) {
    for (const QPen& pen : {QPen(Qt::white, 5), QPen(Theme::light().accent, 2)}) {
        painter.setPen(pen);
        for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            painter.drawLine(centre + 4 * way, centre + 13 * way);
        }
    }
}

} // namespace

SheetView::SheetView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setAccessibleDescription(
        tr("The arrow keys move a cross, Page Up and Page Down take it to another panel, and Enter sets a point."));
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    // A scroll area asks the policy, and not the widget.
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SheetView::setShape(std::optional<Mark::Shape> shape) {
    m_shape = shape;
    m_drag.reset();
    update();
}

void SheetView::setSheet(Band sheet) {
    m_sheet = std::move(sheet);
    m_image = {};
    updateGeometry();
    update();
}

qreal SheetView::scaleFor(int width) const {
    return std::clamp<qreal>(width - 2 * surround, 1, widestShown) / std::max(1, m_sheet.size.width());
}

int SheetView::heightForWidth(int width) const {
    return qCeil(m_sheet.size.height() * scaleFor(width)) + 2 * surround;
}

QTransform SheetView::placement() const {
    const qreal scale = scaleFor(width());
    return QTransform::fromTranslate(qRound((width() - m_sheet.size.width() * scale) / 2), surround)
        .scale(scale, scale);
}

QPoint SheetView::onSheet(QPoint point) const {
    return {std::clamp(point.x(), 0, m_sheet.size.width()), std::clamp(point.y(), 0, m_sheet.size.height())};
}

QPoint SheetView::sheetPointOf(const QMouseEvent& event) const {
    return onSheet(placement().inverted().map(event.position()).toPoint());
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::of(palette()).border);
    if (m_sheet.size.isEmpty()) {
        return;
    }
    if (const qreal scale = scaleFor(width()) * devicePixelRatioF(); m_image.size() != m_sheet.size * scale) {
        m_image = imageOf(m_sheet, scale);
        m_image.setDevicePixelRatio(devicePixelRatioF());
    }
    painter.drawImage(placement().map(QPoint()), m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(placement(), true);
    if (m_drag && m_shape) {
        paintMark(painter, *m_shape, m_drag->p1(), m_drag->p2());
    }
    if (hasFocus() && !m_sheet.parts.empty()) {
        paintCross(painter, cross());
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_sheet.parts.empty()) {
        clearFocus();
        m_drag = QLine(sheetPointOf(*event), sheetPointOf(*event));
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->setP2(sheetPointOf(*event));
        update();
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag) {
        finishDrag({m_drag->p1(), sheetPointOf(*event)});
    }
}

void SheetView::finishDrag(QLine drag) {
    m_drag.reset();
    update();
    if (m_sheet.parts.empty()) {
        return;
    }
    if (!m_shape) {
        emit clicked(drag.p2());
    } else if ((drag.p2() - drag.p1()).manhattanLength() >= shortestDrag) {
        emit drawn({*m_shape, spotAt(m_sheet, drag.p1()), spotAt(m_sheet, drag.p2())});
    }
}

std::vector<QRect> SheetView::panels() const {
    std::vector<QRect> rects(m_sheet.parts.size());
    std::ranges::transform(m_sheet.parts, rects.begin(), [](const auto& part) { return part.second; });
    std::ranges::sort(rects, {}, [](const QRect& rect) { return std::pair(rect.top(), rect.left()); });
    return rects;
}

QPoint SheetView::cross() const {
    return onSheet(m_cross.value_or(panels().front().center()));
}

void SheetView::moveCross(QPoint point) {
    m_cross = onSheet(point);
    if (m_drag) {
        m_drag->setP2(cross());
    }
    update();
    emit crossMoved(placement().map(cross()));
}

void SheetView::moveCrossToPanel(int offset) {
    const std::vector<QRect> rects = panels();
    const auto here = std::ranges::find(rects, rectOf(m_sheet, spotAt(m_sheet, cross())));
    const auto next = (here - rects.begin() + offset + std::ssize(rects)) % std::ssize(rects);
    moveCross(rects.at(static_cast<std::size_t>(next)).center());
}

void SheetView::pressAtCross() {
    constexpr QPoint shortArrow(60, 36);
    const QPoint point = cross();
    if (!m_shape) {
        finishDrag({point, point});
    } else if (!m_drag) {
        m_drag = QLine(point, point);
        update();
    } else if (m_drag->p1() != point) {
        finishDrag({m_drag->p1(), point});
    } else if (m_shape == Mark::Shape::Box) {
        // Two presses in one place box its whole panel, or point at it.
        const QRect panel = rectOf(m_sheet, spotAt(m_sheet, point));
        finishDrag({panel.topLeft(), panel.bottomRight()});
    } else {
        finishDrag({onSheet(point + shortArrow), point});
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = m_sheet.parts.empty() ? 0 : event->key();
    if (const auto way = ways.find(key); way != ways.end()) {
        moveCross(cross() + way->second * (event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 10));
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        moveCrossToPanel(key == Qt::Key_PageDown ? 1 : -1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        pressAtCross();
    } else if (key == Qt::Key_Escape && m_drag) {
        setShape(m_shape);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tickscope::ui
