#pragma once

#include "ui/report/forms/sequence.h"

namespace tickscope::ui {

/// GitHub's limit for a file that is no image.
inline constexpr qsizetype maxAttachmentBytes = 25'000'000;

struct ReportFile {
    QByteArray bytes;
    /// Sentences on what had to be left out, and on what may be wrong.
    QStringList omissions;
    /// Sentences on the scenario that it embeds, if it does.
    QStringList carried;
};

/// Of two runs, it is about the one that has the fault.
/// Throws InputError if the plan cannot be met, naming the cause or the limit.
ReportFile makeReport(ReportRun& run, const ReportPlan& plan, ReportForm form);

/// The steps that a GIF or a page sets out to show, and how it takes their pictures.
Sequence sequenceFor(ReportRun& run, const ReportPlan& plan, ReportForm form);
Shot sequenceShot(ReportRun& run, ReportPlan plan, const Sequence& sequence, ReportForm form);

} // namespace tickscope::ui
