#pragma once

#include <QStringList>

namespace tickscope::ui {

class MainWindow;

void chooseFileToOpen(MainWindow& window);

/// The newest first.
QStringList recentFiles(const MainWindow& window);
/// A source that is no file, such as an example, is left out.
void rememberFile(MainWindow& window, const QString& source);

} // namespace tickscope::ui
