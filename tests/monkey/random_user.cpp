#include "tests/monkey/random_user.h"

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

constexpr std::array looseKeys{"Left", "Right", "Up",  "Down",   "Tab",       "Shift+Tab", "Space", "Return", "Home",
                               "End",  "PgUp",  "Esc", "PgDown", "Backspace", "Del",       "+",     "-",      "Menu"};

/// None names a path, so that nothing is written outside the current folder.
constexpr std::array texts{
    "",       "0",    "1",    "7",        "-1",   "64", "300",        "99999999999", "0,64,0",         "1,2",
    "#2",     "@1",   "0.25", "furnace",  "29:5", "36", "2:tick-tes", "line:4",      "finding:orphan", "crash",
    "<b>|`&", "炉 ё", " ",    "{\"a\":1}"};

constexpr std::array newFiles{"new.json", "new.png", "new.md", "new.schematic", "new.html", "new"};

bool takesInput(const QWidget& widget) {
    const bool isViewport = qobject_cast<QAbstractScrollArea*>(widget.parentWidget()) != nullptr;
    return widget.focusPolicy() != Qt::NoFocus || widget.hasMouseTracking() || isViewport ||
           widget.inherits("QAbstractButton") || widget.inherits("QSplitterHandle");
}

/// Qt 6.5 deprecates this for activateWindow, which only asks the display, and so would make a seed's run vary.
void activateAtOnce(QWidget& window) {
    QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(&window);)
}

} // namespace

QString describe(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QWidget* titled = &widget;
    while (titled->windowTitle().isEmpty() && titled->parentWidget() != nullptr) {
        titled = titled->parentWidget();
    }
    return QString("%1 '%2' in '%3'")
        .arg(widget.metaObject()->className(), button != nullptr ? button->text() : widget.accessibleName(),
             titled->windowTitle());
}

void RandomUser::act(const std::function<void(const QString&)>& announce) {
    m_announce = announce;
    QWidget& top = topWindow();
    // With no window manager, nothing else hands the focus back.
    if (top.windowType() != Qt::Popup && QApplication::activeWindow() != &top) {
        activateAtOnce(top);
    }
    const bool isCovered = QApplication::activeModalWidget() != nullptr || top.windowType() == Qt::Popup;
    if (auto* dialog = qobject_cast<QFileDialog*>(&top)) {
        chooseFile(*dialog);
    } else if ((m_window.controller().job().isSlow() || &top != &m_window) && chance(20)) {
        press(top, QKeySequence(chance(50) ? "Esc" : "Return"));
    } else if (!isCovered && chance(40)) {
        chance(95) ? useCommand() : useMenu();
    } else if (chance(50)) {
        click(anyWidgetOf(top));
    } else if (chance(15)) {
        drag(anyWidgetOf(top));
    } else if (chance(15)) {
        scroll(anyWidgetOf(top));
    } else if (chance(25)) {
        type(top);
    } else if (chance(97) || isCovered) {
        press(top, QKeySequence(anyOf(looseKeys)));
    } else {
        m_announce("resize");
        const int width = m_random.bounded(600, 1920);
        top.resize(width, m_random.bounded(400, 1080));
    }
}

QWidget& RandomUser::topWindow() {
    for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (above != nullptr) {
            return *above;
        }
    }
    QWidgetList windows = m_window.findChildren<QWidget*>();
    windows.removeIf([](const QWidget* widget) {
        return !widget->isWindow() || !widget->isVisible() || widget->windowType() == Qt::ToolTip;
    });
    if (!windows.empty() && chance(50)) {
        return *anyOf(windows);
    }
    // It may have been told to quit.
    m_window.setVisible(true);
    return m_window;
}

QWidget& RandomUser::anyWidgetOf(QWidget& top) {
    QWidgetList widgets = top.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != &top || widget->visibleRegion().isEmpty() || !takesInput(*widget);
    });
    return widgets.empty() || chance(15) ? top : *anyOf(widgets);
}

QPoint RandomUser::anyPointOf(const QWidget& widget) {
    const int x = m_random.bounded(std::max(widget.width(), 1));
    return widget.mapTo(widget.window(), QPoint(x, m_random.bounded(std::max(widget.height(), 1))));
}

void RandomUser::press(QWidget& top, const QKeySequence& keys) {
    m_announce("press " + keys.toString() + " in " + describe(top));
    const QPointer<QWindow> handle = top.windowHandle();
    const QKeyCombination key = keys[0];
    // The press may close the window.
    QTest::simulateEvent(handle, true, key.key(), key.keyboardModifiers(), {}, false);
    if (handle) {
        QTest::simulateEvent(handle, false, key.key(), key.keyboardModifiers(), {}, false);
    }
}

void RandomUser::useCommand() {
    QList<QAction*> commands = m_window.findChildren<QAction*>();
    commands.removeIf([](const QAction* action) { return action->shortcut().isEmpty() || !action->isEnabled(); });
    activateAtOnce(m_window);
    // Most commands need something to have happened.
    press(m_window, chance(30) || commands.empty() ? QKeySequence(anyOf(std::array{"I", "O", "T", "P", "N"}))
                                                   : anyOf(commands)->shortcut());
}

/// Clicks alone would seldom get as far as an example or a lesson.
void RandomUser::useMenu() {
    QMenu* menu = anyOf(m_window.menuBar()->actions())->menu();
    while (menu != nullptr && !menu->isEmpty()) {
        QAction* entry = anyOf(menu->actions());
        if (entry->menu() == nullptr && entry->isEnabled() && entry->isVisible() && !entry->isSeparator()) {
            menu->popup(m_window.pos());
            menu->setActiveAction(entry);
            menu->setWindowTitle(entry->text());
            press(*menu, QKeySequence(Qt::Key_Return));
            return;
        }
        menu = entry->menu();
    }
}

void RandomUser::click(QWidget& widget) {
    const QPoint point = anyPointOf(widget);
    const Qt::MouseButton button = chance(12) ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers held = chance(90)   ? Qt::NoModifier
                                       : chance(50) ? Qt::ShiftModifier
                                                    : Qt::ControlModifier;
    const int events = chance(10) ? 4 : 2;
    m_announce(QString("click at %1,%2 on %3").arg(point.x()).arg(point.y()).arg(describe(widget)));
    const QPointer<QWindow> handle = widget.window()->windowHandle();
    QTest::mouseMove(handle, point);
    for (int event = 0; event < events && handle; ++event) {
        QTest::mouseEvent(event % 2 == 0 ? QTest::MousePress : QTest::MouseRelease, handle, button, held, point);
    }
}

void RandomUser::drag(QWidget& widget) {
    const std::array points{anyPointOf(widget), anyPointOf(widget), anyPointOf(*widget.window())};
    const Qt::MouseButton button = anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    m_announce("drag from " + describe(widget));
    const QPointer<QWindow> handle = widget.window()->windowHandle();
    QTest::mousePress(handle, button, {}, points.front());
    for (const QPoint point : points) {
        if (handle) {
            QTest::mouseMove(handle, point);
        }
    }
    if (handle) {
        QTest::mouseRelease(handle, button, {}, points.back());
    }
}

void RandomUser::scroll(QWidget& widget) {
    m_announce("scroll over " + describe(widget));
    const QPoint point = anyPointOf(widget);
    QWheelEvent event(point, widget.window()->mapToGlobal(point), {}, {0, 120 * m_random.bounded(-8, 9)}, Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget.window()->windowHandle(), &event);
}

void RandomUser::type(QWidget& top) {
    QWidgetList fields = top.findChildren<QWidget*>();
    fields.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || !widget->testAttribute(Qt::WA_InputMethodEnabled);
    });
    if (fields.empty()) {
        press(top, QKeySequence(Qt::Key_Tab));
        return;
    }
    const QPointer<QWidget> field = anyOf(fields);
    const QString text = anyOf(texts);
    m_announce("type '" + text + "' into " + describe(*field));
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) {
        if (field) {
            QKeyEvent event(QEvent::KeyPress, Qt::Key_unknown, {}, letter);
            QApplication::sendEvent(field, &event);
        }
    }
}

void RandomUser::chooseFile(QFileDialog& dialog) {
    const bool wantsFolder = dialog.fileMode() == QFileDialog::Directory;
    const QString name = dialog.acceptMode() == QFileDialog::AcceptSave
                             ? anyOf(newFiles)
                             : anyOf(QDir().entryList(wantsFolder ? QDir::Dirs | QDir::NoDotAndDotDot : QDir::Files));
    m_announce("choose " + name + " in " + dialog.windowTitle());
    if (chance(20)) {
        dialog.reject();
        return;
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QDir().absoluteFilePath(name));
    static_cast<QDialog&>(dialog).accept();
}

} // namespace tickscope::ui
