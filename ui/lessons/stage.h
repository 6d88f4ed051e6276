#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

#include <map>

namespace tickscope::ui {

class Banner;
class Legend;
class Panel;
class SceneView;
class StopCard;

/// A stop: its card, the 3D view, and only the panels that it names. It has no timeline and no list of findings, which
/// would tell what is to come.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(LessonPlayer& player, int cardWidth, int largestType);

    StopCard& card() const { return *m_card; }
    SceneView& scene() const { return *m_scene; }
    void toggleLegend();
    /// Binds the keys that go through a lesson, for while `owner` or a part of it has the focus.
    void addKeys(QWidget& owner);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStop();
    void showPanels();
    void placeCamera();
    void takeStep(Direction direction);

    LessonPlayer& m_player;
    StopCard* m_card;
    SceneView* m_scene;
    Banner* m_problems;
    QWidget* m_beside;
    QWidget* m_below;
    Legend* m_legend = nullptr;
    CameraPose m_placedCamera;
    std::map<LessonPanel, Panel*> m_panels;
};

/// A stop's camera is meant for a view of 3:2 or wider. In a narrower one it stands so many times as far away.
double stepBackFor(QSize view);

/// Calls `run` for these keys, several apart by "; ", while `owner` or a part of it has the focus.
void bindKeys(QWidget& owner, const QString& keys, const std::function<void()>& run);

} // namespace tickscope::ui
