#pragma once

#include "core/debugger/diff.h"
#include "ui/report/capture.h"
#include "ui/report/sheet/marks.h"

namespace tickscope::ui {

enum class ReportForm : std::uint8_t { Png, Markdown, Zip, Pdf, Gif, Html };

inline constexpr std::array<std::string_view, 6> reportSuffixes{"png", "md", "zip", "pdf", "gif", "html"};

/// Whether it goes through a range step by step, rather than showing one moment or two.
constexpr bool isSequence(ReportForm form) {
    return form == ReportForm::Gif || form == ReportForm::Html;
}

/// By the suffix. Throws InputError naming those that there are.
ReportForm reportFormFor(const std::string& path);

/// Whether a player builds and does the same in both runs.
inline bool hasSameSteps(const Variation& against) {
    return !std::holds_alternative<BranchName>(against) && !std::holds_alternative<OtherScenario>(against);
}

inline constexpr double slowestGifSpeed = 0.25;
inline constexpr double fastestGifSpeed = 4;

/// What a report is to show. Its texts are plain, and an empty one stands for the scenario's or the finding's own.
struct ReportPlan {
    /// The step at which the carried scenario opens.
    Place at;
    /// Before or after `at`: the other of two moments, or the other end of a sequence.
    std::optional<Place> to;
    /// Another run to show beside this one, at the matching step. A page takes none.
    std::optional<Variation> against;
    /// Stands for `at` if the fault is in that run. Without it, the step that matches `at` does.
    std::optional<Place> againstAt;
    /// Without a choice, the findings tell.
    std::optional<ReportSide> faulty;

    QString title;
    QString summary;
    QString expected;
    QString actual;

    /// Each form chooses the size, the scale and the rows.
    Shot shot;
    std::vector<Mark> marks;
    bool carriesScenario = true;

    /// A GIF shows more than the key steps.
    bool showsAllSteps = false;
    double speed = 1;
};

/// What the scenario keeps of a report, at the scenario's cursor.
ReportPlan keptPlanOf(const Scenario& scenario);
ReportSetup setupOf(const ReportPlan& plan);

} // namespace tickscope::ui
