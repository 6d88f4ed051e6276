#pragma once

#include "ui/report/forms/report_plan.h"

#include <QWidget>

class QCheckBox;

namespace tickscope::ui {

/// A tick box for each panel that a report of the scenario can have.
class PanelChoices : public QWidget {
    Q_OBJECT

public:
    PanelChoices(const Scenario& scenario, std::optional<ReportPanels> chosen, QWidget* parent = nullptr);

    /// Nothing until the user has changed one.
    const std::optional<ReportPanels>& chosen() const { return m_chosen; }
    /// Ticks those that a report has, and greys out those that its form leaves no choice about.
    void showFor(ReportForm form, const ReportPanels& panels);

signals:
    void changed();

private:
    std::map<ReportPanel, QCheckBox*> m_boxes;
    std::optional<ReportPanels> m_chosen;
    /// As last shown, for the first change to start from.
    ReportPanels m_shown;
};

} // namespace tickscope::ui
