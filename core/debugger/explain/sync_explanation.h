#pragma once

#include "core/debugger/explain/explanation.h"

// Both are empty unless the cursor's step is one of sync.
namespace tickscope::explain {

std::optional<std::string> syncSentenceAt(const Debugger& debugger);
std::optional<RuleText> syncRuleAt(const Debugger& debugger);

} // namespace tickscope::explain
