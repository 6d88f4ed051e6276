#pragma once

#include "ui/widgets/panel.h"

class QLineEdit;
class QTabBar;

namespace tickscope::ui {

class Controller;
class SaveSession;

/// Lists the findings, TEs, entities or warnings of a whole dimension. A click on one goes there.
class SavePanel : public Panel {
    Q_OBJECT

public:
    enum class Listing : std::uint8_t { Findings, Tes, Entities, Warnings };

    SavePanel(Controller& controller, SaveSession& session, QWidget* parent = nullptr);

    void showListing(Listing listing);
    /// Of the TEs.
    void focusSearch();

private:
    QTabBar* m_tabs;
    QLineEdit* m_search;
};

} // namespace tickscope::ui
