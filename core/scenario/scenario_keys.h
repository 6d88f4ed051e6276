#pragma once

#include "core/game/action.h"

namespace tickscope {

/// The one that is written. All before it are read too.
inline constexpr int scenarioFormat = 2;

/// The keys of each kind of object in a scenario file. They are a contract: add to them, but never rename one.
namespace keys {

inline constexpr auto scenario = std::to_array<std::string_view>(
    {"$schema",    "format",   "title",     "description", "credit",      "game",   "order",       "max_depth",
     "postponing", "ticks",    "terrain",   "sync",        "block_types", "blocks", "block_ticks", "actions",
     "branch",     "branches", "bookmarks", "breakpoints", "camera",      "cursor", "search",      "luck",
     "light",      "drops",    "entities",  "area",        "save",        "chunks", "fingerprint", "muted",
     "memory",     "client",   "java",      "kicks",       "report"});
/// Those of them that format 1 lacks.
inline constexpr auto sinceFormat2 =
    std::to_array<std::string_view>({"luck", "light", "drops", "entities", "area", "save", "chunks", "fingerprint",
                                     "muted", "memory", "java", "kicks", "report"});
inline constexpr auto client = std::to_array<std::string_view>({"latency", "writer"});
inline constexpr auto memory =
    std::to_array<std::string_view>({"unsaved", "torches", "boxes", "chunks", "tes", "entities"});
inline constexpr auto rememberedTorch = std::to_array<std::string_view>({"pos", "ago"});
inline constexpr auto sharedBox = std::to_array<std::string_view>({"block", "from", "to"});
inline constexpr auto rememberedChunk = std::to_array<std::string_view>({"pos", "unsaved", "block_ticks", "entities"});
inline constexpr auto rememberedTe = std::to_array<std::string_view>({"number", "pos", "te", "unsaved"});
inline constexpr auto rememberedEntity = std::to_array<std::string_view>({"pos", "unsaved"});
inline constexpr auto area = std::to_array<std::string_view>({"pos", "from", "to"});
inline constexpr auto terrain = std::to_array<std::string_view>(
    {"saved_by", "format", "dimension", "seed", "chunks", "loaded", "beyond", "as_format_1"});
inline constexpr auto blockTick = std::to_array<std::string_view>({"pos", "block", "delay", "table"});
inline constexpr auto definition = std::to_array<std::string_view>(
    {"id", "name", "properties", "te", "opaque", "conducts", "solid", "piston", "light", "light_opacity", "colour"});
inline constexpr auto blockProperty =
    std::to_array<std::string_view>({"name", "values", "default", "meta", "stored_when"});
inline constexpr auto blockEntry = std::to_array<std::string_view>({"pos", "from", "to", "block", "te"});
/// Every TE takes these beside the fields of its type.
inline constexpr auto te = std::to_array<std::string_view>({"id", "x", "y", "z"});
inline constexpr auto item = std::to_array<std::string_view>({"Slot", "id", "Damage", "Count"});
inline constexpr auto stack = std::to_array<std::string_view>({"id", "Damage", "Count"});
inline constexpr auto itemEntity =
    std::to_array<std::string_view>({"id", "Pos", "Motion", "Rotation", "Fire", "OnGround", "Item", "Health", "Age"});
inline constexpr auto fallingEntity =
    std::to_array<std::string_view>({"id", "Pos", "Motion", "Rotation", "Fire", "OnGround", "Tile"});
inline constexpr auto tntEntity =
    std::to_array<std::string_view>({"id", "Pos", "Motion", "Rotation", "Fire", "OnGround", "Fuse"});
inline constexpr auto cartEntity = std::to_array<std::string_view>(
    {"id", "Pos", "Motion", "Rotation", "Fire", "OnGround", "Type", "Items", "PushX", "PushZ", "Fuel"});
inline constexpr auto action =
    std::to_array<std::string_view>({"tick", "every", "after_te", "after_line", "do",       "pos",   "block",   "meta",
                                     "te",   "item",  "player",   "tardis",     "property", "value", "latency", "vary",
                                     "luck", "once",  "entity",   "face",       "from",     "yaw",   "pitch"});
inline constexpr auto actionVariation =
    std::to_array<std::string_view>({"tick", "after_te", "pos", "from", "to", "optional"});
inline constexpr auto search =
    std::to_array<std::string_view>({"goal", "survival", "seed", "candidates", "versions", "cells", "burn_times"});
inline constexpr auto variedCells = std::to_array<std::string_view>({"pos", "from", "to", "blocks"});
inline constexpr auto blockChoice = std::to_array<std::string_view>({"block", "te", "weight"});
inline constexpr auto variedBurnTime = std::to_array<std::string_view>({"pos", "ticks"});
inline constexpr auto afterLine = std::to_array<std::string_view>({"phase", "line", "text", "draw"});
inline constexpr auto branch = std::to_array<std::string_view>({"name", "actions"});
inline constexpr auto place = std::to_array<std::string_view>({"tick", "end", "phase", "line", "extra_steps"});
inline constexpr auto bookmark = std::to_array<std::string_view>({"name", "at", "camera"});
inline constexpr auto breakpoint = std::to_array<std::string_view>(
    {"pos", "from", "to", "te", "step", "finding", "tick", "enabled", "entity", "becomes", "field"});
inline constexpr auto muted = std::to_array<std::string_view>({"gap", "id"});
inline constexpr auto camera = std::to_array<std::string_view>({"target", "yaw", "pitch", "distance"});
inline constexpr auto report = std::to_array<std::string_view>(
    {"title", "summary", "expected", "actual", "notes", "marks", "panels", "to", "against", "faulty"});
inline constexpr auto reportNote = std::to_array<std::string_view>({"pos", "te", "entity", "text", "side"});
inline constexpr auto reportMark = std::to_array<std::string_view>({"shape", "from", "to"});
inline constexpr auto reportSpot = std::to_array<std::string_view>({"part", "column", "x", "y"});
inline constexpr auto sync =
    std::to_array<std::string_view>({"protocol", "real_components", "components", "tardises", "players"});
inline constexpr auto component = std::to_array<std::string_view>({"id", "properties"});
inline constexpr auto property = std::to_array<std::string_view>({"name", "type", "default", "choices", "plain"});
inline constexpr auto tardis = std::to_array<std::string_view>({"name", "values", "saved"});
inline constexpr auto player = std::to_array<std::string_view>(
    {"name", "online", "latency", "pos", "view", "tracks", "inside", "carries", "knows"});

/// The key that holds this kind's argument, or the first of its own, or nothing if it takes none.
constexpr std::string_view argumentOf(ActionKind kind) {
    switch (kind) {
    case ActionKind::SetBlock:
    case ActionKind::SetBlockRaw:
        return "block";
    case ActionKind::SetMeta:
        return "meta";
    case ActionKind::SetTe:
        return "te";
    case ActionKind::SetSlot:
        return "item";
    case ActionKind::SetLuck:
        return "luck";
    case ActionKind::Spawn:
        return "entity";
    case ActionKind::Place:
        return "face";
    default:
        return {};
    }
}

/// The keys of an entity of one of the types that run.
constexpr std::span<const std::string_view> entityOf(EntityType type) {
    constexpr std::array<std::span<const std::string_view>, runningEntityTypeCount> byType{itemEntity, fallingEntity,
                                                                                           tntEntity, cartEntity};
    return byType[static_cast<std::size_t>(type)];
}

} // namespace keys
} // namespace tickscope
