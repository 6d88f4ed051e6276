#pragma once

#include "ui/report/forms/report_plan.h"

namespace tickscope::ui {

/// For the button: a picture and a text are copied as such, and the other forms as a file.
QString copyLabel(ReportForm form);

/// Returns a sentence on what to do next. A copied file lasts until the program ends.
/// Throws InputError if that file cannot be written.
QString copyReport(const QByteArray& bytes, ReportForm form, bool carriesScenario);

/// "report.png"
QString reportFileName(ReportForm form);

} // namespace tickscope::ui
