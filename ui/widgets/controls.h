#pragma once

#include <QLabel>
#include <QToolButton>

namespace tickscope::ui {

/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* mutedLabel(const QString& text = {}, QWidget* parent = nullptr);

/// A small flat button. `name` is its tooltip and what a screen reader says.
QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent = nullptr);

/// One line of plain text that gives way, with an ellipsis, where room is short.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// To that size, or to as much of it as its screen has room for.
void resizeWithinScreen(QWidget& window, QSize size);

} // namespace tickscope::ui
