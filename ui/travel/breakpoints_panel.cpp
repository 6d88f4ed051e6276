#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/travel/breakpoint_dialog.h"
#include "ui/travel/breakpoint_edits.h"
#include "ui/travel/subject.h"
#include "ui/travel/time_travel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/row_list.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>

namespace tickscope::ui {
namespace {

void askForNew(QWidget* parent, Controller& controller, const Breakpoint& initial) {
    askForBreakpoint(parent, initial, controller.scenario().settings.blockSet(), [&controller](const Breakpoint& made) {
        if (!hasBreakpoint(controller.scenario(), made)) {
            toggleBreakpoint(controller, made);
        }
    });
}

Breakpoint breakpointOn(const Selection& selection) {
    return {.box = selection.cells, .te = selection.te, .entity = selection.entity};
}

/// A row for each breakpoint. Its box or Space turns it on or off, Enter or a double click edits it, Delete removes it.
class BreakpointList : public QListWidget {
public:
    explicit BreakpointList(Controller& controller) : m_controller(controller) {
        setAccessibleName(tr("Breakpoints"));
        setFrameShape(NoFrame);
        setFont(uiFont(12));
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setViewportMargins(6, 2, 6, 0);
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
        connect(this, &QListWidget::itemDoubleClicked, this, [this] { editCurrent(); });
        connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const bool enabled = item->checkState() == Qt::Checked;
            editBreakpoints(m_controller, enabled ? tr("enable breakpoint") : tr("disable breakpoint"),
                            [&](auto& all) { all.at(static_cast<std::size_t>(row(item))).enabled = enabled; });
        });
        controller.watch(this, Changed::Scenario, [this] { reload(); });
    }

    void editCurrent() {
        const auto index = static_cast<std::size_t>(currentRow());
        askForBreakpoint(this, m_controller.scenario().breakpoints.at(index),
                         m_controller.scenario().settings.blockSet(), [this, index](const Breakpoint& edited) {
                             editBreakpoints(m_controller, tr("change breakpoint"), [&](auto& all) {
                                 // The file may have been reloaded behind the form.
                                 (index < all.size() ? all[index] : all.emplace_back()) = edited;
                             });
                         });
    }

    void removeCurrent() {
        editBreakpoints(m_controller, tr("remove breakpoint"),
                        [this](auto& all) { all.erase(all.begin() + currentRow()); });
        m_controller.flush();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && count() > 0) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            event->setAccepted(key == Qt::Key_Space || key == Qt::Key_Delete || key == Qt::Key_Return);
            return true;
        }
        return QListWidget::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (count() > 0 && event->key() == Qt::Key_Delete) {
            removeCurrent();
        } else if (count() > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            editCurrent();
        } else {
            QListWidget::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* event) override {
        QListWidget::paintEvent(event);
        if (count() == 0) {
            QPainter painter(viewport());
            painter.setPen(Theme::of(palette()).mutedText);
            painter.drawText(viewport()->rect().adjusted(18, 0, -18, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             tr("No breakpoints. Add one with +, or select a TE, an entity or a block and press F9."));
        }
    }

private:
    void reload() {
        const std::vector<Breakpoint>& breakpoints = m_controller.scenario().breakpoints;
        const int wanted = std::ssize(breakpoints) > count() ? static_cast<int>(breakpoints.size()) : currentRow();
        clear();
        for (const Breakpoint& breakpoint : breakpoints) {
            auto* item = new QListWidgetItem(tr("Stop at %1").arg(breakpointText(breakpoint)));
            item->setToolTip(plainToolTip(item->text()));
            item->setCheckState(breakpoint.enabled ? Qt::Checked : Qt::Unchecked);
            item->setSizeHint({0, RowList::rowHeight});
            addItem(item);
        }
        setCurrentRow(std::min(wanted, count() - 1));
    }

    Controller& m_controller;
};

void addBreakpointsPanel(MainWindow& window) {
    Controller& controller = window.controller();
    auto* panel = new Panel(Panel::tr("Breakpoints"));
    auto* list = new BreakpointList(controller);
    panel->addContent(list);
    const auto addButton = [panel](const char* icon, const QString& name, const std::function<void()>& run) {
        QToolButton* button = iconButton(icon, name);
        panel->addHeaderWidget(button);
        QObject::connect(button, &QToolButton::clicked, panel, run);
        return button;
    };
    addButton("add", Panel::tr("Add a breakpoint"),
              [list, &controller] { askForNew(list, controller, breakpointOn(controller.selection())); });
    QToolButton* edit = addButton("change", Panel::tr("Edit the breakpoint"), [list] { list->editCurrent(); });
    QToolButton* remove = addButton("remove", Panel::tr("Remove the breakpoint"), [list] { list->removeCurrent(); });
    QDockWidget* dock = window.addPanel("breakpoints", panel, DockPlace::LowerRight, "Ctrl+Shift+F9");

    controller.watch(panel, Changed::Scenario, [=] {
        const int count = list->count();
        edit->setEnabled(count > 0);
        remove->setEnabled(count > 0);
        dock->setWindowTitle(count == 0 ? panel->title() : QString("%1 (%2)").arg(panel->title(), countText(count)));
    });
}

} // namespace

QAction* addBreakpoints(MainWindow& window) {
    Controller& controller = window.controller();
    addBreakpointsPanel(window);
    const auto toggle = [&window, &controller](const Breakpoint& breakpoint) {
        toggleBreakpoint(controller, breakpoint);
        const QString news = hasBreakpoint(controller.scenario(), breakpoint)
                                 ? MainWindow::tr("Continue (F5) now stops at %1")
                                 : MainWindow::tr("Continue no longer stops at %1");
        window.scene().notify(news.arg(breakpointText(breakpoint)));
    };
    QAction* onSelection = window.addCommand({Menu::Debug, MainWindow::tr("&Break on this TE, entity or cell"), "F9"},
                                             [toggle, &controller] { toggle(breakpointOn(subjectOf(controller))); });
    QAction* onStep = window.addCommand({Menu::Debug, MainWindow::tr("Break on this &kind of step"), "Shift+F9"},
                                        [toggle, &controller] { toggle({.step = controller.debugger().step().kind}); });
    window.addCommand({Menu::Debug, MainWindow::tr("&Add a breakpoint…"), "Ctrl+F9"},
                      [&window, &controller] { askForNew(&window, controller, breakpointOn(controller.selection())); });

    onSelection->setCheckable(true);
    onStep->setCheckable(true);
    controller.watch(onSelection, Changed::Cursor | Changed::Selection, [=, &controller] {
        const Selection subject = subjectOf(controller);
        onSelection->setEnabled(!subject.empty());
        onSelection->setChecked(hasBreakpoint(controller.scenario(), breakpointOn(subject)));
        onStep->setChecked(hasBreakpoint(controller.scenario(), {.step = controller.debugger().step().kind}));
    });
    return onSelection;
}

} // namespace tickscope::ui
