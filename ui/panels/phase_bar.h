#pragma once

#include "ui/controller.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tickscope::ui {

/// The tick, its sub-phases as buttons that go there, and the postpone flag.
class PhaseBar : public QWidget {
    Q_OBJECT

public:
    explicit PhaseBar(Controller& controller, QWidget* parent = nullptr);

private:
    class Chip;
    class Flag;

    void refresh();
    Chip& chipAt(std::size_t index);

    Controller& m_controller;
    QLabel* m_tick;
    QLabel* m_lastTick;
    QHBoxLayout* m_chipRow;
    std::vector<Chip*> m_chips;
    Flag* m_flag;
};

} // namespace tickscope::ui
