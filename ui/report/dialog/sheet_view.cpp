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

} // namespace

SheetView::SheetView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setCursor(Qt::CrossCursor);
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

QPoint SheetView::sheetPointOf(const QMouseEvent& event) const {
    const QPoint point = placement().inverted().map(event.position()).toPoint();
    return {std::clamp(point.x(), 0, m_sheet.size.width()), std::clamp(point.y(), 0, m_sheet.size.height())};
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
    if (m_drag && m_shape) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(placement(), true);
        paintMark(painter, *m_shape, m_drag->p1(), m_drag->p2());
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_sheet.parts.empty()) {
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
    const std::optional<QLine> drag = std::exchange(m_drag, std::nullopt);
    const QPoint end = sheetPointOf(*event);
    update();
    if (!drag || m_sheet.parts.empty()) {
        return;
    }
    if (!m_shape) {
        emit clicked(end);
    } else if ((end - drag->p1()).manhattanLength() >= shortestDrag) {
        emit drawn({*m_shape, spotAt(m_sheet, drag->p1()), spotAt(m_sheet, end)});
    }
}

} // namespace tickscope::ui
