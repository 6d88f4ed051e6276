#include "ui/report/dialog/panel_choices.h"

#include <QCheckBox>
#include <QGridLayout>

namespace tickscope::ui {

PanelChoices::PanelChoices(const Scenario& scenario, std::optional<ReportPanels> chosen, QWidget* parent)
    : QWidget(parent), m_chosen(std::move(chosen)) {
    setAccessibleName(tr("Panels"));
    ReportPanels offered = usualPanels(scenario, false);
    offered.merge(usualPanels(scenario, !scenario.sync.empty() || scenario.settings.client));
    offered.merge(m_chosen.value_or(ReportPanels{}));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int index = 0; const ReportPanel panel : offered) {
        auto* box = new QCheckBox(panelTitle(panel));
        box->setAccessibleName(tr("Show %1").arg(panelTitle(panel)));
        if (panel == ReportPanel::Entities || panel == ReportPanel::ScheduledTicks) {
            box->setToolTip(tr("Shows where there are any"));
        }
        connect(box, &QCheckBox::clicked, this, [this, panel](bool on) {
            ReportPanels& panels = m_chosen ? *m_chosen : m_chosen.emplace(m_shown);
            if (on) {
                panels.insert(panel);
            } else {
                panels.erase(panel);
            }
            emit changed();
        });
        grid->addWidget(box, index / 2, index % 2);
        m_boxes[panel] = box;
        ++index;
    }
}

void PanelChoices::showFor(ReportForm form, const ReportPanels& panels) {
    // The user may have gone on ticking while that report was being made.
    m_shown = m_chosen.value_or(panels);
    for (const auto& [panel, box] : m_boxes) {
        const bool isAlways = form == ReportForm::Html && panel <= ReportPanel::Stack;
        const bool isNever = form == ReportForm::Markdown && panel == ReportPanel::Scene;
        box->setEnabled(!isAlways && !isNever);
        box->setChecked(isAlways || (!isNever && m_shown.contains(panel)));
    }
}

} // namespace tickscope::ui
