#include "core/debugger/explain/explanation.h"

#include "core/debugger/explain/sync_explanation.h"
#include "core/game/words/words.h"
#include "core/scenario/simulation.h"
#include "core/scenario/step_text.h"

#include <cctype>

namespace tickscope {
namespace explain {
namespace {

Viewpoint viewpointOf(const Debugger& debugger) {
    return {debugger.journal(),     debugger.cursor().step, debugger.world(),
            debugger.actingWorld(), debugger.changes().tes, debugger.scenario().settings};
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

/// The lines of one function that its version and block have.
class ShownRule {
public:
    explicit ShownRule(const StepScene& function) : m_function(function) {
        if (const Rule* rule = ruleOf(function)) {
            m_title = rule->title;
            std::ranges::copy_if(rule->lines, std::back_inserter(m_lines),
                                 [&](const RuleLine& line) { return line.only.matches(function); });
        }
    }

    /// For one of the function's steps, or for the call itself.
    std::optional<std::size_t> lineOf(const StepScene& scene, bool isCallItself = false) const {
        const auto found = std::ranges::find_if(m_lines, [&](const RuleLine& line) {
            if (isCallItself && line.own != nullptr) {
                return line.own == &scene.verdict();
            }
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
        {{StepKind::NoteUndo}, "(a client notes its own change for undo)"},
        {{Crash::StackOverflow}, "(the next call is too deep: crash)"},
        {{Crash::ConcurrentModification}, "(the list has changed: crash)"},
    };
    return phrases;
}

/// Gives an interruption a line of its own, after the one that ran last.
RuleText withInterruption(const ShownRule& rule, const StepScene& scene, std::string words) {
    std::optional<std::size_t> last;
    for (StepIndex index = scene.previous().index; !last && index != scene.step.parent;
         index = scene.journal.previousSiblingOrParent(index)) {
        last = rule.lineOf({scene.view, index});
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
    if (const RunLimit limit = debugger.world().registers().limit; limit != RunLimit::None) {
        return "Tickscope stops the run here, at its limit of " + limitText(limit) + ". The game itself would go on.";
    }
    if (std::optional<std::string> sentence = syncSentenceAt(debugger)) {
        return std::move(*sentence);
    }
    const Viewpoint view = viewpointOf(debugger);
    const StepScene scene(view, view.cursor);
    if (std::string sentence = sentenceFor(scene); !sentence.empty()) {
        return capitalised(std::move(sentence));
    }
    return stepText(scene.journal, scene.step, scene.isIdle());
}

std::vector<DrawOutcome> drawOutcomesAt(const Debugger& debugger) {
    using namespace explain;
    const Viewpoint view = viewpointOf(debugger);
    const StepScene scene(view, view.cursor);
    if (scene.step.kind != StepKind::Draw) {
        return {};
    }
    const Draw& draw = scene.journal.drawOf(scene.step);
    std::vector<DrawOutcome> outcomes;
    const auto addOutcome = [&](int from, int to) {
        const int drawn = scene.step.drawn() - draw.first;
        outcomes.push_back({capitalised(outcomeText(scene, draw.first + from)), (from + to) / 2.0 / draw.outOf,
                            drawn >= from && drawn < to});
    };
    if (draw.hits != 0) {
        addOutcome(0, draw.hits);
        addOutcome(draw.hits, draw.outOf);
    }
    for (int number = 0; draw.hits == 0 && number < draw.outOf; ++number) {
        addOutcome(number, number + 1);
    }
    return outcomes;
}

RuleText ruleAt(const Debugger& debugger) {
    using namespace explain;
    if (std::optional<RuleText> rule = syncRuleAt(debugger)) {
        return std::move(*rule);
    }
    const Viewpoint view = viewpointOf(debugger);
    const StepScene scene(view, view.cursor);
    if (isCall(scene.step.kind) && scene.isIdle()) {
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
    return withInterruption(
        rule, scene, interruption.empty() ? "(" + stepText(scene.journal, scene.step, false) + ")" : interruption);
}

} // namespace tickscope
