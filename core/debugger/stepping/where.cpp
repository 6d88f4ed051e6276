#include "core/debugger/stepping/where.h"

#include "core/debugger/stepping/breakpoints.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/trace.h"
#include "core/support/deep_stack.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

Moment momentOfLine(const Scenario& scenario, std::string_view text) {
    const std::optional<long long> number = parseInteger(text);
    if (number < 1) {
        throw InputError("a line's number counts from 1");
    }
    TraceStream stream(scenario);
    Moment moment;
    runOnDeepStack(stackBytesFor(scenario.settings), [&] {
        for (long long count = 0; count < *number; ++count) {
            const TraceLine* line = stream.next();
            if (line == nullptr) {
                throw InputError(fmt::format("the trace has only {} lines", count));
            }
            moment = {line->tick, line->step};
        }
    });
    return moment;
}

void seekFinding(Debugger& debugger, std::string_view name, const Monitor& monitor) {
    const auto kind = static_cast<FindingKind>(indexOfName("finding", name, findingKindNames));
    const Breakpoint breakpoint{.finding = kind};
    findBreakpointHit(debugger.timeline(), {&breakpoint, 1}, {}, Direction::Forward, monitor);
    const auto first = std::ranges::find(debugger.findings(), kind, &Finding::kind);
    if (first == debugger.findings().end()) {
        throw InputError(fmt::format("the run has no finding of the kind {}", nameOf(kind)));
    }
    debugger.seek(Moment{first->cause});
}

void seekTick(Debugger& debugger, long long tick, std::optional<Phase> phase, const Monitor& monitor) {
    if (tick >= 0 && tick <= debugger.lastTick()) {
        debugger.seek(Place{.tick = static_cast<int>(tick), .phase = phase, .atEnd = !phase}, monitor);
    }
    if (debugger.cursor().tick != tick) {
        throw InputError(fmt::format("the run has ticks 0 to {}", debugger.lastTick()));
    }
    if (phase && phaseAt(debugger) != phase) {
        throw InputError(
            fmt::format("tick {} has no {} phase in {}", tick, nameOf(*phase), nameOf(debugger.version())));
    }
}

void seekParsed(Debugger& debugger, std::string_view where, const Monitor& monitor) {
    const std::vector<std::string_view> parts = split(where, ':');
    const std::string head = normalised(parts.front());
    const std::optional<long long> tick = parseInteger(head);
    if (parts.size() == 2 && head == "line") {
        debugger.seek(momentOfLine(debugger.scenario(), parts[1]), monitor);
    } else if (parts.size() == 2 && head == "finding") {
        seekFinding(debugger, parts[1], monitor);
    } else if (tick && (parts.size() == 1 || (parts.size() == 2 && normalised(parts[1]) == "state"))) {
        seekTick(debugger, *tick, std::nullopt, monitor);
    } else if (tick && parts.size() == 2) {
        seekTick(debugger, *tick, static_cast<Phase>(indexOfName("phase", parts[1], phaseNames)), monitor);
    } else {
        throw InputError("expected TICK, TICK:PHASE, line:N or finding:KIND");
    }
}

} // namespace

void seekWhere(Debugger& debugger, std::string_view where, const Monitor& monitor) {
    try {
        seekParsed(debugger, where, monitor);
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot go to \"{}\": {}", where, error.what()));
    }
}

} // namespace tickscope
