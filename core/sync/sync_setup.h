#pragma once

#include "core/game/sync_action.h"

#include <optional>

// What a scenario says about TARDISes and players; see docs/sync.md.
namespace tickscope {

enum class ValueType : std::uint8_t { Boolean, Integer, Real, Text, Choice, TextSet, Position };

inline constexpr std::array<std::string_view, 7> valueTypeNames{"boolean", "int",        "double",  "string",
                                                                "enum",    "string-set", "position"};

struct PropertySetup {
    std::string name;
    ValueType type = ValueType::Boolean;
    SyncValue initial;
    /// An enum's values.
    std::vector<std::string> choices;
    /// A bare field of its component, which can be sent only with the whole of it.
    bool plain = false;

    friend bool operator==(const PropertySetup&, const PropertySetup&) = default;
};

struct ComponentSetup {
    std::string id;
    std::vector<PropertySetup> properties;

    friend bool operator==(const ComponentSetup&, const ComponentSetup&) = default;
};

struct TardisSetup {
    std::string name;
    /// By property, where they are not the defaults.
    std::vector<std::pair<std::string, SyncValue>> values;
    /// It is in the store from the start. Otherwise it waits for a `create`.
    bool saved = true;

    friend bool operator==(const TardisSetup&, const TardisSetup&) = default;
};

struct PlayerSetup {
    std::string name;
    bool online = true;
    /// The ticks that a packet takes, either way.
    int latency = 0;
    /// The player tracks the chunks within `view` chunks of `pos`, and those that hold the cells of `tracks`.
    std::optional<BlockPos> pos;
    int view = 0;
    std::vector<BlockPos> tracks;
    /// These name TARDISes.
    std::string inside;
    std::vector<std::string> carries;
    std::vector<std::string> knows;

    friend bool operator==(const PlayerSetup&, const PlayerSetup&) = default;
};

struct SyncSetup {
    /// As parseProtocol reads it.
    std::string protocol = "delta";
    /// Whether a TARDIS has the mod's own components before those of `components`.
    bool realComponents = true;
    std::vector<ComponentSetup> components;
    std::vector<TardisSetup> tardises;
    std::vector<PlayerSetup> players;

    /// With neither, no TARDIS Manager runs.
    bool empty() const { return tardises.empty() && players.empty(); }

    friend bool operator==(const SyncSetup&, const SyncSetup&) = default;
};

} // namespace tickscope
