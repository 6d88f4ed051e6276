#include "core/scenario/snapshot.h"

#include "core/scenario/report/redactor.h"
#include "core/scenario/start_state.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/world/te_fields.h"

namespace tickscope {
namespace {

/// Whether `blocks` can say all of it, in a length that people still read.
bool fitsEntries(const Terrain& terrain, GameVersion version) {
    constexpr std::size_t mostChunks = 256;
    const auto isPlain = [&](const nbt::Compound& te) {
        const TeData data = teFromNbt(te.view(), terrain.version);
        return typeOf(data) != TeType::Foreign &&
               teToNbt(data, {}, {}, terrain.version).view().payload().size() >= te.view().payload().size();
    };
    const auto chunkIsPlain = [&](const auto& entry) {
        return entry.second.entities.empty() && std::ranges::all_of(entry.second.tes, isPlain);
    };
    if (terrain.extent || terrain.version.isLater() || terrain.chunks.size() > mostChunks ||
        !std::ranges::all_of(terrain.chunks, chunkIsPlain)) {
        return false;
    }
    constexpr std::size_t mostEntries = 5000;
    const std::vector<BlockEntry> entries = entriesOf(terrain);
    return entries.size() <= mostEntries && std::ranges::all_of(entries, [&](const BlockEntry& entry) {
               return BlockTraitTable::of(version)[entry.cell.id()].exists && entry.box.max.y < rulesOf(version).height;
           });
}

/// With the TEs in the order of the loaded list, so that the scenario's memory seldom has to say it.
std::vector<BlockEntry> entriesInListOrder(const Terrain& terrain, const World& world) {
    std::vector<BlockEntry> entries = entriesOf(terrain);
    for (BlockEntry& entry : entries) {
        // A save has no room for the TEs that only scenarios have.
        if (const TeRef te = world.mappedTe(entry.box.min); te != TeRef::Null) {
            entry.te = teFromFields(world[te].type(), fieldsOf(world[te].data));
        }
    }
    std::ranges::stable_sort(entries, {}, [&](const BlockEntry& entry) -> std::int64_t {
        const TeRef te = world.mappedTe(entry.box.min);
        return te != TeRef::Null && world.loaded().contains(te) ? std::int64_t{world.loaded().indexOf(te)} : -1;
    });
    return entries;
}

bool bearsOn(const Action& action, const BlockBox& box) {
    return action.entity ? box.contains(action.entity->pos.cell())
                         : action.kind == ActionKind::Sync || !hasPosition(action.kind) || box.contains(action.pos);
}

/// Takes the scheduled ticks out of the terrain, where their order across chunks would be lost.
/// Only those that `block_ticks` cannot name stay, for a version that loads them.
std::vector<PendingTick> takePendingTicks(Terrain& terrain, const World& world, const GameSettings& settings,
                                          const std::optional<BlockBox>& box) {
    dropBlockTicks(terrain);
    std::vector<ScheduledTick> queued(world.tickQueue().ticks().begin(), world.tickQueue().ticks().end());
    std::ranges::sort(queued, {}, &ScheduledTick::order);
    const BlockSet blocks = settings.blockSet();
    std::vector<PendingTick> ticks;
    for (const auto& [due, order, pos, block, table] : queued) {
        const int delay = due - world.registers().time;
        if (box && !box->contains(pos)) {
            continue;
        }
        if (blocks.traits(block).exists && rulesOf(settings.version).isInsideHeight(pos)) {
            ticks.push_back({pos, block, delay, table});
        } else if (terrain.chunkAt(pos) != nullptr) {
            terrain.chunkFor(pos).ticks.push_back({pos, block, delay});
        }
    }
    return ticks;
}

std::vector<TimedAction> actionsAfter(int now, const Scenario& scenario, const std::optional<BlockBox>& box) {
    std::vector<TimedAction> later;
    for (TimedAction timed : scenario.actions) {
        if (timed.tick <= now && timed.every != 0) {
            timed.tick += ((now - timed.tick) / timed.every + 1) * timed.every;
        }
        if (timed.tick > now && (!box || bearsOn(timed.action, *box))) {
            timed.tick -= std::max(now, 0);
            later.push_back(std::move(timed));
        }
    }
    return later;
}

/// What is the same at every moment.
Scenario frameOf(const Scenario& scenario) {
    return {.title = scenario.title,
            .description = scenario.description,
            .credit = scenario.credit,
            .settings = scenario.settings,
            .ticks = scenario.ticks,
            .sync = scenario.sync,
            .area = scenario.area,
            .muted = scenario.muted};
}

/// `world` is the state after tick `done`. Also returns whether a start state can hold all of it.
std::pair<Scenario, bool> startingAfter(int done, const World& world, const Scenario& scenario,
                                        const std::optional<BlockBox>& box) {
    Scenario cut = frameOf(scenario);
    cut.ticks = std::max(scenario.ticks - std::max(done, 0), 0);
    cut.settings.luck = world.registers().luck.value_or(cut.settings.luck);
    cut.area = box ? std::nullopt : scenario.area;
    std::size_t entities = 0;
    for (const EntityRef ref : world.entities().toVector()) {
        if (const Entity& entity = world[ref]; !box || box->contains(entity.pos.cell())) {
            ++entities;
            if (isStorable(entity)) {
                cut.entities.push_back(savedFormOf(entity));
            }
        }
    }
    Terrain terrain = unlitTerrainAt(world, scenario, box);
    cut.blockTicks = takePendingTicks(terrain, world, scenario.settings, box);
    if (scenario.terrain && !fitsEntries(terrain, scenario.settings.version)) {
        cut.terrain = std::make_shared<const Terrain>(withoutOwners(relit(std::move(terrain), scenario.terrain.get())));
    } else {
        cut.blocks = entriesInListOrder(terrain, world);
    }
    const World rebuilt = startStateOf(cut);
    cut.memory = memoryOf(world, rebuilt, rulesOf(scenario.settings.version), box);
    if (const std::optional<double> luck = world.registers().nextLuck) {
        cut.actions.push_back({{.kind = ActionKind::SetLuck, .luck = *luck, .once = true}});
    }
    std::ranges::move(actionsAfter(done, scenario, box), std::back_inserter(cut.actions));
    const bool hasAllTicks = box || rebuilt.tickQueue().ticks().size() == world.tickQueue().ticks().size();
    return {std::move(cut), hasAllTicks && rebuilt.entities().size() == entities};
}

Scenario replayedUpTo(const Place& place, const Scenario& scenario) {
    Scenario whole = frameOf(scenario);
    whole.terrain = scenario.terrain ? std::make_shared<const Terrain>(withoutOwners(*scenario.terrain)) : nullptr;
    whole.blocks = scenario.blocks;
    whole.blockTicks = scenario.blockTicks;
    whole.entities = scenario.entities;
    whole.memory = scenario.memory;
    whole.actions = scenario.actions;
    whole.cursor = place;
    return whole;
}

} // namespace

ScenarioSnapshot scenarioAt(const RunMoment& moment, const Scenario& scenario, const std::optional<BlockBox>& box) {
    const bool isInTick = moment.tickStart != nullptr;
    const int tick = moment.world.tick();
    const int done = isInTick ? tick - 1 : tick;
    auto [cut, isWhole] = startingAfter(done, isInTick ? *moment.tickStart : moment.world, scenario, box);
    ScenarioSnapshot snapshot{std::move(cut)};
    const std::string unheld = done >= 0 && !scenario.sync.empty()     ? "the TARDISes' values, copies and packets"
                               : done >= 0 && scenario.settings.client ? "the client's blocks, packets and undo list"
                               : isWhole                               ? ""
                                         : "an entity or a scheduled tick that is outside the world";
    if (!unheld.empty() && !box) {
        snapshot = {
            replayedUpTo(isInTick ? moment.place : Place{.tick = tick, .atEnd = true}, scenario),
            {"A start state cannot hold " + unheld + ", so the scenario runs from tick 0, and opens at this step."}};
    } else if (isInTick) {
        snapshot.scenario.cursor = moment.place;
        snapshot.scenario.cursor->tick = std::min(tick, 1);
        snapshot.remarks = {"The scenario starts as this tick does, and opens at this step."};
    }
    if (!unheld.empty() && box) {
        snapshot.remarks.push_back("A cut cannot hold " + unheld + " as of now.");
    }
    if (const std::string doubts = toString(moment.doubts); !doubts.empty()) {
        std::string& description = snapshot.scenario.description;
        description += (description.empty() ? "" : " ") + ("The run that this came from had " + doubts + '.');
    }
    return snapshot;
}

} // namespace tickscope
