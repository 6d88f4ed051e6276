#pragma once

#include "core/journal/step_kind.h"

namespace tickscope {

/// A part of a rule, which the rule names as it gets there. It is a constant that lies beside the rule, and is known
/// by its address. The rule pane lights its line, and the sentence gives it as the cause.
/// A step needs none where its kind alone tells the line.
struct Reason {
    /// Its line of pseudo-code. One that spans several lines has none, and those lines name it.
    std::string_view code;
    /// The sentence for the step that it takes, or for a call that comes to nothing there. It may have blanks.
    std::string_view says;
    /// The kind of step that `says` is about.
    StepKind kind = StepKind::SetBlock;
};

inline constexpr Reason noReason;

} // namespace tickscope
