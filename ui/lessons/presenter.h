#pragma once

#include "ui/lessons/player.h"

#include <QWidget>

class QGraphicsProxyWidget;
class QGraphicsView;

namespace tickscope::ui {

class Stage;

/// The lesson on the whole screen, magnified for a room and driven by a clicker. It deletes itself when it closes.
class Presenter : public QWidget {
    Q_OBJECT

public:
    /// Opens on the screen that `parent` is on.
    Presenter(LessonPlayer& player, QWidget* parent);

    Stage& stage() const { return *m_stage; }

signals:
    /// The speaker wants the whole debugger, at this step.
    void exploreWanted();
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setBlank(bool blank);
    void addKeys(QWidget& owner, LessonPlayer& player);
    void showNotesOnOtherScreen(LessonPlayer& player);

    Stage* m_stage;
    /// On the slide, for a speaker who has only one screen.
    QWidget* m_notes;
    QGraphicsView* m_view;
    QGraphicsProxyWidget* m_slide = nullptr;
};

} // namespace tickscope::ui
