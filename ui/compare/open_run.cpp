#include "ui/compare/open_run.h"

#include "ui/compare/compare_view.h"
#include "ui/main_window.h"
#include "ui/report/kept_comparison.h"

namespace tickscope::ui {

std::optional<OpenRun> comparedRunOf(const MainWindow& window) {
    auto* view = window.findChild<CompareView*>();
    if (view == nullptr) {
        return std::nullopt;
    }
    Comparison& comparison = view->comparison();
    const Variation& variation = comparison.variation();
    if (!comparison.refusal().isEmpty() || variation == ownChoiceFor(window.controller().scenario(), variation)) {
        return std::nullopt;
    }
    const Controller& other = comparison.controller(RunSide::Other);
    return OpenRun{variation, other.debugger().place(), other.selection()};
}

} // namespace tickscope::ui
