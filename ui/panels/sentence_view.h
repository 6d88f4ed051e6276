#pragma once

#include "ui/controller.h"

#include <QTextBrowser>

namespace tickscope::ui {

/// The current step's sentence. Each TE number in it has the TE's colour, and selects it.
class SentenceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SentenceView(Controller& controller, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitHeight();

    Controller& m_controller;
};

} // namespace tickscope::ui
