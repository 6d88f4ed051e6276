#pragma once

#include "core/lesson/lesson.h"

#include <QString>

class QWidget;

namespace tickscope::ui {

class Controller;
class Panel;

/// The window's own panel, with no filter and no way to change the scenario.
Panel* makeLessonPanel(LessonPanel which, Controller& controller);

/// Keeps the keys with the lesson, whatever in `widget` was clicked last.
void refuseFocus(QWidget& widget);

/// Stands in for the step's sentence at a question, as that often says what a call is about to do.
QString pausedSentence();

} // namespace tickscope::ui
