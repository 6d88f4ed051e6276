#pragma once

#include "core/game/game_settings.h"
#include "core/game/sync_action.h"

namespace tickscope {

/// What a sync action has to be told.
struct SyncArguments {
    bool player;
    bool tardis;
    bool pos;
    /// With its value.
    bool property;
    bool latency;
};

constexpr SyncArguments argumentsOf(SyncVerb verb) {
    using enum SyncVerb;
    const auto in = [verb](auto... verbs) { return ((verb == verbs) || ...); };
    return {.player = !in(Write, Land, Create, Delete),
            .tardis = in(Enter, Carry, PutAway, LookUp, Write, Land, Create, Delete),
            .pos = in(Move, Track, Untrack, Land),
            .property = in(Write),
            .latency = in(SetLatency)};
}

} // namespace tickscope
