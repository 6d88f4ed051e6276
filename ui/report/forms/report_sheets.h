#pragma once

#include "ui/report/forms/account.h"
#include "ui/report/sheet/pdf_pages.h"

namespace tickscope::ui {

/// The PNG's sheet, with the plan's marks.
Band pictureSheet(const ReportRun& run, const ReportPlan& plan, const Stills& stills);

PdfPages reportPages(const Account& account, const ReportPlan& plan, const Stills& stills);

/// What all the frames of an animation share.
struct Film {
    QString title;
    std::size_t frameCount = 0;
    QString thinning;
};

Band frameSheet(const Film& film, std::size_t index, const Capture& capture);
/// One for each capture, all laid out alike, so that nothing jumps from one to the next.
std::vector<Band> frameSheets(const Film& film, const std::vector<Capture>& captures);

} // namespace tickscope::ui
