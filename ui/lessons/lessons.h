#pragma once

#include <QString>

namespace tickscope {
struct Lesson;
}

namespace tickscope::ui {

class MainWindow;

/// The Lessons menu, the welcome page and the lesson page. Both pages are made when they are first wanted.
void addLessons(MainWindow& window);

void showWelcome(MainWindow& window);
void showLesson(MainWindow& window, Lesson lesson, const QString& source);

} // namespace tickscope::ui
