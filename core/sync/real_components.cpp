#include "core/sync/tardis_schema.h"

namespace tickscope {
namespace {

PropertySetup flag(const char* name, bool initial = false) {
    return {name, ValueType::Boolean, initial};
}

PropertySetup integer(const char* name, std::int32_t initial = 0) {
    return {name, ValueType::Integer, initial};
}

PropertySetup words(const char* name, const char* initial = "") {
    return {name, ValueType::Text, std::string(initial)};
}

PropertySetup choice(const char* name, const char* initial, std::initializer_list<const char*> choices) {
    return {name, ValueType::Choice, std::string(initial), {choices.begin(), choices.end()}};
}

PropertySetup emptySet(const char* name) {
    return {name, ValueType::TextSet, std::vector<std::string>{}};
}

PropertySetup unset(const char* name, ValueType type = ValueType::Position) {
    return {name, type};
}

PropertySetup plain(PropertySetup property) {
    property.plain = true;
    return property;
}

} // namespace

std::vector<ComponentSetup> realComponents() {
    return {
        {"DESKTOP",
         {plain(words("schema", "ait:coral")), plain(unset("doorPos")), plain(words("corners", "0,0,0 48,64,48")),
          plain(unset("consolePos"))}},
        {"EXTERIOR",
         {plain(words("category", "ait:exterior/police_box")),
          plain(words("variant", "ait:exterior/police_box/default"))}},
        {"TRAVEL",
         {choice("state", "LANDED", {"LANDED", "DEMAT", "FLIGHT", "MAT"}), unset("position"), unset("destination"),
          unset("previous_position"), integer("speed"), integer("max_speed", 7), integer("flight_ticks"),
          integer("target_ticks"), flag("handbrake", true), flag("hground_search", true), flag("autopilot"),
          flag("crashing"), flag("antigravs"), flag("leave_behind"),
          choice("vground_search", "CEILING", {"NONE", "FLOOR", "CEILING", "MEDIAN"})}},
        {"DOOR",
         {flag("locked"), flag("left_door"), flag("right_door"), flag("previously_locked"),
          plain(choice("doorState", "CLOSED", {"CLOSED", "FIRST", "SECOND", "BOTH"}))}},
        {"STATS",
         {words("name"), words("player_creator_name"), words("date"), words("skybox", "minecraft:the_end"),
          emptySet("unlocks"), flag("security"), flag("hail_mary"), flag("receive_calls", true)}},
        {"FUEL", {{"fuel", ValueType::Real, 1000.0}, flag("refueling")}},
        {"ENGINE", {flag("power"), unset("engine_core_pos")}},
        {"SIEGE",
         {flag("siege_mode"), integer("siege_time"), words("siege_held_uuid", "00000000-0000-0000-0000-000000000000"),
          words("texture", "ait:textures/siege_mode.png")}},
        {"INTERIOR", {flag("queued"), flag("regenerating"), words("queued_interior")}},
        {"ENVIRONMENT", {flag("raining"), flag("thundering"), flag("lava")}},
        {"SHIELDS", {flag("is_shielded"), flag("is_visually_shielded")}},
        {"ALARMS", {flag("enabled"), flag("hostile_presence", true)}},
        {"HADS", {flag("enabled"), flag("is_in_active_danger")}},
        {"CRASH_DATA", {choice("state", "NORMAL", {"NORMAL", "UNSTABLE", "TOXIC"}), integer("repair_ticks")}},
        {"PERMISSIONS",
         {choice("p19_loyalty", "COMPANION", {"REJECT", "NEUTRAL", "COMPANION", "PILOT", "OWNER"}),
          plain(emptySet("permissions"))}},
        {"SONIC", {unset("console_sonic", ValueType::Text), unset("exterior_sonic", ValueType::Text)}},
        {"LOYALTY", {plain(emptySet("loyalties"))}},
        {"WAYPOINTS", {flag("has_cartridge")}},
        {"OVERGROWN", {flag("is_overgrown")}},
        {"CLOAK", {flag("is_cloaked")}},
        {"FLIGHT", {flag("falling")}},
        {"BIOME", {choice("type", "DEFAULT", {"DEFAULT", "SNOWY", "SANDY"})}},
        {"INCREMENT", {integer("increment", 1)}},
        {"LANDING_PAD", {words("code")}},
        {"SEQUENCE"},
        {"HUM"},
        {"MOOD"},
        {"CHAMELEON"},
    };
}

} // namespace tickscope
