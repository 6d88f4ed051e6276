#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace tickscope::ui {

class MainWindow;
class Stage;
class StopList;

/// The window's commands that the page has buttons for.
struct LessonCommands {
    QAction* welcome = nullptr;
    QAction* explore = nullptr;
    QAction* present = nullptr;
    QAction* edit = nullptr;
    QAction* save = nullptr;
    QAction* exportIt = nullptr;
};

/// A lesson in the window: the stage under a bar of buttons, and while it is edited a form in place of the card.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(MainWindow& window, const LessonCommands& commands, Lesson lesson);
    ~LessonPage() override;

    LessonPlayer& player() { return m_player; }
    Stage& stage() const { return *m_stage; }
    StopList& stops() const { return *m_stops; }

    /// `source` is a path or `lesson:NAME`; empty for one that has never been saved.
    void open(Lesson lesson, const QString& source);
    void setEditing(bool editing);
    /// Says in the bar whether the lesson is saved, and where.
    void showSaving(const QString& source, bool isModified);
    void exportIt();

signals:
    void edited();

private:
    QWidget* createBar(const LessonCommands& commands);
    QWidget* createFooter();
    void showStop();
    void goOn();
    QString askForFile(const QString& title, const QStringList& filters);

    MainWindow& m_window;
    LessonPlayer m_player;
    Stage* m_stage;
    StopList* m_stops;
    QScrollArea* m_editor;
    QLabel* m_title;
    QLabel* m_saving;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
    QAction* m_welcome;
    QString m_source;
    /// The course's next lesson, if there is one.
    QString m_following;
};

} // namespace tickscope::ui
