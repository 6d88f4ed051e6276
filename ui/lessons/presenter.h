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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setBlank(bool blank);

    Stage* m_stage;
    QGraphicsView* m_view;
    QGraphicsProxyWidget* m_slide = nullptr;
};

} // namespace tickscope::ui
