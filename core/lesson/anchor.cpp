#include "core/lesson/anchor.h"

#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/step_text.h"
#include "core/support/input_error.h"
#include "core/sync/sync_words.h"

#include <fmt/core.h>

namespace tickscope {

std::string callText(const Debugger& debugger, const Step& step, bool withAnswer) {
    const SyncEvent* event = syncEventOf(debugger.journal(), step);
    if (event == nullptr) {
        return stepText(debugger.journal(), step, withAnswer);
    }
    const SyncState* state = SyncState::of(debugger.world());
    return fmt::format("{} {}", nameOf(step.kind), briefText(state != nullptr ? state->model.get() : nullptr, *event));
}

bool readsAs(const Debugger& debugger, const Step& step, std::string_view words) {
    const std::string text = callText(debugger, step);
    return text.starts_with(words) &&
           (text.size() == words.size() || text[words.size()] == ' ' || text[words.size()] == '(');
}

Anchor anchorAtCursor(const Debugger& debugger) {
    const auto [tick, cursor] = debugger.cursor();
    const Journal& journal = debugger.journal();
    const StepIndex root = journal.rootOf(cursor);
    Anchor anchor{.tick = tick, .phase = phaseAt(debugger), .atEnd = debugger.step().kind == StepKind::TickEnd};
    if (cursor != root) {
        anchor.call = callText(debugger, debugger.step(), false);
        for (StepIndex index = root + 1; index < cursor; ++index) {
            anchor.nth += readsAs(debugger, journal[index], anchor.call) ? 1 : 0;
        }
    }
    return anchor;
}

void seekAnchor(Debugger& debugger, const Anchor& anchor, const Monitor& monitor) {
    const std::string where =
        std::to_string(anchor.tick).append(anchor.phase ? ":" : "").append(anchor.phase ? nameOf(*anchor.phase) : "");
    seekWhere(debugger, where, monitor);
    const Journal& journal = debugger.journal();
    StepIndex first = anchor.phase ? debugger.cursor().step : 0;
    StepIndex end = anchor.phase ? journal[first].end : journal.size();
    if (!anchor.call.empty()) {
        int found = 0;
        while (found < anchor.nth && ++first < end) {
            found += readsAs(debugger, journal[first], anchor.call) ? 1 : 0;
        }
        if (found < anchor.nth) {
            throw InputError(fmt::format("in {}, tick {} has {} \"{}\"", nameOf(debugger.version()), where,
                                         found == 0 ? "no step" : fmt::format("only {} of the step", found),
                                         anchor.call));
        }
        end = journal[first].end;
    }
    debugger.seek(Moment{anchor.tick, anchor.atEnd ? end - 1 : first});
}

void seekAlongside(Debugger& debugger, const Debugger& guide, const Monitor& monitor) {
    try {
        seekAnchor(debugger, anchorAtCursor(guide), monitor);
    } catch (const InputError&) {
        debugger.seek(guide.place(), monitor);
    }
}

} // namespace tickscope
