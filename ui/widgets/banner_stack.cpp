#include "ui/widgets/banner_stack.h"

#include "ui/widgets/banner.h"

#include <QEvent>
#include <QVBoxLayout>

namespace tickscope::ui {

BannerStack::BannerStack(QWidget& covered) : QWidget(covered.parentWidget()), m_covered(covered) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    covered.installEventFilter(this);
}

void BannerStack::add(QWidget* banner) {
    layout()->addWidget(banner);
    banner->installEventFilter(this);
    fit();
}

bool BannerStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return QWidget::event(event);
}

bool BannerStack::eventFilter(QObject* watched, QEvent* event) {
    // A window that is drawn without being shown gets no requests for a layout.
    if (watched == &m_covered ? event->type() == QEvent::Resize || event->type() == QEvent::Move
                              : event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        fit();
    }
    return false;
}

void BannerStack::fit() {
    const QRect room = m_covered.geometry();
    constexpr int heightForWholeMessages = 260;
    for (int index = 0; index < layout()->count(); ++index) {
        if (auto* banner = qobject_cast<Banner*>(layout()->itemAt(index)->widget())) {
            banner->setCompact(room.height() < heightForWholeMessages);
        }
    }
    const int needed = std::clamp(layout()->hasHeightForWidth() ? heightForWidth(room.width()) : sizeHint().height(), 0,
                                  room.height());
    setGeometry(room.adjusted(0, room.height() - needed, 0, 0));
    raise();
    emit coverChanged(needed);
}

} // namespace tickscope::ui
