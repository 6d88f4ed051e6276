#include "tests/core/world_comparison.h"

#include "core/game/client/client_state.h"

#include <cstring>
#include <map>

namespace tickscope {
namespace {

bool haveSameCells(const Section* a, const Section* b) {
    return a == b || (a != nullptr && b != nullptr && std::memcmp(a, b, sizeof(Section)) == 0);
}

/// One way only: a chunk that was made and then emptied again equals none at all.
std::string_view differenceInChunks(const World& a, const World& b) {
    const Chunk none;
    for (const Chunk& chunk : a.chunks()) {
        const Chunk& other = b.findChunk(chunk.pos) != nullptr ? *b.findChunk(chunk.pos) : none;
        if (chunk.header != other.header || (chunk.saved == nullptr) != (other.saved == nullptr)) {
            return "a chunk's header";
        }
        for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
            if (!haveSameCells(chunk.sections[level].get(), other.sections[level].get())) {
                return "cells";
            }
        }
        for (const auto& [pos, entry] : chunk.teMap) {
            const auto found = other.teMap.find(pos);
            if (found == other.teMap.end() || a[entry.te].id != b[found->second.te].id ||
                entry.order != found->second.order) {
                return "a chunk TE map";
            }
        }
    }
    return {};
}

std::map<TeId, std::tuple<BlockPos, bool, bool, bool, TeData>> tesOf(const World& world) {
    std::map<TeId, std::tuple<BlockPos, bool, bool, bool, TeData>> tes;
    world.tes().forEach(
        [&](TeRef, const TileEntity& te) { tes[te.id] = {te.pos, te.invalid, te.hasWorld, te.mapped, te.data}; });
    return tes;
}

/// An explosion can leave it with values that are not numbers, which count as equal here.
bool isSameEntity(Entity a, Entity b) {
    const auto numbersOf = [](Entity& entity) {
        return std::array{std::exchange(entity.pos, {}), std::exchange(entity.motion, {}),
                          std::exchange(entity.box.min, {}), std::exchange(entity.box.max, {}),
                          Vec3{std::exchange(entity.lastX, 0), std::exchange(entity.yaw, 0.0F)}};
    };
    const auto isSame = [](const Vec3& inA, const Vec3& inB) {
        return std::ranges::all_of(std::array{Axis::X, Axis::Y, Axis::Z}, [&](Axis axis) {
            return inA[axis] == inB[axis] || (std::isnan(inA[axis]) && std::isnan(inB[axis]));
        });
    };
    return std::ranges::equal(numbersOf(a), numbersOf(b), isSame) && a == b;
}

std::string_view differenceInEntities(const World& a, const World& b) {
    const auto isSame = [&](EntityRef inA, EntityRef inB) { return isSameEntity(a[inA], b[inB]); };
    if (!std::ranges::equal(a.entities().toVector(), b.entities().toVector(), isSame)) {
        return "entities";
    }
    for (const EntityRef entity : a.entities().toVector()) {
        const EntityShelf& shelf = a[entity].shelf;
        if (!std::ranges::equal(a.entities().shelf(shelf.chunk, shelf.layer),
                                b.entities().shelf(shelf.chunk, shelf.layer), isSame)) {
            return "a chunk's entities";
        }
    }
    for (int id = 0; id <= numberOf(BlockId::LitLamp); ++id) {
        const Aabb* inA = a.sharedBox(static_cast<BlockId>(id));
        const Aabb* inB = b.sharedBox(static_cast<BlockId>(id));
        if (inA != nullptr && inB != nullptr ? *inA != *inB : inA != inB) {
            return "a block's shared box";
        }
    }
    return {};
}

std::string_view differenceOnClients(const World& a, const World& b) {
    const ClientState* first = ClientState::of(a);
    const ClientState* second = ClientState::of(b);
    if (first == nullptr || second == nullptr) {
        return first == second ? "" : "having a client";
    }
    const auto undoKey = [](const UndoEntry& entry) { return std::tuple{entry.pos, entry.cell, entry.due}; };
    if (!std::ranges::equal(first->undoList(), second->undoList(), {}, undoKey, undoKey)) {
        return "the undo list";
    }
    if (first->outgoing() != second->outgoing() || first->unreadBytes() != second->unreadBytes() ||
        first->oldestUnread() != second->oldestUnread()) {
        return "packets";
    }
    return differenceBetween(first->world(), second->world());
}

} // namespace

std::string_view differenceBetween(const World& a, const World& b) {
    if (a.tick() != b.tick() || a.registers() != b.registers()) {
        return "registers";
    }
    if (a.tes().constructed() != b.tes().constructed() || tesOf(a) != tesOf(b)) {
        return "TEs";
    }
    for (const TeListKind kind : {TeListKind::Loaded, TeListKind::Postponed, TeListKind::Unloading}) {
        const auto sameTe = [&](TeRef inA, TeRef inB) { return a[inA].id == b[inB].id; };
        if (!std::ranges::equal(a.list(kind).toVector(), b.list(kind).toVector(), sameTe)) {
            return "a TE list";
        }
    }
    const auto tickKey = [](const ScheduledTick& tick) {
        return std::tuple{tick.due, tick.order, tick.pos, tick.block};
    };
    if (!std::ranges::equal(a.tickQueue().ticks(), b.tickQueue().ticks(), {}, tickKey, tickKey)) {
        return "scheduled ticks";
    }
    const auto toggleKey = [](const TorchToggle& toggle) { return std::pair{toggle.pos, toggle.time}; };
    if (!std::ranges::equal(a.torchToggles(), b.torchToggles(), {}, toggleKey, toggleKey)) {
        return "torch toggles";
    }
    if (const std::string_view inEntities = differenceInEntities(a, b); !inEntities.empty()) {
        return inEntities;
    }
    if (const std::string_view onClient = differenceOnClients(a, b); !onClient.empty()) {
        return onClient;
    }
    const std::string_view inChunks = differenceInChunks(a, b);
    return inChunks.empty() ? differenceInChunks(b, a) : inChunks;
}

} // namespace tickscope
