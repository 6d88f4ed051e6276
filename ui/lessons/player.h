#pragma once

#include "core/lesson/lesson.h"
#include "ui/controller.h"
#include "ui/report/capture.h"

namespace tickscope::ui {

/// Its highlights, camera and light.
Shot shotOf(const LessonStop& stop);

/// Goes through a lesson on a controller of its own, so the window's scenario stays as it is.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    explicit LessonPlayer(Lesson lesson, QObject* parent = nullptr);

    Controller& controller() { return m_controller; }
    const Lesson& lesson() const { return m_lesson; }
    std::size_t index() const { return m_index; }
    const LessonStop& stop() const { return m_lesson.stops[m_index]; }
    bool atLastStop() const { return m_index + 1 == m_lesson.stops.size(); }
    /// What was predicted for the question that this stop answers.
    std::optional<std::size_t> prediction() const { return m_prediction; }
    /// How the stop disagrees with the engine.
    const QStringList& problems() const { return m_problems; }

    void setLesson(Lesson lesson, std::size_t index = 0);
    void goTo(std::size_t index, std::optional<std::size_t> prediction = {});
    void next();
    void previous();
    /// Answers the stop's question, and goes on to see.
    void choose(std::size_t choice);
    /// Changes the words or the look of the lesson, and leaves the cursor and the camera alone.
    void reword(const std::function<void(Lesson&)>& change);

    Shot shot() const { return shotOf(stop()); }

signals:
    void arrived();
    /// Also on arriving.
    void changed();

private:
    Lesson m_lesson;
    Controller m_controller{Scenario{}};
    LessonRun m_openRun;
    std::size_t m_index = 0;
    std::optional<std::size_t> m_prediction;
    QStringList m_problems;
};

} // namespace tickscope::ui
