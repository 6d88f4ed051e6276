#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/main_window.h"

#include <QAction>

namespace tickscope::ui {

void addUndo(MainWindow& window) {
    Controller& controller = window.controller();
    QAction* undo = window.addCommand({Menu::Edit, MainWindow::tr("&Undo"), "Ctrl+Z"}, [&] { controller.undo(); });
    QAction* redo =
        window.addCommand({Menu::Edit, MainWindow::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y"}, [&] { controller.redo(); });
    controller.watch(&window, Changed::Status, [&edits = controller.edits(), undo, redo] {
        undo->setEnabled(edits.canUndo());
        undo->setText(MainWindow::tr("&Undo %1").arg(withoutMnemonics(edits.undoText())).trimmed());
        redo->setEnabled(edits.canRedo());
        redo->setText(MainWindow::tr("&Redo %1").arg(withoutMnemonics(edits.redoText())).trimmed());
    });
}

} // namespace tickscope::ui
