#pragma once

#include "core/debugger/explain/step_pattern.h"

namespace tickscope::explain {

/// The words for the steps that a pattern picks out. In each table the first phrase that matches wins.
struct Phrase {
    StepPattern pattern;
    /// With blanks such as `{te}` and `{pos}`; see fillBlanks.
    std::string_view text;
};

using Phrases = std::initializer_list<Phrase>;

/// The tick, its phases, the scenario's actions and crashes.
Phrases tickPhrases();
/// The calls of the TE interface.
Phrases teCallPhrases();
/// What the chunk's lookup sees in its map, for the blank `{found}`.
Phrases mapPhrases();
/// What happens to a TE, to the lists and to the chunk map.
Phrases teEffectPhrases();
Phrases teTickPhrases();
/// Cells being set, marked and dropped, and ticks being scheduled.
Phrases cellPhrases();
/// The blocks' hooks.
Phrases hookPhrases();

/// The first matching phrase with its blanks filled; empty if none matches.
std::string phraseFor(Phrases phrases, const StepScene& scene);

/// Replaces each `{name}` with that fact about the step. `{^name}` is the same fact about its caller, and `{<name}`
/// about the step that the caller took before.
std::string fillBlanks(std::string_view text, const StepScene& scene);

} // namespace tickscope::explain
