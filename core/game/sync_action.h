#pragma once

#include "core/blocks/position.h"

#include <array>
#include <string_view>
#include <variant>
#include <vector>

namespace tickscope {

/// What a property of a TARDIS holds: null, or a value of its type. An enum's value is its name.
using SyncValue =
    std::variant<std::monostate, bool, std::int32_t, double, std::string, std::vector<std::string>, BlockPos>;

enum class SyncVerb : std::uint8_t {
    Join,
    Leave,
    Move,
    Track,
    Untrack,
    Enter,
    Exit,
    Carry,
    PutAway,
    LookUp,
    SetLatency,
    Write,
    Land,
    Create,
    Delete
};

inline constexpr std::array<std::string_view, 15> syncVerbNames{"join",        "leave", "move",  "track",    "untrack",
                                                                "enter",       "exit",  "carry", "put-away", "look-up",
                                                                "set-latency", "write", "land",  "create",   "delete"};

constexpr std::string_view nameOf(SyncVerb verb) {
    return syncVerbNames[static_cast<std::size_t>(verb)];
}

/// Something that a player does, or that happens to a TARDIS. The game only carries it to core/sync.
struct SyncAction {
    SyncVerb verb = SyncVerb::Join;
    std::string player;
    std::string tardis;
    std::string property;
    /// The property's new value, or the latency.
    SyncValue value;

    friend bool operator==(const SyncAction&, const SyncAction&) = default;
};

} // namespace tickscope
