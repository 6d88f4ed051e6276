#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QSpinBox;

namespace tickscope::ui {

class Viewport;

/// A form for the player's current stop. Each change shows on the stage at once.
class StopEditor : public QWidget {
    Q_OBJECT

public:
    /// `view` is where the camera is taken from. `stops` goes between the lesson's rows and the stop's.
    StopEditor(LessonPlayer& player, const Viewport& view, QWidget* stops);

signals:
    void edited();
    void refused(const QString& why);

private:
    void addLessonRows();
    void addStopRows();
    void addViewRows();
    void addQuestionRows();
    QLineEdit* addLine(const QString& label, const QString& name, const std::function<void(const std::string&)>& apply);
    QPlainTextEdit* addBox(const QString& label, const QString& name, int height, const std::function<void()>& apply);
    void fill();

    void editLesson(const std::function<void(Lesson&)>& change);
    void editStop(const std::function<void(LessonStop&)>& change);
    /// Also has the player go to the changed stop.
    void replaceStop(const LessonStop& stop);
    void moveStop(Stride stride, Direction direction);
    void addRunRows();
    /// In a job, as the changed run must reach the stop's step.
    void changeRun(const std::function<void(LessonStop&)>& change);
    void highlightSelection();
    void readQuestion();

    LessonPlayer& m_player;
    const Viewport& m_view;
    QFormLayout* m_form;
    QLineEdit* m_lessonTitle = nullptr;
    QLineEdit* m_credit = nullptr;
    QLineEdit* m_title = nullptr;
    QPlainTextEdit* m_text = nullptr;
    QPlainTextEdit* m_notes = nullptr;
    QLabel* m_step = nullptr;
    QComboBox* m_version = nullptr;
    QComboBox* m_beside = nullptr;
    QMenu* m_panels = nullptr;
    QLineEdit* m_label = nullptr;
    QLineEdit* m_ask = nullptr;
    QPlainTextEdit* m_choices = nullptr;
    QSpinBox* m_answer = nullptr;
    bool m_filling = false;
};

} // namespace tickscope::ui
