#pragma once

#include "core/debugger/explain/step_pattern.h"

namespace tickscope::explain {

struct RuleLine {
    /// Two leading spaces make one level of indentation. It may have blanks; see fillBlanks.
    std::string_view text;
    /// The steps that this line takes, if any. The first line that matches is lit.
    StepPattern takes{};
    /// The versions or blocks that have this line, if not all do.
    StepPattern only{};
    /// A blank in it is filled differently from version to version.
    bool hasVersionBlank = false;
};

/// One function of the game as pseudo-code. In each table the first rule that matches wins.
struct Rule {
    /// The steps that run this function.
    StepPattern function;
    std::string_view title;
    std::initializer_list<RuleLine> lines;
};

using Rules = std::initializer_list<Rule>;

/// The tick, its phases, the actions and the chunk's setters.
Rules tickRules();
Rules teInterfaceRules();
Rules containerRules();
Rules pistonRules();
Rules redstoneRules();
/// Attached blocks, terrain, and the hooks that are not simulated.
Rules otherBlockRules();

} // namespace tickscope::explain
