#pragma once

#include <QWidget>

namespace tickscope::ui {

/// What the badges, marks and colours mean, on a card.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace tickscope::ui
