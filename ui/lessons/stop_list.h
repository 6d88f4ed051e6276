#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QAbstractButton;
class QListWidget;
class QMenu;

namespace tickscope::ui {

class MainWindow;

/// The stops of the lesson that is being edited, with the buttons that add, move and remove them.
class StopList : public QWidget {
    Q_OBJECT

public:
    StopList(MainWindow& window, LessonPlayer& player);

    /// Adds the debugger's step, in its own scenario, after the current stop.
    void addDebuggersStep();

signals:
    void edited();

private:
    QMenu* createScenarioMenu();
    void fill();
    /// Has the player go to `index` of the changed lesson.
    void rebuild(std::size_t index, const std::function<void(std::vector<LessonStop>&)>& change);
    void insert(LessonStop stop);
    void addStopFrom(const std::function<Scenario()>& load);
    void addCopy();
    void move(std::size_t from, std::size_t to);
    void remove();

    MainWindow& m_window;
    LessonPlayer& m_player;
    QListWidget* m_list;
    QAbstractButton* m_up;
    QAbstractButton* m_down;
    QAbstractButton* m_remove;
};

} // namespace tickscope::ui
