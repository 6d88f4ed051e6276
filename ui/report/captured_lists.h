#pragma once

#include "core/scenario/report/report_setup.h"
#include "ui/models/row_model.h"

// The window's lists at one moment, as plain values that are short enough for a page.
namespace tickscope::ui {

struct CapturedList {
    QString title;
    /// How many entries there are.
    QString caption;
    /// Where rows are left out, a muted one says how many.
    std::vector<Row> rows;
    /// A change by the step that has no row, such as what it took out of the list.
    QString removal;
    /// For a table of its rows, apart by "|". Empty for the usual ones.
    QString heads;
    /// Nothing for a list that is no panel of a report.
    std::optional<ReportPanel> panel;
};

/// A longer list is cut down to the rows around what matters in it.
CapturedList capturedList(const QString& title, const RowModel& model, int maxRows);

CapturedList capturedStack(const Debugger& debugger);

QString panelTitle(ReportPanel panel);

/// The view and the stack, with the lists of the TEs, or else those of the copies and the packets.
ReportPanels usualPanels(const Scenario& scenario, bool isAboutSync);

/// Those of the panels that are lists, but for the stack. Entities and scheduled ticks only where there are any.
std::vector<CapturedList> capturedLists(Controller& controller, const ReportPanels& panels, int maxRows);

/// Where the players' copies differ from the server's, the latest packets, and a client's undo list.
std::vector<CapturedList> capturedSyncLists(Controller& controller, int maxRows);

} // namespace tickscope::ui
