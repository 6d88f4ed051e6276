#include "core/debugger/explain/sync_explanation.h"

#include "core/sync/sync_lines.h"
#include "core/sync/sync_words.h"

#include <fmt/core.h>

namespace tickscope::explain {
namespace {

std::optional<Phase> syncPhaseOf(const Step& step) {
    return step.kind == StepKind::Phase && isSync(step.detailAs<Phase>()) && !isOnClient(step.detailAs<Phase>())
               ? std::optional(step.detailAs<Phase>())
               : std::nullopt;
}

std::string syncPhaseSentence(Phase phase, const SyncState* state, bool hasClient) {
    if (state == nullptr && hasClient) {
        return "The server now sends the player each block that it marked as changed in this tick, as that block is "
               "now.";
    }
    if (state == nullptr) {
        return "The server now sends the blocks that it marked as changed to any player nearby. Tickscope only shows "
               "these packets; they change nothing in this run.";
    }
    const Protocol& protocol = state->model->protocol;
    if (phase == Phase::Sync) {
        return fmt::format(
            "The packets that are due now arrive{}, and then the server sends the blocks that it marked as changed.",
            protocol.flushesAtEnd ? ", " + protocol.name + " sends the changed TARDISes" : "");
    }
    if (protocol.changes == ChangeRule::PacketPerWrite || protocol.flushesAtEnd) {
        return fmt::format("With the {} protocol, the server has no TARDIS changes to send at the start of a tick.",
                           protocol.name);
    }
    return fmt::format("With the {} protocol, a tick starts by sending the TARDISes in the dirty buffer (the list of "
                       "changed ones), which {}.",
                       protocol.name, state->dirty.empty() ? "is empty" : "holds what the last tick changed");
}

RuleText syncPhaseRule(Phase phase, const SyncState* state) {
    const Protocol protocol = state != nullptr ? state->model->protocol : Protocol{};
    const bool flushes =
        protocol.changes != ChangeRule::PacketPerWrite && protocol.flushesAtEnd == (phase == Phase::Sync);
    RuleText rule{.title = std::string(nameOf(phase))};
    const auto addIf = [&](bool shown, const char* text) {
        if (shown) {
            rule.lines.push_back({0, text});
        }
    };
    if (phase == Phase::SyncStart) {
        addIf(!protocol.lazyLoading, "in tick 0, load every TARDIS");
        addIf(flushes, "flush the dirty buffer");
        addIf(flushes, "deliver what is due");
        addIf(true, "go on to the game's phases");
        return rule;
    }
    addIf(state != nullptr, "deliver what is due");
    addIf(protocol.gate || protocol.resendEvery != 0, "send what the timers call for");
    addIf(flushes, "flush the dirty buffer, and deliver");
    addIf(state != nullptr, "compare the copies with the server");
    addIf(true, "send each chunk's marked cells");
    return rule;
}

std::string linkedTickSentence(const Debugger& debugger) {
    const auto& link =
        std::get<LinkedData>(debugger.actingWorld()[debugger.actingWorld().tes().find(debugger.step().te())].data);
    const std::string subject = "The TE " + toString(debugger.step().te());
    if (link.tardis().empty() || SyncState::of(debugger.world()) == nullptr) {
        return subject + " ticks, but is linked to no TARDIS of the scenario.";
    }
    if (link.every == 0) {
        return fmt::format("{}, which is linked to the TARDIS {}, ticks. It is set to change no property.", subject,
                           link.tardis());
    }
    return fmt::format("{}, which is linked to the TARDIS {}, ticks. It changes {} in {} of its own ticks.", subject,
                       link.tardis(), link.writes(), link.every == 1 ? "each" : fmt::format("one in {}", link.every));
}

} // namespace

std::optional<std::string> syncSentenceAt(const Debugger& debugger) {
    const Step& step = debugger.step();
    const SyncState* state = SyncState::of(debugger.world());
    if (const SyncEvent* event = syncEventOf(debugger.journal(), step)) {
        return sentenceText(state != nullptr ? state->model.get() : nullptr, *event);
    }
    if (step.kind == StepKind::TickTe && step.detailAs<TeType>() == TeType::Linked) {
        return linkedTickSentence(debugger);
    }
    const std::optional<Phase> phase = syncPhaseOf(step);
    return phase ? std::optional(syncPhaseSentence(*phase, state, debugger.scenario().settings.client.has_value()))
                 : std::nullopt;
}

std::optional<RuleText> syncRuleAt(const Debugger& debugger) {
    const Step& step = debugger.step();
    const SyncState* state = SyncState::of(debugger.world());
    if (const std::optional<Phase> phase = syncPhaseOf(step)) {
        return syncPhaseRule(*phase, state);
    }
    const SyncEvent* event = syncEventOf(debugger.journal(), step);
    if (event == nullptr && step.parent != noStep) {
        // A landing calls the game.
        event = syncEventOf(debugger.journal(), debugger.journal()[step.parent]);
    }
    if (event == nullptr) {
        return std::nullopt;
    }
    const SyncLine& current = syncLines()[static_cast<std::size_t>(event->why)];
    RuleText rule{.title = std::string(current.rule)};
    for (const SyncLine& line : syncLines()) {
        if (&line == &current) {
            rule.current = rule.lines.size();
        } else if (line.rule != current.rule || (line.isIn != nullptr && !line.isIn(state->model->protocol))) {
            continue;
        }
        const std::size_t spaces = line.code.find_first_not_of(' ');
        rule.lines.push_back({static_cast<int>(spaces / 2), std::string(line.code.substr(spaces))});
    }
    return rule;
}

} // namespace tickscope::explain
