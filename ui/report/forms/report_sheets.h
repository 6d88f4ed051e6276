#pragma once

#include "ui/report/forms/account.h"
#include "ui/report/forms/sequence.h"
#include "ui/report/sheet/pdf_pages.h"

namespace tickscope::ui {

/// The PNG's sheet, with the plan's marks.
Band pictureSheet(const Headline& headline, const ReportPlan& plan, const Stills& stills);

PdfPages reportPages(const Account& account, const ReportPlan& plan, const Stills& stills);

/// What all the frames of an animation share.
struct Film {
    Headline headline;
    Sequence sequence;
    /// For frames of two runs.
    std::array<QString, 2> labels;
};

Film filmOf(ReportRun& run, const ReportPlan& plan, Sequence sequence);

Band frameSheet(const Film& film, std::size_t index, const Stills& frame);
/// One for each frame, all laid out alike, so that nothing jumps from one to the next.
std::vector<Band> frameSheets(const Film& film, const std::vector<Stills>& stills);

} // namespace tickscope::ui
