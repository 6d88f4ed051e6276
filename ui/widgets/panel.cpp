#include "ui/widgets/panel.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int headerHeight = 29;

class Header : public QWidget {
public:
    QSize sizeHint() const override { return {QWidget::sizeHint().width(), headerHeight}; }
    QSize minimumSizeHint() const override { return {QWidget::minimumSizeHint().width(), headerHeight}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.raised);
        painter.fillRect(0, height() - 1, width(), 1, mixed(theme.border, theme.surface, 0.45F));
    }
};

} // namespace

Panel::Panel(const QString& title, QWidget* parent)
    : QWidget(parent), m_header(new Header), m_headerRow(new QHBoxLayout(m_header)), m_caption(new ElidedLabel) {
    setAccessibleName(title);
    QLabel* name = plainLabel(title);
    name->setFont(uiFont(12, QFont::DemiBold));
    m_caption->setFont(uiFont(12));
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_header->setFixedHeight(headerHeight);
    m_headerRow->setContentsMargins(10, 0, 4, 1);
    m_headerRow->setSpacing(2);
    m_headerRow->addWidget(name);
    m_headerRow->addSpacing(6);
    m_headerRow->addWidget(m_caption);
    m_headerRow->addStretch(1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
}

void Panel::setCaption(const QString& caption) {
    m_caption->setText(caption);
}

QString Panel::caption() const {
    return m_caption->text();
}

void Panel::addHeaderWidget(QWidget* widget) {
    m_headerRow->addWidget(widget);
}

void Panel::addHeaderField(QWidget* field) {
    addHeaderWidget(field);
    m_fields << field;
}

void Panel::hideHeaderFields() {
    for (QWidget* field : m_fields) {
        field->hide();
    }
}

void Panel::prependHeaderWidget(QWidget* widget) {
    m_headerRow->insertWidget(m_headerRow->indexOf(m_caption) + 2, widget);
}

void Panel::addContent(QWidget* widget, int stretch) {
    static_cast<QVBoxLayout*>(layout())->addWidget(widget, stretch);
    if (focusProxy() == nullptr) {
        setFocusProxy(widget);
    }
}

QSize Panel::minimumSizeHint() const {
    return {140, 44};
}

} // namespace tickscope::ui
