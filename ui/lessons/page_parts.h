#pragma once

#include <QString>

class QAction;
class QPushButton;
class QToolButton;

// The buttons that the welcome page and the lesson page share.
namespace tickscope::ui {

/// `primary` fills it with the accent colour.
QPushButton* largeButton(const QString& text, bool primary);

/// A flat button for a command, with a short label beside its icon.
QToolButton* barButton(QAction* action, const QString& label);

} // namespace tickscope::ui
