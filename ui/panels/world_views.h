#pragma once

#include "ui/controller.h"
#include "ui/viewport/scene_content.h"

#include <QWidget>

class QButtonGroup;

namespace tickscope::ui {

class Viewport;

/// The 3D view at the cursor. With a client it shows the server, the client, or both side by side with one camera.
class WorldViews : public QWidget {
    Q_OBJECT

public:
    /// Where there is no room for both, that shows the side that takes the step.
    enum class Mode : std::uint8_t { Server, Client, Both };

    WorldViews(Controller& controller, QWidget* parent);

    /// It shows the server, unless only the client shows. The other view takes its options, and clicks through it.
    Viewport& mainView() const { return *m_main; }
    /// Null until the client first shows beside the server.
    Viewport* secondView() const { return m_second; }
    bool showsBoth() const;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// See SceneContent::path.
    void setPath(std::vector<ScenePathPoint> path);
    void setCoveredFoot(int height);

signals:
    void modeChanged();
    void secondViewMade(tickscope::ui::Viewport& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Heading;

    QWidget* createBar();
    void makeSecondView();
    void refresh();

    Controller& m_controller;
    std::vector<ScenePathPoint> m_path;
    Viewport* m_main;
    Viewport* m_second = nullptr;
    std::array<Heading*, 2> m_headings;
    QWidget* m_bar = nullptr;
    QButtonGroup* m_modes;
    Mode m_mode = Mode::Both;
};

} // namespace tickscope::ui
