#include "core/scenario/report/kept_report.h"

#include "core/scenario/report/report_setup.h"

namespace tickscope {

KeptReport::KeptReport(ReportSetup setup) : m_setup(std::make_shared<const ReportSetup>(std::move(setup))) {}

const ReportSetup& KeptReport::operator*() const {
    static const ReportSetup defaults;
    return m_setup ? *m_setup : defaults;
}

bool operator==(const KeptReport& left, const KeptReport& right) {
    return *left == *right;
}

} // namespace tickscope
