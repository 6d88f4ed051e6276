#pragma once

#include <memory>

namespace tickscope {

struct ReportSetup;

/// A scenario's ReportSetup, as a value. Nearly every file knows Scenario, and few need to know what is in this.
class KeptReport {
public:
    KeptReport() = default;
    explicit KeptReport(ReportSetup setup);

    const ReportSetup& operator*() const;
    const ReportSetup* operator->() const { return &**this; }

    friend bool operator==(const KeptReport& left, const KeptReport& right);

private:
    /// Null for the defaults.
    std::shared_ptr<const ReportSetup> m_setup;
};

} // namespace tickscope
