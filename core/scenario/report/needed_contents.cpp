#include "core/scenario/report/needed_contents.h"

#include "core/scenario/simulation.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/storage/terrain.h"

namespace tickscope {
namespace {

struct Contents {
    BlockBox box;
    bool isSign = false;
    bool isOfSave = false;
};

/// Says whether they stay.
using ContentTest = std::function<bool(const Contents&)>;

bool holdsItems(std::span<const ItemStack> slots) {
    return std::ranges::any_of(slots, &ItemStack::present);
}

// Each returns whether it emptied anything.

bool sift(TeData& data, Contents where, const ContentTest& stays) {
    if (auto* sign = std::get_if<SignData>(&data)) {
        where.isSign = true;
        if (*sign == SignData{} || stays(where)) {
            return false;
        }
        *sign = {};
        return true;
    }
    if (!holdsItems(slotsOf(data)) || stays(where)) {
        return false;
    }
    std::ranges::fill(slotsOf(data), ItemStack{});
    return true;
}

bool sift(SavedEntity& entity, bool isOfSave, const ContentTest& stays) {
    auto* cart = std::get_if<CartData>(&entity.data);
    if (cart == nullptr || !holdsItems(cart->items) ||
        stays({{entity.pos.cell(), entity.pos.cell()}, false, isOfSave})) {
        return false;
    }
    std::ranges::fill(cart->items, ItemStack{});
    return true;
}

Terrain sifted(Terrain terrain, const ContentTest& stays) {
    for (auto& [pos, chunk] : terrain.chunks) {
        for (nbt::Compound& te : chunk.tes) {
            const BlockPos at = storedPosOf(te.view());
            if (TeData data = teFromNbt(te.view(), terrain.version); sift(data, {{at, at}, false, true}, stays)) {
                te = teToNbt(data, at, {}, terrain.version);
            }
        }
        for (nbt::Compound& stored : chunk.entities) {
            if (std::optional<SavedEntity> entity = entityFromNbt(stored.view());
                entity && sift(*entity, true, stays)) {
                stored = entityToNbt(*entity);
            }
        }
    }
    return terrain;
}

Scenario sifted(Scenario scenario, const ContentTest& stays) {
    const bool isOfSave = scenario.terrain != nullptr;
    for (BlockEntry& entry : scenario.blocks) {
        if (auto* data = std::get_if<TeData>(&entry.te)) {
            sift(*data, {entry.box}, stays);
        }
    }
    for (SavedEntity& entity : scenario.entities) {
        sift(entity, isOfSave, stays);
    }
    for (RememberedTe& te : scenario.memory.tes) {
        if (te.own) {
            sift(*te.own, {{te.pos, te.pos}, false, isOfSave}, stays);
        }
    }
    for (RememberedChunk& chunk : scenario.memory.chunks) {
        for (SavedEntity& entity : chunk.entities) {
            sift(entity, isOfSave, stays);
        }
    }
    if (isOfSave) {
        scenario.terrain = std::make_shared<const Terrain>(sifted(*scenario.terrain, stays));
    }
    return scenario;
}

/// Of how many steps each tick takes. Nothing if the monitor stopped it.
std::optional<std::size_t> runDigestOf(Simulation& simulation, int ticks, const Monitor& monitor) {
    std::size_t digest = 0;
    const auto runOne = [&] {
        simulation.runTick();
        digest = digest * 1'000'003 + simulation.stepsTaken();
        return simulation.world().tick() < ticks && !simulation.world().hasStopped();
    };
    return simulation.repeat(runOne, monitor) ? std::optional(digest) : std::nullopt;
}

} // namespace

NeededContents neededContentsOf(const Scenario& scenario, const Monitor& monitor) {
    NeededContents needed;
    if (countContents(scenario).containers == 0) {
        return needed;
    }
    Simulation whole(scenario);
    const World start = whole.world();
    const std::optional<std::size_t> digest = runDigestOf(whole, scenario.ticks, monitor);
    start.tes().forEach([&](TeRef, const TileEntity& te) {
        const TeRef now = whole.world().mappedTe(te.pos);
        if (now == TeRef::Null || !std::ranges::equal(slotsOf(te.data), slotsOf(whole.world()[now].data))) {
            needed.cells.insert(te.pos);
        }
    });
    Simulation bare(withOnlyContents(scenario, needed, {}));
    needed.isAll = !digest || runDigestOf(bare, scenario.ticks, monitor) != digest;
    return needed;
}

Scenario withOnlyContents(Scenario scenario, const NeededContents& needed, const ShownContents& shown) {
    return sifted(std::move(scenario), [&](const Contents& contents) {
        const auto isHere = [&](BlockPos cell) { return contents.box.contains(cell); };
        const auto first = needed.cells.lower_bound(contents.box.min);
        const bool isNeeded = needed.isAll || std::any_of(first, needed.cells.upper_bound(contents.box.max), isHere);
        return (isNeeded && !contents.isSign) || std::ranges::any_of(shown.cells, isHere) ||
               (shown.box && !contents.isOfSave && overlaps(*shown.box, contents.box));
    });
}

ContentCount countContents(Scenario scenario) {
    ContentCount count;
    sifted(std::move(scenario), [&](const Contents& contents) {
        (contents.isSign ? count.signs : count.containers) += contents.box.volume();
        return true;
    });
    return count;
}

} // namespace tickscope
