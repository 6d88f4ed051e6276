#pragma once

#include "core/scenario/game_memory.h"
#include "core/world/world.h"

// The one list of what the game does not save. Each `forEachUnsaved` calls `visit(name, value, min, max)` with a
// reference to each value. The names are a part of the scenario format.
namespace tickscope {

/// A TE's standing, and what its type does not save.
struct TeInMemory {
    TeData data;
    bool invalid = false;
    bool hasWorld = true;
    bool listed = true;
    bool queued = false;
    /// Its rank among the keys of all chunk maps; 0 if it is not mapped.
    std::uint32_t mapOrder = 0;
    /// See JavaKey.
    std::uint8_t mapTable = 0;
};

inline constexpr double largestUnsaved = 2'000'000'000;
/// That of a hash table with 16 million buckets.
inline constexpr double largestCapacity = 24;

template <typename Visit>
void forEachUnsaved(Registers& registers, const Visit& visit) {
    visit("pistons_deaf", registers.pistonsDeaf[0], 0, 1);
    visit("sticky_pistons_deaf", registers.pistonsDeaf[1], 0, 1);
    visit("updates_suppressed", registers.updatesSuppressed, 0, 1);
    visit("leaves_held", registers.leavesHeld, 0, 1);
    visit("wire_table", registers.wireSetCapacity.log2, 4, largestCapacity);
    visit("tick_table", registers.tickSetCapacity.log2, 4, largestCapacity);
    visit("entities_filed", registers.entitiesFiled, 0, largestUnsaved);
}

template <typename Visit>
void forEachUnsaved(ChunkHeader& header, const Visit& visit) {
    visit("loaded", header.loaded, 0, 1);
    visit("sections", header.allocatedSections, 0, 0xffff);
    visit("te_table", header.mapCapacity.log2, 4, largestCapacity);
}

template <typename Visit>
void forEachUnsaved(TeInMemory& te, const Visit& visit) {
    visit("invalid", te.invalid, 0, 1);
    visit("has_world", te.hasWorld, 0, 1);
    visit("listed", te.listed, 0, 1);
    visit("unloading", te.queued, 0, 1);
    visit("map_order", te.mapOrder, 0, largestUnsaved);
    visit("map_table", te.mapTable, 0, largestCapacity);
    if (auto* piston = std::get_if<PistonData>(&te.data)) {
        visit("progress", piston->clock.progress, 0, 1);
        visit("source", piston->source, 0, 1);
    } else if (auto* chest = std::get_if<ChestData>(&te.data)) {
        visit("since_event", chest->clock.ticksSinceEvent, 0, 0xffff);
        visit("viewers", chest->clock.viewers, 0, 0xffff);
        visit("knows_neighbours", chest->clock.knowsNeighbours, 0, 1);
    } else if (auto* note = std::get_if<NoteData>(&te.data)) {
        visit("powered", note->powered, 0, 1);
    } else if (auto* stand = std::get_if<BrewingData>(&te.data)) {
        visit("bottles", stand->shownBottles, 0, 7);
        visit("ingredient", stand->ingredient, -0x8000, 0x7fff);
    }
}

template <typename Visit>
void forEachUnsaved(Entity& entity, const Visit& visit) {
    // A box that strays further would make each move search a whole region.
    const auto visitNear = [&](std::string_view name, double& value, double centre) {
        visit(name, value, centre - 4, centre + 4);
    };
    const auto visitAny = [&](std::string_view name, auto& value) {
        visit(name, value, -largestUnsaved, largestUnsaved);
    };
    visit("width", entity.size.width, 0, 2);
    visit("height", entity.size.height, 0, 2);
    visit("lift", entity.size.lift, 0, 2);
    visitNear("min_x", entity.box.min.x, entity.pos.x);
    visitNear("min_y", entity.box.min.y, entity.pos.y);
    visitNear("min_z", entity.box.min.z, entity.pos.z);
    visitNear("max_x", entity.box.max.x, entity.pos.x);
    visitNear("max_y", entity.box.max.y, entity.pos.y);
    visitNear("max_z", entity.box.max.z, entity.pos.z);
    // Loading forgets a very fast motion and whole turns, and saving cuts the counters short.
    visitAny("motion_x", entity.motion.x);
    visitAny("motion_y", entity.motion.y);
    visitAny("motion_z", entity.motion.z);
    visitAny("yaw", entity.yaw);
    visitAny("fire", entity.fire);
    visitAny("last_x", entity.lastX);
    visit("chunk_x", entity.shelf.chunk.x, -2'000'000, 2'000'000);
    visit("chunk_z", entity.shelf.chunk.z, -2'000'000, 2'000'000);
    visit("layer", entity.shelf.layer, 0, Chunk::sectionCount - 1);
    visit("filed", entity.shelf.order, 0, largestUnsaved);
    visit("leaving", entity.leaving, 0, largestUnsaved);
    visit("dead", entity.dead, 0, 1);
    visit("in_water", entity.inWater, 0, 1);
    visit("in_web", entity.inWeb, 0, 1);
    if (auto* item = std::get_if<ItemData>(&entity.data)) {
        visit("health", item->health, -0x8000, 0x7fff);
    } else if (auto* falling = std::get_if<FallingData>(&entity.data)) {
        visit("age", falling->age, 0, largestUnsaved);
    } else if (auto* cart = std::get_if<CartData>(&entity.data)) {
        visit("damage", cart->damage, 0, 0xffff);
        visit("reversed", cart->reversed, 0, 1);
    }
}

/// Those of `actual` that `loaded` does not have too.
template <typename Thing>
Unsaved unsavedOf(Thing actual, Thing loaded) {
    std::map<std::string_view, double> given;
    forEachUnsaved(loaded, [&](std::string_view name, auto value, double, double) { given[name] = value; });
    Unsaved unsaved;
    forEachUnsaved(actual, [&](std::string_view name, auto value, double, double) {
        if (const auto number = static_cast<double>(value); number != given[name]) {
            unsaved.emplace(name, number);
        }
    });
    return unsaved;
}

template <typename Thing>
Thing withUnsaved(Thing thing, const Unsaved& unsaved) {
    forEachUnsaved(thing, [&]<typename Value>(std::string_view name, Value& value, double min, double max) {
        if (const auto found = unsaved.find(name); found != unsaved.end()) {
            value = static_cast<Value>(std::clamp(found->second, min, max));
        }
    });
    return thing;
}

} // namespace tickscope
