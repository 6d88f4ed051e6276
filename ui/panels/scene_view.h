#pragma once

#include "ui/controller.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tickscope::ui {

class Banner;
class BannerStack;
class SentenceView;
class Viewport;
class WorldViews;

/// The middle of the window: the scenario's title, the 3D view, banners, and the step's sentence.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(Controller& controller, QWidget* parent = nullptr);

    WorldViews& views() const { return *m_views; }
    Viewport& viewport() const { return *m_viewport; }
    SentenceView& sentence() const { return *m_sentence; }
    /// The scenario's own, else the name of its file.
    QString title() const;

    /// Over the foot of the 3D view.
    void addBanner(QWidget* banner);
    /// Shows a message for a few seconds.
    void notify(const QString& message);
    void setDescriptionVisible(bool visible);
    void setHeadingVisible(bool visible);
    /// Off for a tool that gives clicks on blocks a meaning of its own.
    void setClicksSelect(bool select) { m_clicksSelect = select; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createHeading();
    void addProgressBanner();
    void connectPicking();
    void showScenario();
    void showStop();
    void placeCamera();

    Controller& m_controller;
    WorldViews* m_views;
    Viewport* m_viewport;
    BannerStack* m_banners;
    SentenceView* m_sentence;
    QLabel* m_title;
    QLabel* m_credit;
    QLabel* m_description;
    Banner* m_stop;
    Banner* m_notice;
    QTimer m_noticeTimer;
    bool m_descriptionVisible = true;
    bool m_clicksSelect = true;
};

} // namespace tickscope::ui
