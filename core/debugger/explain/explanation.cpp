#include "core/debugger/explain/explanation.h"

#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"
#include "core/debugger/explain/rules.h"
#include "core/debugger/explain/sync_explanation.h"
#include "core/scenario/step_text.h"

#include <cctype>

namespace tickscope {
namespace explain {
namespace {

/// The lines of one function that its version and block have.
class ShownRule {
public:
    explicit ShownRule(const StepScene& function) : m_function(function) {
        for (const Rules table :
             {tickRules(), teInterfaceRules(), pistonRules(), containerRules(), redstoneRules(), otherBlockRules()}) {
            const auto* rule =
                std::ranges::find_if(table, [&](const Rule& each) { return each.function.matches(function); });
            if (rule != table.end()) {
                m_title = rule->title;
                std::ranges::copy_if(rule->lines, std::back_inserter(m_lines),
                                     [&](const RuleLine& line) { return line.only.matches(function); });
                return;
            }
        }
    }

    /// For one of the function's steps, or for the call itself.
    std::optional<std::size_t> lineOf(const StepScene& scene, bool isCallItself = false) const {
        const auto found = std::ranges::find_if(m_lines, [&](const RuleLine& line) {
            return !line.takes.isEmpty() && line.takes.isForCallItself() == isCallItself && line.takes.matches(scene);
        });
        return found == m_lines.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - m_lines.begin()));
    }

    RuleText text(std::size_t current) const {
        RuleText text{.title = fillBlanks(m_title, m_function), .lines = {}, .current = current};
        for (const RuleLine& line : m_lines) {
            const std::size_t spaces = line.text.find_first_not_of(' ');
            text.lines.push_back({static_cast<int>(spaces / 2), fillBlanks(line.text.substr(spaces), m_function),
                                  line.only.dependsOnVersion() || line.hasVersionBlank});
        }
        return text;
    }

private:
    StepScene m_function;
    std::string_view m_title = "{hook}";
    std::vector<RuleLine> m_lines;
};

/// The steps that can break into any function, and so are in no function's text.
Phrases interruptions() {
    static const Phrases phrases{
        {{StepKind::Action}, "(the scenario cuts in here)"},
        {{Crash::StackOverflow}, "(the next call is too deep: crash)"},
        {{Crash::ConcurrentModification}, "(the list has changed: crash)"},
    };
    return phrases;
}

/// Gives an interruption a line of its own, after the one that ran last.
RuleText withInterruption(const ShownRule& rule, const StepScene& scene, std::string words) {
    std::optional<std::size_t> last;
    for (StepIndex index = scene.previous().index; !last && index != scene.step.parent;
         index = previousSiblingOrParent(scene.debugger.journal(), index)) {
        last = rule.lineOf({scene.debugger, index});
    }
    RuleText text = rule.text(last ? *last + 1 : 0);
    const int indent = last ? text.lines[*last].indent : 0;
    text.lines.insert(text.lines.begin() + static_cast<std::ptrdiff_t>(text.current), {indent, std::move(words)});
    return text;
}

} // namespace
} // namespace explain

std::string sentenceAt(const Debugger& debugger) {
    using namespace explain;
    if (debugger.world().registers().stepLimitReached) {
        return "Tickscope stops the run here, because this tick has taken " + groupedDigits(debugger.journal().size()) +
               " steps, which is its limit. The game itself would go on.";
    }
    if (std::optional<std::string> sentence = syncSentenceAt(debugger)) {
        return std::move(*sentence);
    }
    const StepScene scene(debugger, debugger.cursor().step);
    for (const Phrases table :
         {tickPhrases(), teCallPhrases(), teEffectPhrases(), teTickPhrases(), cellPhrases(), hookPhrases()}) {
        if (std::string sentence = phraseFor(table, scene); !sentence.empty()) {
            sentence.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.front())));
            return sentence;
        }
    }
    return stepText(scene.debugger.journal(), scene.step, isIdle(scene));
}

RuleText ruleAt(const Debugger& debugger) {
    using namespace explain;
    if (std::optional<RuleText> rule = syncRuleAt(debugger)) {
        return std::move(*rule);
    }
    const StepScene scene(debugger, debugger.cursor().step);
    if (isCall(scene.step.kind) && isIdle(scene)) {
        const ShownRule own(scene);
        if (const std::optional<std::size_t> line = own.lineOf(scene, true)) {
            return own.text(*line);
        }
    }
    const ShownRule rule(scene.caller());
    std::string interruption = phraseFor(interruptions(), scene);
    const bool isInPhase = scene.caller().step.kind == StepKind::Phase;
    if (const std::optional<std::size_t> line = rule.lineOf(scene); line && (interruption.empty() || isInPhase)) {
        return rule.text(*line);
    }
    return withInterruption(rule, scene,
                            interruption.empty() ? "(" + stepText(scene.debugger.journal(), scene.step, false) + ")"
                                                 : interruption);
}

} // namespace tickscope
