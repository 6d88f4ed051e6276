#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/image_file.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace tickscope::ui {
namespace {

void saveScreenshot(MainWindow& window) {
    const QImage picture = window.picture();
    QFileDialog dialog(&window, MainWindow::tr("Save screenshot"), "tickscope.png", MainWindow::tr("Pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().first();
    try {
        savePng(picture, path);
        window.scene().notify(MainWindow::tr("Saved %1").arg(QFileInfo(path).fileName()));
    } catch (const InputError& error) {
        window.showError(qText(error.what()));
    }
}

void copyScreenshot(MainWindow& window) {
    QGuiApplication::clipboard()->setImage(window.picture());
    window.scene().notify(MainWindow::tr("Copied a picture of the window"));
}

} // namespace

void addScreenshots(MainWindow& window) {
    window.addCommand({Menu::File, MainWindow::tr("Save scree&nshot…"), "F12", "camera"},
                      [&window] { saveScreenshot(window); });
    window.addCommand({Menu::File, MainWindow::tr("&Copy screenshot"), "Ctrl+Shift+C"},
                      [&window] { copyScreenshot(window); });
}

} // namespace tickscope::ui
