#pragma once

#include "core/journal/journal.h"

#include <string>

namespace tickscope {

/// The step as a trace spells it, without indentation; steps that traces leave out read alike.
/// A lookup's answer comes only when it ends, so a view of a call still open asks for none.
void appendStepText(std::string& text, const Journal& journal, const Step& step, bool withAnswer = true);

inline std::string stepText(const Journal& journal, const Step& step, bool withAnswer = true) {
    std::string text;
    appendStepText(text, journal, step, withAnswer);
    return text;
}

} // namespace tickscope
