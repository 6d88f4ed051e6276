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

    ~LessonPlayer() override { emit ending(); }

    Controller& controller() { return m_controller; }
    /// That of the stop's second version. It follows the first one's cursor.
    Controller& besideController() { return m_beside; }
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

    /// The run has been stepped or edited since the stop was reached.
    bool isOffScript() const;

    Shot shot() const { return shotOf(stop()); }

signals:
    /// It is about to be destroyed.
    void ending();
    void arrived();
    /// Also on arriving.
    void changed();

private:
    void followBeside();

    Lesson m_lesson;
    Controller m_controller{Scenario{}};
    LessonRun m_openRun;
    Controller m_beside{Scenario{}};
    LessonRun m_openBeside;
    /// Empty on the way to a stop.
    std::optional<Moment> m_arrival;
    std::size_t m_index = 0;
    std::optional<std::size_t> m_prediction;
    QStringList m_problems;
};

} // namespace tickscope::ui
