#pragma once

#include "core/blocks/game_version.h"
#include "core/game/action.h"
#include "core/scenario/json_writing.h"
#include "core/sync/tardis_schema.h"

#include <set>

namespace tickscope {

inline constexpr std::size_t maxTardises = 10'000;
inline constexpr std::size_t maxPlayers = 1'000;
inline constexpr int maxViewDistance = 15;

/// Reads a scenario's "sync", and then whatever names its players, TARDISes and properties. Throws InputError.
class SyncReader {
public:
    SyncReader(std::optional<JsonValue> sync, GameVersion version);

    const SyncSetup& setup() const { return m_setup; }
    /// Empty for an action of the game.
    std::optional<Action> readAction(const JsonObject& object) const;
    /// In a scenario with TARDISes, a linked TE may name only what exists.
    void checkLink(const TeData& te, JsonValue blamed) const;

private:
    using Names = std::set<std::string, std::less<>>;

    TardisSetup readTardis(JsonValue value);
    PlayerSetup readPlayer(JsonValue value);
    std::string readTardisName(JsonValue value) const;

    GameVersion m_version;
    SyncSetup m_setup;
    std::optional<TardisSchema> m_schema;
    Names m_tardises;
    Names m_players;
};

/// As the value of a key of the root.
std::string syncJson(const SyncSetup& setup);
/// Adds "do" and the arguments.
ObjectText& addSyncAction(ObjectText& object, const Action& action);

} // namespace tickscope
