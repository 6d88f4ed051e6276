#pragma once

#include <QTimer>
#include <QWidget>

namespace tickscope::ui {

/// A ring around the mouse, large enough for the back of a room. It shows while the mouse moves over `watched`.
class RoomPointer : public QWidget {
    Q_OBJECT

public:
    explicit RoomPointer(QWidget& watched);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_rest;
    bool m_isPressed = false;
};

} // namespace tickscope::ui
