#include "ui/lessons/page_parts.h"

#include "ui/theme/theme.h"
#include "ui/widgets/flat_style.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tickscope::ui {
namespace {

class PrimaryButton : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const QColor fill = mixed(theme.accent, theme.text, isDown() ? 0.3F : underMouse() ? 0.15F : 0);
        QPainter painter(this);
        paintPlate(painter, rect(), fill, fill);
        if (hasFocus()) {
            paintPlate(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, theme.surface, 3);
        }
        painter.setPen(theme.surface);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

QPushButton* largeButton(const QString& text, bool primary) {
    QPushButton* button = primary ? new PrimaryButton : new QPushButton;
    button->setText(text);
    button->setFont(uiFont(14, primary ? QFont::DemiBold : QFont::Normal));
    button->setFixedHeight(36);
    // So that Enter presses it, as well as Space.
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAttribute(Qt::WA_Hover);
    return button;
}

QToolButton* barButton(QAction* action, const QString& label) {
    action->setIconText(label);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedHeight(30);
    return button;
}

} // namespace tickscope::ui
