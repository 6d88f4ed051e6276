#include "ui/lessons/room_pointer.h"

#include <QMouseEvent>
#include <QPainter>

namespace tickscope::ui {

RoomPointer::RoomPointer(QWidget& watched) : QWidget(watched.window()) {
    constexpr int restMs = 6000;
    setAttribute(Qt::WA_TransparentForMouseEvents);
    watched.setMouseTracking(true);
    watched.installEventFilter(this);
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMs);
    connect(&m_rest, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

bool RoomPointer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease) {
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        const int size = window()->height() / 11;
        m_isPressed = mouse.buttons() != Qt::NoButton;
        setGeometry(
            QRect(static_cast<QWidget*>(watched)->mapTo(window(), mouse.position().toPoint()) - QPoint(size, size) / 2,
                  QSize(size, size)));
        show();
        raise();
        update();
        m_rest.start();
    } else if (type == QEvent::Hide) {
        hide();
    }
    return false;
}

void RoomPointer::paintEvent(QPaintEvent* /*event*/) {
    const qreal line = width() / 16.0;
    const QRectF ring = QRectF(rect()).adjusted(line, line, -line, -line);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QColor(255, 220, 0, m_isPressed ? 120 : 50));
    painter.setPen(QPen(QColor(20, 22, 28), line * 1.8));
    painter.drawEllipse(ring);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 214, 0), line));
    painter.drawEllipse(ring);
}

} // namespace tickscope::ui
