#pragma once

#include "ui/controller.h"

#include <QTextBrowser>

namespace tickscope::ui {

/// The current step's sentence. Each number of a TE or an entity in it has its colour, and selects it.
class SentenceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SentenceView(Controller& controller, QWidget* parent = nullptr);

    /// Shows this, muted, in place of the sentence, unless it is empty.
    void setStandIn(const QString& text);

    void fitHeight();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Controller& m_controller;
    QString m_standIn;
};

} // namespace tickscope::ui
