#pragma once

#include <QString>

namespace tickscope::ui {

class MainWindow;

/// How far the user has got in the course. It lives in the window's settings.
class CourseProgress {
public:
    struct Place {
        QString source;
        std::size_t stop = 0;
    };

    explicit CourseProgress(MainWindow& window) : m_window(window) {}

    /// A lesson that is not of the course is passed over.
    void reach(const Place& place, bool isLastStop);
    bool hasBegun() const;
    bool isFinished(const QString& source) const;
    /// Where the user left off, or the start of the next lesson that is not finished.
    Place next() const;

private:
    MainWindow& m_window;
};

} // namespace tickscope::ui
