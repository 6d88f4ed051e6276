#include "tests/ui/editing/editing_window.h"

#include "core/blocks/block_text.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

std::string EditingWindow::blockAt(BlockPos pos) const {
    return blockText(controller.world().cell(pos), debugger().version());
}

QString EditingWindow::banner(const QString& name) const {
    const auto* found = window.findChild<Banner*>(name);
    return found->isVisible() ? found->message() : QString();
}

QPoint EditingWindow::pointAt(BlockPos pos, Facing face) {
    QCoreApplication::processEvents();
    Viewport& view = window.scene().viewport();
    const QPoint centre = view.pointOf(pos).value().toPoint();
    std::vector<QPoint> hits;
    for (int y = -40; y <= 40; y += 2) {
        for (int x = -40; x <= 40; x += 4) {
            const QPoint point = centre + QPoint(x, y);
            const std::optional<CellPick> pick = view.cellAt(point);
            if (pick && pick->pos == pos && pick->face == face && view.markerAt(point) == TeId::None) {
                hits.push_back(point);
            }
        }
    }
    INFO("pointing at " << toString(pos));
    REQUIRE_FALSE(hits.empty());
    const QPoint point = hits[hits.size() / 2];
    QMouseEvent move(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&view, &move);
    return point;
}

void EditingWindow::clickCell(BlockPos pos, Facing face, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseClick(&window.scene().viewport(), button, modifiers, pointAt(pos, face));
    QCoreApplication::processEvents();
}

void EditingWindow::chooseInMenu(BlockPos pos, const QString& entry) {
    clickCell(pos, Facing::Up, {}, Qt::RightButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().remove('&').startsWith(entry); });
    REQUIRE(found != actions.end());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    QCoreApplication::processEvents();
}

void EditingWindow::hold(const QString& query) {
    press("/");
    QTest::keyClicks(QApplication::focusWidget(), query);
    press("Return");
}

void EditingWindow::set(const QString& field, const QString& value) {
    QCoreApplication::processEvents();
    const QWidget* form = QApplication::activeModalWidget();
    const QList<QWidget*> widgets = (form != nullptr ? form : &window)->findChildren<QWidget*>();
    const auto found = std::ranges::find_if(
        widgets, [&](const QWidget* widget) { return widget->isVisible() && widget->accessibleName() == field; });
    INFO("setting " << field.toStdString() << " to " << value.toStdString());
    REQUIRE(found != widgets.end());
    if (auto* box = qobject_cast<QComboBox*>(*found)) {
        const int index = box->findText(value, Qt::MatchStartsWith);
        REQUIRE(index >= 0);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(index, 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    } else {
        QTest::keyClick(*found, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(*found, value);
    }
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->hide();
    }
    QCoreApplication::processEvents();
}

void EditingWindow::setPosition(const QString& field, BlockPos pos) {
    set(field + " x", QString::number(pos.x));
    set(field + " y", QString::number(pos.y));
    set(field + " z", QString::number(pos.z));
}

QString EditingWindow::submit() {
    const QPointer<QWidget> form = QApplication::activeModalWidget();
    REQUIRE(form != nullptr);
    const QList<QPushButton*> buttons = form->findChildren<QPushButton*>();
    QTest::mouseClick(*std::ranges::find_if(buttons, &QPushButton::isDefault), Qt::LeftButton);
    if (form != nullptr && form->isVisible()) {
        return form->findChild<Banner*>()->message();
    }
    activate();
    return {};
}

void EditingWindow::answerWith(const QStringList& answers) {
    m_answers = answers;
    answer();
}

void EditingWindow::answer() {
    if (m_answers.isEmpty()) {
        return;
    }
    QTimer::singleShot(10, &window, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        const QString given = dialog != nullptr ? m_answers.takeFirst() : QString();
        answer();
        if (qobject_cast<QFileDialog*>(dialog) != nullptr) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(given);
            QTest::keyClick(name, Qt::Key_Return);
        } else if (dialog != nullptr) {
            for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
                if (button->text().remove('&') == given) {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
        }
    });
}

void EditingWindow::saveAs(const QString& path) {
    answerWith({path});
    press("Ctrl+Shift+S");
    activate();
}

void EditingWindow::activate() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window));
}

} // namespace tickscope::ui
