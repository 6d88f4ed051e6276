#pragma once

#include <QString>

class QWidget;

namespace tickscope::ui {

/// Shows a page of the built-in manual, such as "glossary.md#tick", in a window of its own.
void showManual(QWidget& window, const QString& page);

} // namespace tickscope::ui
