#pragma once

#include "core/scenario/json_document.h"
#include "core/scenario/report/report_setup.h"

namespace tickscope {

ReportSetup readReportSetup(JsonValue value);
std::string reportSetupJson(const ReportSetup& setup);

} // namespace tickscope
