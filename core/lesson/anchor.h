#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// A step, named by what it does and not by its number, so that it outlasts a release that counts steps differently.
struct Anchor {
    int tick = 0;
    /// Empty for the whole tick.
    std::optional<Phase> phase;
    /// The first words of a step in there, as callText spells it. Empty for the phase or the tick itself.
    std::string call;
    /// Which of the steps that read so.
    int nth = 1;
    /// Its last step in place of its first: a lookup then has its answer.
    bool atEnd = false;

    friend bool operator==(const Anchor&, const Anchor&) = default;
};

/// As a trace spells it. A step of sync has its kind, and then the words that the window lists it with.
std::string callText(const Debugger& debugger, const Step& step, bool withAnswer = true);

/// Whether the step's text begins with these whole words.
bool readsAs(const Debugger& debugger, const Step& step, std::string_view words);

Anchor anchorAtCursor(const Debugger& debugger);

/// Throws InputError if the run has no such step.
void seekAnchor(Debugger& debugger, const Anchor& anchor, const Monitor& monitor = {});

/// Goes to the step of `guide`'s cursor in another version, or to the one that stands in its place there.
void seekAlongside(Debugger& debugger, const Debugger& guide, const Monitor& monitor = {});

} // namespace tickscope
