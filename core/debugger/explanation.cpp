#include "core/debugger/explanation.h"

#include "core/scenario/step_text.h"

namespace tickscope {

std::string sentenceAt(const Debugger& debugger) {
    return "The game's step: " + stepText(debugger.step(), false) + '.';
}

RuleText ruleAt(const Debugger& debugger) {
    const StepIndex parent = debugger.step().parent;
    return {.title = parent == noStep ? "tick" : std::string(nameOf(debugger.journal()[parent].kind)),
            .lines = {{.text = std::string(nameOf(debugger.step().kind))}}};
}

} // namespace tickscope
