#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// One plain sentence on what the cursor's step does and why, naming the version where that matters.
/// TEs appear as `#N`, and entities as `@N`. It tells nothing that happens only after the cursor.
std::string sentenceAt(const Debugger& debugger);

/// One way in which a draw could go.
struct DrawOutcome {
    std::string text;
    /// A luck that gives it.
    double luck = 0;
    bool taken = false;
};

/// Empty unless the cursor's step is a draw.
std::vector<DrawOutcome> drawOutcomesAt(const Debugger& debugger);

/// The running function as short pseudo-code, for the chosen version.
struct RuleText {
    struct Line {
        int indent = 0;
        std::string text;
        /// The line is not the same in every version.
        bool versionSpecific = false;
    };

    std::string title;
    std::vector<Line> lines;
    /// The line that takes the cursor's step.
    std::size_t current = 0;
};

/// The function that takes the cursor's step: its parent in the call tree, or the tick itself. A call that takes no
/// step of its own cannot be stepped into, so where there is something to learn from it (a furnace that only counts, a
/// deaf piston) this gives that call's own function, with the deciding line lit.
RuleText ruleAt(const Debugger& debugger);

} // namespace tickscope
