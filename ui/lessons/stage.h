#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

#include <map>

class QHBoxLayout;

namespace tickscope::ui {

class Banner;
class Legend;
class RunView;
class SceneView;
class StopCard;

/// A stop: its card, and its run or two. It has no timeline and no list of findings, which
/// would tell what is to come.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(LessonPlayer& player, int cardWidth, int largestType);

    StopCard& card() const { return *m_card; }
    SceneView& scene() const { return *m_scene; }
    void toggleLegend();
    /// Returns whether it was open.
    bool closeLegend();
    /// Binds the keys that go through a lesson, for while `owner` or a part of it has the focus.
    void addKeys(QWidget& owner);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStop();
    void addOffScriptBanner();
    void placeCamera();
    /// By a stop, or with only one stop by a step.
    void goOn(Direction direction);
    bool mayLeaveScript();
    void takeStep(Stride stride, Direction direction);
    /// On the selected block, as a player.
    void act(ActionKind kind);

    LessonPlayer& m_player;
    StopCard* m_card;
    RunView* m_run;
    /// Null until a stop has a second version.
    RunView* m_otherRun = nullptr;
    SceneView* m_scene;
    QWidget* m_phases;
    Banner* m_problems;
    QHBoxLayout* m_row;
    Legend* m_legend = nullptr;
    CameraPose m_placedCamera;
};

/// A stop's camera is meant for a view of 3:2 or wider. In a narrower one it stands so many times as far away.
double stepBackFor(QSize view);

/// Calls `run` for these keys, several apart by "; ", while `owner` or a part of it has the focus.
void bindKeys(QWidget& owner, const QString& keys, const std::function<void()>& run);

} // namespace tickscope::ui
