#pragma once

#include "core/scenario/sync_meter.h"

namespace tickscope {

/// Builds a scenario around the TARDIS "T", whose exterior stands in chunk 0,0, and the player "A".
class SyncStage {
public:
    static constexpr BlockPos exterior{1, 64, 1};

    explicit SyncStage(int ticks, PlayerSetup player = {"A"}) {
        scenario.ticks = ticks;
        scenario.sync.players = {std::move(player)};
        addTardis("T", exterior);
    }

    SyncStage& addTardis(const std::string& name, BlockPos pos) {
        scenario.sync.tardises.push_back({name});
        return addBlock(BlockId::TardisExterior, pos, {.names = {name, ""}});
    }

    SyncStage& addBlock(BlockId block, BlockPos pos, const LinkedData& link = {.names = {"T", ""}}) {
        scenario.blocks.push_back({{pos, pos}, Cell{block}, TeData{link}});
        return *this;
    }

    SyncStage& addPlayer(PlayerSetup player) {
        scenario.sync.players.push_back(std::move(player));
        return *this;
    }

    SyncStage& act(int tick, SyncAction action, BlockPos pos = {}) {
        scenario.actions.push_back({{.kind = ActionKind::Sync, .pos = pos, .sync = std::move(action)}, tick});
        return *this;
    }

    SyncStage& write(int tick, const std::string& property, SyncValue value) {
        return act(tick, {SyncVerb::Write, "", "T", property, std::move(value)});
    }

    SyncStage& track(int tick, BlockPos pos, const std::string& player = "A") {
        return act(tick, {SyncVerb::Track, player}, pos);
    }

    /// "0:[chunk] 0:ASK 1:DELTA(TRAVEL)@B": when each was sent, and to whom if not to A.
    std::string packets(std::string_view protocol) const {
        std::string text;
        SyncMeter meter(underProtocol(scenario, protocol), false, [&](const SyncMeter::Line& line) {
            if (line.bytes || line.kind == "[chunk]") {
                const bool hasParts = line.kind == "DELTA" || line.kind.starts_with("UPDATE");
                text += (text.empty() ? "" : " ") + std::to_string(line.tick) + ':' +
                        (line.kind == "UPDATE_PROPERTY" ? "PROP" : line.kind) +
                        (hasParts ? '(' + line.content + ')' : "") + (line.from == "B" || line.to == "B" ? "@B" : "");
            }
        });
        meter.runTo(scenario.ticks);
        return text;
    }

    SyncState end(std::string_view protocol) const {
        Simulation simulation(underProtocol(scenario, protocol));
        simulation.runTo(scenario.ticks);
        return *SyncState::of(simulation.world());
    }

    /// What A's client has of T in the end: "unknown", "stale" or "current".
    std::string copy(std::string_view protocol) const {
        const SyncState state = end(protocol);
        const TardisValues* values = state.copyOf({0, 0});
        return values == nullptr ? "unknown" : *values == state.peekValues(0) ? "current" : "stale";
    }

    Scenario scenario;
};

inline PlayerSetup settledInside(const std::string& name = "A") {
    return {.name = name, .inside = "T", .knows = {"T"}};
}

inline PlayerSetup settledOutside() {
    return {.name = "A", .pos = SyncStage::exterior, .knows = {"T"}};
}

} // namespace tickscope
