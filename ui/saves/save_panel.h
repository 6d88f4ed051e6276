#pragma once

#include "ui/saves/save_list_model.h"
#include "ui/widgets/panel.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabBar;

namespace tickscope::ui {

/// Lists the findings, TEs, entities or warnings of a whole dimension, or what an inquiry has found. A click on one
/// goes there.
class SavePanel : public Panel {
    Q_OBJECT

public:
    /// Each of the actions gets a button below the list.
    SavePanel(Controller& controller, SaveSession& session, const QList<QAction*>& actions, QWidget* parent = nullptr);

    void showListing(SaveListing listing);
    void focusSearch();
    /// Makes way for another question than a search.
    void clearSearch();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createTop();
    void connectSearch();
    void showSurvey();
    void showRows();

    SaveSession& m_session;
    SaveListModel* m_model;
    QLineEdit* m_search;
    QTabBar* m_tabs;
    QWidget* m_answerBar;
    QLabel* m_heading;
    QPlainTextEdit* m_story;
};

} // namespace tickscope::ui
