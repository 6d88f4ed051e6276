#pragma once

#include "ui/compare/comparison.h"
#include "ui/widgets/panel.h"

class QSplitter;

namespace tickscope::ui {

class SceneView;

/// One side of a comparison: its name and place, its scene beside its steps, and its lists.
class RunColumn : public Panel {
    Q_OBJECT

public:
    /// It adopts the scene.
    RunColumn(Comparison& comparison, RunSide side, SceneView* scene);

    void setListsVisible(bool visible);

private:
    void addStepButtons();
    void refresh();

    Comparison& m_comparison;
    RunSide m_side;
    QLabel* m_name;
    QLabel* m_waiting;
    QLabel* m_refusal;
    QWidget* m_run;
    QSplitter* m_lists;
    QWidget* m_worldLists;
    bool m_needsWorldLists = false;
};

} // namespace tickscope::ui
