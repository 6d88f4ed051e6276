#pragma once

#include "core/debugger/diff.h"

// A comparison as a scenario's report keeps it.
namespace tickscope::ui {

/// For ReportSetup::against. Empty for another file, which a scenario cannot refer to.
std::string keptNameOf(const Variation& variation);

/// Nothing if its report names none, or only what the scenario has itself.
std::optional<Variation> keptVariationOf(const Scenario& scenario);

/// What the scenario itself has in place of that variation: it leads from the varied scenario back to this one.
Variation ownChoiceFor(const Scenario& scenario, const Variation& variation);

} // namespace tickscope::ui
