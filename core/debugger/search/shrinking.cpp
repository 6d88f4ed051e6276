#include "core/debugger/search/shrinking.h"

#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/terrain.h"
#include "core/support/input_error.h"
#include "core/world/te_fields.h"

#include <set>

namespace tickscope {
namespace {

/// For a change that the reader might refuse, such as that of a player whom an action names.
bool offerIfReadable(Shrinking& shrinking, Scenario smaller) {
    try {
        parseScenario(scenarioText(smaller));
    } catch (const InputError&) {
        return false;
    }
    return shrinking.offer(std::move(smaller));
}

/// Takes out the whole list, then runs of half as many elements each time, down to single ones.
template <typename Element>
bool removeElements(Shrinking& shrinking, std::vector<Element> Scenario::* list) {
    bool shrank = false;
    for (std::ptrdiff_t length = std::ssize(shrinking.best().*list); length > 0;
         length = length == 1 ? 0 : (length + 1) / 2) {
        // From the back: what comes later tends to depend on what comes earlier.
        for (std::ptrdiff_t end = std::ssize(shrinking.best().*list); end > 0; end -= length) {
            shrank |= shrinking.tryEdit([&](Scenario& smaller) {
                std::vector<Element>& elements = smaller.*list;
                elements.erase(elements.begin() + std::max<std::ptrdiff_t>(end - length, 0), elements.begin() + end);
            });
        }
    }
    return shrank;
}

/// All of it, then each of its parts, then each TE that only it holds.
bool shrinkMemory(Shrinking& shrinking) {
    const auto tryWithout = [&](const auto& forget) {
        GameMemory less = shrinking.best().memory;
        forget(less);
        return less != shrinking.best().memory && shrinking.tryEdit([&](Scenario& smaller) { smaller.memory = less; });
    };
    bool shrank = tryWithout([](GameMemory& memory) { memory = {}; });
    shrank |= tryWithout([](GameMemory& memory) { memory.game.clear(); });
    shrank |= tryWithout([](GameMemory& memory) { memory.torches.clear(); });
    shrank |= tryWithout([](GameMemory& memory) { memory.sharedBoxes.clear(); });
    shrank |= tryWithout([](GameMemory& memory) { memory.chunks.clear(); });
    shrank |= tryWithout([](GameMemory& memory) { memory.entities.clear(); });
    for (std::ptrdiff_t index = std::ssize(shrinking.best().memory.tes); index-- > 0;) {
        shrank |= tryWithout([index](GameMemory& memory) { memory.tes.erase(memory.tes.begin() + index); });
    }
    return shrank;
}

/// The two halves give their cells in the order in which the whole does, which is that of their TEs.
std::array<BlockBox, 2> halvesOf(const BlockBox& box) {
    int BlockPos::* const axis = box.min.x != box.max.x   ? &BlockPos::x
                                 : box.min.y != box.max.y ? &BlockPos::y
                                                          : &BlockPos::z;
    std::array halves{box, box};
    halves[0].max.*axis = box.min.*axis + (box.max.*axis - box.min.*axis) / 2;
    halves[1].min.*axis = halves[0].max.*axis + 1;
    return halves;
}

/// Halves boxes for as long as there are any, and drops each half that it can.
bool shrinkBoxes(Shrinking& shrinking) {
    bool changed = false;
    for (std::size_t index = 0; index < shrinking.best().blocks.size();) {
        const BlockEntry whole = shrinking.best().blocks[index];
        if (whole.box.volume() == 1) {
            ++index;
            continue;
        }
        const std::array<BlockBox, 2> halves = halvesOf(whole.box);
        const auto keepOnly = [&](const BlockBox& half) {
            return shrinking.tryEdit([&](Scenario& smaller) { smaller.blocks[index].box = half; });
        };
        const auto keepBoth = [&](Scenario& same) {
            same.blocks[index].box = halves[1];
            same.blocks.insert(same.blocks.begin() + static_cast<std::ptrdiff_t>(index),
                               {halves[0], whole.cell, whole.te});
        };
        if (!keepOnly(halves[0]) && !keepOnly(halves[1]) && !shrinking.tryEdit(keepBoth)) {
            break;
        }
        changed = true;
    }
    return changed;
}

/// The TE without one stack, with one item in place of a stack, or with one field as the game constructs it.
std::vector<TeData> simplerTes(const TeData& te) {
    std::vector<TeData> simpler;
    for (std::size_t slot = 0; slot < slotsOf(te).size(); ++slot) {
        if (slotsOf(te)[slot].present) {
            slotsOf(simpler.emplace_back(te))[slot] = {};
        }
        if (slotsOf(te)[slot].count > 1) {
            slotsOf(simpler.emplace_back(te))[slot].count = 1;
        }
    }
    if (typeOf(te) < TeType::Foreign) {
        const std::vector<TeField> fields = fieldsOf(te);
        const std::vector<TeField> plain = fieldsOf(defaultTeData(typeOf(te)));
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (fields[index].value != plain[index].value) {
                std::vector<TeField> reset = fields;
                reset[index] = plain[index];
                simpler.push_back(teFromFields(typeOf(te), reset));
            }
        }
    }
    return simpler;
}

/// The entity at rest, facing south, not burning, or with less in it.
std::vector<SavedEntity> simplerEntities(const SavedEntity& entity) {
    std::vector<SavedEntity> simpler;
    const auto with = [&](const auto& edit) {
        SavedEntity changed = entity;
        edit(changed);
        if (changed != entity) {
            simpler.push_back(std::move(changed));
        }
    };
    with([](SavedEntity& plain) { plain.motion = {}; });
    with([](SavedEntity& plain) { plain.yaw = plain.pitch = 0; });
    with([](SavedEntity& plain) { plain.fire = 0; });
    with([](SavedEntity& plain) { plain.onGround = false; });
    if (const auto* item = std::get_if<ItemData>(&entity.data)) {
        with([&](SavedEntity& plain) { plain.data = ItemData{item->item}; });
        if (item->item.count > 1) {
            with([](SavedEntity& plain) { std::get<ItemData>(plain.data).item.count = 1; });
        }
    } else if (const auto* cart = std::get_if<CartData>(&entity.data)) {
        with([](SavedEntity& plain) { plain.data = CartData{}; });
        // An empty list would come back as 27 empty slots, and the two would take turns for ever.
        const bool holdsItems = std::ranges::any_of(cart->items, &ItemStack::present);
        for (const TeData& less : holdsItems ? simplerTes(ChestData{.items = cart->items}) : std::vector<TeData>()) {
            with([&](SavedEntity& plain) { std::get<CartData>(plain.data).items = std::get<ChestData>(less).items; });
        }
    }
    return simpler;
}

/// `partIn` finds the same TE or entity in any scenario, const or not, or gives null.
template <typename PartIn, typename Part>
bool shrinkPart(Shrinking& shrinking, std::vector<Part> (*simplerOf)(const Part&), const PartIn& partIn) {
    const auto isTaken = [&](const Part& simpler) {
        return shrinking.tryEdit([&](Scenario& smaller) { *partIn(smaller) = simpler; });
    };
    bool shrank = false;
    while (partIn(shrinking.best()) != nullptr && std::ranges::any_of(simplerOf(*partIn(shrinking.best())), isTaken)) {
        shrank = true;
    }
    return shrank;
}

bool shrinkSettings(Shrinking& shrinking) {
    const bool shrank = shrinking.best().settings.luck != defaultLuck &&
                        shrinking.tryEdit([](Scenario& smaller) { smaller.settings.luck = defaultLuck; });
    return (shrinking.best().settings.light &&
            shrinking.tryEdit([](Scenario& smaller) { smaller.settings.light.reset(); })) ||
           shrank;
}

bool shrinkContents(Shrinking& shrinking) {
    bool shrank = false;
    for (std::size_t index = 0; index < shrinking.best().blocks.size(); ++index) {
        shrank |= !std::holds_alternative<DefaultTe>(shrinking.best().blocks[index].te) &&
                  shrinking.tryEdit([&](Scenario& smaller) { smaller.blocks[index].te = DefaultTe{}; });
        shrank |= shrinkPart(shrinking, simplerTes,
                             [&](auto& scenario) { return std::get_if<TeData>(&scenario.blocks[index].te); });
    }
    for (std::size_t index = 0; index < shrinking.best().actions.size(); ++index) {
        shrank |= shrinking.best().actions[index].every != 0 &&
                  shrinking.tryEdit([&](Scenario& smaller) { smaller.actions[index].every = 0; });
        shrank |= shrinkPart(shrinking, simplerTes, [&](auto& scenario) {
            auto& te = scenario.actions[index].action.te;
            return te ? &*te : nullptr;
        });
        shrank |= shrinkPart(shrinking, simplerEntities, [&](auto& scenario) {
            auto& entity = scenario.actions[index].action.entity;
            return entity ? &*entity : nullptr;
        });
    }
    for (std::size_t index = 0; index < shrinking.best().entities.size(); ++index) {
        shrank |= shrinkPart(shrinking, simplerEntities, [&](auto& scenario) { return &scenario.entities[index]; });
    }
    return shrank;
}

/// Brings what happens from tick `from` on forward. With `withClocks`, also furnaces, fuses and scheduled block ticks.
void cutTicks(Scenario& scenario, int from, int count, bool withClocks) {
    scenario.ticks -= count;
    for (TimedAction& timed : scenario.actions) {
        timed.tick -= timed.tick >= from ? count : 0;
    }
    if (!withClocks) {
        return;
    }
    for (PendingTick& tick : scenario.blockTicks) {
        tick.delay -= tick.delay > count ? count : 0;
    }
    for (SavedEntity& entity : scenario.entities) {
        if (auto* tnt = std::get_if<TntData>(&entity.data)) {
            tnt->fuse -= tnt->fuse >= count ? count : 0;
        }
    }
    for (BlockEntry& entry : scenario.blocks) {
        if (auto* furnace = std::get_if<FurnaceData>(std::get_if<TeData>(&entry.te))) {
            furnace->clock.burnTime -= furnace->clock.burnTime > count ? count : 0;
        }
    }
}

/// Shortens one of the waits between the ticks in which something happens.
bool shrinkWaits(Shrinking& shrinking) {
    std::set<int> moments{0, shrinking.best().ticks};
    for (const TimedAction& timed : shrinking.best().actions) {
        moments.insert(timed.tick);
    }
    for (auto later = moments.rbegin(); *later != 0; ++later) {
        for (int count = *later - *std::next(later); count > 0; count /= 2) {
            for (const bool withClocks : {false, true}) {
                if (count <= shrinking.best().ticks &&
                    shrinking.tryEdit([&](Scenario& smaller) { cutTicks(smaller, *later, count, withClocks); })) {
                    return true;
                }
            }
        }
    }
    return false;
}

template <typename Element>
bool shrinkSync(Shrinking& shrinking, std::vector<Element> SyncSetup::* list) {
    bool shrank = false;
    for (std::ptrdiff_t index = std::ssize(shrinking.best().sync.*list); index-- > 0;) {
        Scenario smaller = shrinking.best();
        (smaller.sync.*list).erase((smaller.sync.*list).begin() + index);
        shrank |= offerIfReadable(shrinking, std::move(smaller));
    }
    return shrank;
}

bool offerTerrain(Shrinking& shrinking, Terrain terrain) {
    std::erase_if(terrain.chunks, [](const auto& entry) {
        const StoredChunk& chunk = entry.second;
        return chunk.sections == Chunk::Sections{} && chunk.tes.empty() && chunk.ticks.empty() &&
               chunk.entities.empty();
    });
    return shrinking.tryEdit([&](Scenario& smaller) {
        smaller.terrain = std::make_shared<const Terrain>(std::move(terrain));
        smaller.save.reset();
    });
}

/// Returns whether it removed anything.
bool clearTerrain(Shrinking& shrinking, const BlockBox& box) {
    const std::optional<BlockBox> filled = boundsOf(croppedTo(*shrinking.best().terrain, box));
    if (!filled || offerTerrain(shrinking, withoutBox(*shrinking.best().terrain, *filled))) {
        return filled.has_value();
    }
    if (filled->volume() == 1) {
        return false;
    }
    const std::array<BlockBox, 2> halves = halvesOf(*filled);
    const bool inFirst = clearTerrain(shrinking, halves[0]);
    return clearTerrain(shrinking, halves[1]) || inFirst;
}

/// Takes out the whole of each chunk's list, or else what it can of it.
template <typename Element>
bool clearInChunks(Shrinking& shrinking, std::vector<Element> StoredChunk::* list) {
    const auto tryWithout = [&](ChunkPos pos, std::ptrdiff_t first, std::ptrdiff_t last) {
        Terrain terrain = *shrinking.best().terrain;
        std::vector<Element>& elements = terrain.chunks.at(pos).*list;
        elements.erase(elements.begin() + first, elements.begin() + last);
        return offerTerrain(shrinking, std::move(terrain));
    };
    bool shrank = false;
    const std::shared_ptr<const Terrain> before = shrinking.best().terrain;
    for (const auto& [pos, chunk] : before->chunks) {
        std::ptrdiff_t end = std::ssize(chunk.*list);
        if (end > 1 && tryWithout(pos, 0, end)) {
            shrank = true;
            continue;
        }
        for (; end > 0; --end) {
            shrank |= tryWithout(pos, end - 1, end);
        }
    }
    return shrank;
}

/// Where the goal does not need the chunks around it to be away, a file need not list them.
bool removeEdge(Shrinking& shrinking) {
    Terrain endless = *shrinking.best().terrain;
    return std::exchange(endless.extent, nullptr) && offerTerrain(shrinking, std::move(endless));
}

Scenario withTerrainAsBlocks(Scenario scenario) {
    const World loaded = startStateOf({.settings = scenario.settings, .terrain = scenario.terrain});
    std::vector<BlockEntry> entries = entriesOf(*scenario.terrain);
    for (BlockEntry& entry : entries) {
        entry.te = std::holds_alternative<TeData>(entry.te) ? DefaultTe{} : entry.te;
    }
    std::erase_if(entries, [&](const BlockEntry& entry) { return loaded.mappedTe(entry.box.min) != TeRef::Null; });
    // In the order in which the game loads them.
    for (const TeRef te : loaded.loaded().toVector()) {
        entries.push_back({{loaded[te].pos, loaded[te].pos}, loaded.cell(loaded[te].pos), loaded[te].data});
    }
    scenario.blocks.insert(scenario.blocks.begin(), entries.begin(), entries.end());
    auto place = scenario.blockTicks.begin();
    for (const ScheduledTick& tick : loaded.tickQueue().ticks()) {
        place = std::next(scenario.blockTicks.insert(place, {tick.pos, tick.block, tick.due}));
    }
    auto next = scenario.entities.begin();
    for (const EntityRef entity : loaded.entities().toVector()) {
        next = std::next(scenario.entities.insert(next, savedFormOf(loaded[entity])));
    }
    scenario.terrain = nullptr;
    scenario.save.reset();
    return scenario;
}

} // namespace

Scenario bareOf(const Scenario& scenario) {
    Scenario bare{.title = scenario.title,
                  .credit = scenario.credit,
                  .settings = scenario.settings,
                  .ticks = scenario.ticks,
                  .terrain = scenario.terrain,
                  .save = scenario.save,
                  .blocks = scenario.blocks,
                  .blockTicks = scenario.blockTicks,
                  .entities = scenario.entities,
                  .memory = scenario.memory,
                  .actions = scenario.actions,
                  .sync = scenario.sync,
                  .area = scenario.area};
    for (TimedAction& timed : bare.actions) {
        timed.vary = {};
    }
    return bare;
}

void shrinkTerrain(Shrinking& shrinking, BlockPos centre) {
    const std::optional<BlockBox> bounds = boundsOf(*shrinking.best().terrain);
    for (int radius = 4; bounds; radius *= 4) {
        const BlockPos reach{radius, radius, radius};
        const BlockBox near{centre - reach, centre + reach};
        if (overlapOf(near, *bounds) == *bounds ||
            offerTerrain(shrinking, croppedTo(*shrinking.best().terrain, near))) {
            break;
        }
    }
    Terrain lifeless = *shrinking.best().terrain;
    for (auto& [pos, chunk] : lifeless.chunks) {
        chunk.entities.clear();
    }
    offerTerrain(shrinking, std::move(lifeless));
    removeEdge(shrinking);
    offerIfReadable(shrinking, withTerrainAsBlocks(shrinking.best()));
}

bool shrinkOnce(Shrinking& shrinking) {
    bool shrank = removeElements(shrinking, &Scenario::actions);
    shrank |= shrinkMemory(shrinking);
    shrank |= removeElements(shrinking, &Scenario::blocks);
    shrank |= shrinkBoxes(shrinking);
    shrank |= removeElements(shrinking, &Scenario::blockTicks);
    shrank |= removeElements(shrinking, &Scenario::entities);
    shrank |= shrinkSettings(shrinking);
    shrank |= shrinkContents(shrinking);
    shrank |= shrinkSync(shrinking, &SyncSetup::players);
    shrank |= shrinkSync(shrinking, &SyncSetup::tardises);
    shrank |= shrinkSync(shrinking, &SyncSetup::components);
    while (shrinkWaits(shrinking)) {
        shrank = true;
    }
    if (const std::shared_ptr<const Terrain> terrain = shrinking.best().terrain) {
        const std::optional<BlockBox> bounds = boundsOf(*terrain);
        shrank |= bounds && clearTerrain(shrinking, *bounds);
        shrank |= clearInChunks(shrinking, &StoredChunk::entities);
        shrank |= clearInChunks(shrinking, &StoredChunk::ticks);
        shrank |= removeEdge(shrinking);
        shrank |= offerIfReadable(shrinking, withTerrainAsBlocks(shrinking.best()));
    }
    return shrank;
}

} // namespace tickscope
