#pragma once

#include "ui/lessons/player.h"

#include <QBoxLayout>
#include <QWidget>

class QLabel;

namespace tickscope::ui {

class Panel;
class SceneView;

/// One run at a stop: the 3D view with the stop's highlights, and only the panels that the stop names.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView(LessonPlayer& player, Controller& controller);

    SceneView& scene() const { return *m_scene; }
    void showStop();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Two versions share the stage, so each has its name on top, and all its panels below it.
    bool isHalf() const { return m_player.stop().beside.has_value(); }
    void fitPanels();

    LessonPlayer& m_player;
    Controller& m_controller;
    QLabel* m_version;
    SceneView* m_scene;
    QWidget* m_beside;
    QWidget* m_below;
    std::map<LessonPanel, Panel*> m_panels;
};

/// The gaps between its parts show as lines.
template <typename Layout>
Layout* ruledLayout(QWidget* owner = nullptr) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    return layout;
}

} // namespace tickscope::ui
