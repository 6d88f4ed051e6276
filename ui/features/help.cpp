#include "ui/features/features.h"
#include "ui/features/manual_window.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace tickscope::ui {
namespace {

QString tableRow(const QString& what, const QString& keys) {
    return "<tr><td>" + what.toHtmlEscaped() + "</td><td align=right><b>" + keys.toHtmlEscaped() + "</b></td></tr>";
}

QString section(const QString& heading, const QString& rows) {
    return rows.isEmpty() ? rows : "<h3>" + heading + "</h3><table width=100% cellpadding=2>" + rows + "</table>";
}

QString keyRows(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            rows += keyRows(*action->menu());
        } else if (action->isVisible() && !action->shortcut().isEmpty()) {
            rows +=
                tableRow(action->text().remove('&').remove("…"),
                         QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText).replace(';', ','));
        }
    }
    return rows;
}

/// Read from the menus, so it cannot fall behind them.
void showKeys(MainWindow& window) {
    QStringList sections;
    for (const QAction* menu : window.menuBar()->actions()) {
        sections.append(section(menu->iconText(), keyRows(*menu->menu())));
    }
    sections.append(section("3D view", tableRow("Orbit", "Drag, W A S D") + tableRow("Pan", "Right drag, Shift+drag") +
                                           tableRow("Zoom", "Wheel, + −") + tableRow("Select", "Click") +
                                           tableRow("Frame a block", "Double click")));
    const auto length = [](const QString& text) { return text.count("<tr>") + 2 * text.count("<h3>"); };
    std::ranges::stable_sort(sections, std::greater(), length);
    QStringList columns(3, QString());
    for (const QString& text : sections) {
        *std::ranges::min_element(columns, {}, length) += text;
    }

    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(MainWindow::tr("Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QTextBrowser;
    page->setFrameShape(QFrame::NoFrame);
    page->setAccessibleName(dialog->windowTitle());
    page->setHtml("<table width=100% cellpadding=14><tr><td width=33%>" + columns.join("</td><td width=33%>") +
                  "</td></tr></table>");
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(page);
    resizeWithinScreen(*dialog, {1040, 660});
    dialog->show();
}

void showAbout(MainWindow& window) {
    QMessageBox::about(
        &window, MainWindow::tr("About Tickscope"),
        MainWindow::tr("<h3>Tickscope %1</h3>"
                       "<p>A time-travelling debugger for the tile entities of Minecraft b1.7.3 to 1.2.5.</p>"
                       "<p>It follows Jan and Spheres' <i>Investigation of TE mechanics</i>, and traces "
                       "recorded from the game. It holds none of the game's code or art, and is not "
                       "affiliated with Mojang.</p><p>Built with Qt %2.</p>")
            .arg(QApplication::applicationVersion(), qVersion()));
}

} // namespace

void addHelp(MainWindow& window) {
    window.addCommand({.menu = Menu::Help,
                       .text = MainWindow::tr("&Manual"),
                       .keys = "Ctrl+F1",
                       .icon = "lesson",
                       .worksOnPages = true},
                      [&window] { showManual(window, "README.md"); });
    window.addCommand({.menu = Menu::Help,
                       .text = MainWindow::tr("&Glossary"),
                       .keys = "Z, G",
                       .icon = "question",
                       .worksOnPages = true},
                      [&window] { showManual(window, "glossary.md"); });
    window.addCommand({.menu = Menu::Help, .text = MainWindow::tr("&Keys"), .keys = "F1", .worksOnPages = true},
                      [&window] { showKeys(window); });
    window.addCommand({.menu = Menu::Help,
                       .text = MainWindow::tr("&About Tickscope"),
                       .keys = "Shift+F1",
                       .icon = "info",
                       .worksOnPages = true},
                      [&window] { showAbout(window); });
}

void addFirstHint(MainWindow& window) {
    constexpr auto dismissedKey = "help/hintDismissed";
    if (window.setting(dismissedKey).toBool()) {
        return;
    }
    auto* hint = new Banner(Banner::Tone::Info);
    hint->addDismissButton();
    window.scene().addBanner(hint);
    window.controller().watch(hint, Changed::Document, [hint] { hint->setMessage({}); });
    hint->setMessage(MainWindow::tr("Click Into or press → to take a step, and watch the lists below. ← goes back."));
    QObject::connect(hint, &Banner::dismissed, &window, [&window] { window.setSetting(dismissedKey, true); });
}

} // namespace tickscope::ui
