#pragma once

#include "ui/compare/comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace tickscope::ui {

class RunColumn;
class SceneView;
class VersionPanel;

/// Two runs side by side, below a bar that picks the second one and tells where they part.
class CompareView : public QWidget {
    Q_OBJECT

public:
    /// The commands that the bar has buttons for.
    struct Actions {
        QAction* withFile = nullptr;
        QAction* firstStep = nullptr;
        QAction* firstOutcome = nullptr;
        QAction* allVersions = nullptr;
        QAction* compare = nullptr;
    };

    /// It adopts the window's own scene as the left one; take that back before this is destroyed.
    CompareView(Controller& controller, SceneView& scene, Variation variation, const Actions& actions);

    ~CompareView() override;

    Comparison& comparison() { return m_comparison; }
    /// The table takes the place of the lists.
    void setVersionsVisible(bool visible);
    void chooseVariation();

private:
    QWidget* createBar();
    void listVariations();
    void showFindings();

    Comparison m_comparison;
    Actions m_actions;
    std::array<RunColumn*, 2> m_columns{};
    VersionPanel* m_versions;
    QComboBox* m_choice;
    QLabel* m_stepNote;
    QLabel* m_outcomeNote;
    std::vector<Variation> m_variations;
};

} // namespace tickscope::ui
