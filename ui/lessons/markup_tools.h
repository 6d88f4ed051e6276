#pragma once

class QPlainTextEdit;
class QWidget;

namespace tickscope::ui {

/// A row of buttons that put a lesson's markup around the text that is selected in `text`.
QWidget* makeMarkupTools(QPlainTextEdit& text);

} // namespace tickscope::ui
