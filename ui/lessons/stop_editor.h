#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QAbstractButton;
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
    /// `view` is where the camera is taken from.
    StopEditor(LessonPlayer& player, const Viewport& view);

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
    /// Also has the player go to `index` of the changed lesson.
    void rebuild(std::size_t index, const std::function<void(std::vector<LessonStop>&)>& change);
    void moveStop(Stride stride, Direction direction);
    void chooseVersion(GameVersion version);
    void removeStop();
    void highlightSelection();
    void readQuestion();

    LessonPlayer& m_player;
    const Viewport& m_view;
    QFormLayout* m_form;
    QLineEdit* m_lessonTitle = nullptr;
    QLineEdit* m_credit = nullptr;
    QLabel* m_count = nullptr;
    QAbstractButton* m_remove = nullptr;
    QLineEdit* m_title = nullptr;
    QPlainTextEdit* m_text = nullptr;
    QLabel* m_step = nullptr;
    QComboBox* m_version = nullptr;
    QMenu* m_panels = nullptr;
    QLineEdit* m_label = nullptr;
    QLineEdit* m_ask = nullptr;
    QPlainTextEdit* m_choices = nullptr;
    QSpinBox* m_answer = nullptr;
    bool m_filling = false;
};

} // namespace tickscope::ui
