#include "tests/ui/travel/travel_window.h"

#include "core/scenario/step_text.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

std::string TravelWindow::step() const {
    return stepText(debugger().journal(), debugger().step());
}

std::string TravelWindow::stopReason() const {
    const auto* banner = window.findChild<Banner*>("stopReason");
    return banner->isVisible() ? banner->message().toStdString() : "";
}

QDialog& TravelWindow::dialog() {
    auto* open = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    REQUIRE(open != nullptr);
    return *open;
}

void TravelWindow::type(const QString& text, const QString& field) const {
    QLineEdit& edit = field.isEmpty() ? *dialog().findChild<QLineEdit*>() : find<QLineEdit>(field);
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&edit, Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
}

void TravelWindow::pickKind(const QString& choice, const QString& kind) const {
    auto& box = find<QComboBox>(choice);
    QTest::keyClick(&box, Qt::Key_Home);
    for (int left = box.count(); left > 0 && box.currentText() != kind; --left) {
        QTest::keyClick(&box, Qt::Key_Down);
    }
    REQUIRE(box.currentText() == kind);
}

void TravelWindow::confirm() {
    QTest::keyClick(&dialog(), Qt::Key_Return);
    returnToWindow();
}

void TravelWindow::returnToWindow() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QApplication::activeModalWidget() == nullptr) {
        // The server may still be taking the focus away from the window that closed.
        QGuiApplication::sync();
        window.activateWindow();
        QGuiApplication::sync();
        REQUIRE(QTest::qWaitForWindowActive(&window));
    }
}

void TravelWindow::rightClick(QWidget& widget, QPoint point) const {
    QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, widget.mapTo(&window, point));
}

void TravelWindow::choose(const QString& entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().remove('&').startsWith(entry); });
    REQUIRE(found != actions.end());
    menu->setActiveAction(*found);
    QTest::keyClick(menu, Qt::Key_Return);
    returnToWindow();
}

QPoint TravelWindow::pointOfTime(double time) const {
    // Among the tick numbers, where no mark takes the click.
    return {qRound(timeline().scale().xOf(time)), timeline().height() - 5};
}

std::vector<TimelineMark> TravelWindow::marks(TimelineMark::Kind kind) const {
    std::vector<TimelineMark> found = timeline().marks();
    std::erase_if(found, [kind](const TimelineMark& mark) { return mark.kind != kind; });
    return found;
}

void TravelWindow::clickMark(TimelineMark::Kind kind, std::size_t number) {
    QTest::mouseClick(&timeline(), Qt::LeftButton, {}, timeline().rectOf(marks(kind).at(number)).center().toPoint());
    QCoreApplication::processEvents();
}

} // namespace tickscope::ui
