#include "ui/widgets/banner.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QHBoxLayout>
#include <QPainter>

namespace tickscope::ui {

Banner::Banner(Tone tone, QWidget* parent) : QWidget(parent), m_tone(tone), m_label(new ElidedLabel) {
    m_label->setWordWrap(true);
    m_label->setFont(tone == Tone::Danger ? uiFont(13, QFont::DemiBold) : uiFont(12));
    m_label->setMinimumSize(1, 22);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(36, 4, 6, 4);
    row->addWidget(m_label, 1);
    hide();
}

void Banner::setMessage(const QString& message) {
    m_label->setText(message);
    setAccessibleName(message);
    setVisible(!message.isEmpty());
}

QString Banner::message() const {
    return m_label->text();
}

void Banner::addWidget(QWidget* widget) {
    layout()->addWidget(widget);
}

void Banner::addDismissButton() {
    QToolButton* button = iconButton("close", tr("Dismiss"));
    addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] {
        setMessage({});
        emit dismissed();
    });
}

void Banner::setCompact(bool compact) {
    if (m_label->wordWrap() == compact) {
        m_label->setWordWrap(!compact);
        layout()->setContentsMargins(36, compact ? 0 : 4, 6, compact ? 0 : 4);
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const std::array<std::pair<QColor, QColor>, 3> colours{
        {{theme.accent, theme.accentFill}, {theme.warning, theme.warningFill}, {theme.danger, theme.dangerFill}}};
    const auto& [ink, fill] = colours.at(static_cast<std::size_t>(m_tone));
    QPainter painter(this);
    painter.fillRect(rect(), fill);
    paintLineIcon(painter, QRectF(12, 0, 16, height()), m_tone == Tone::Info ? "info" : "warning", ink);
}

} // namespace tickscope::ui
