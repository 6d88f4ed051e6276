#include "core/debugger/matter/matter_tracker.h"

#include "core/game/families/piston.h"

namespace tickscope {
namespace {

/// Fluids and fire come and go by their own rules, and the others are parts of a piston.
constexpr bool hasIdentity(BlockId block) {
    using enum BlockId;
    return block != Air && (block < FlowingWater || block > Lava) && block != Fire && block != PistonHead &&
           block != MovingBlock;
}

/// Lit and unlit are one block.
constexpr BlockId kindOf(BlockId block) {
    using enum BlockId;
    switch (block) {
    case LitFurnace:
        return Furnace;
    case LitRedstoneOre:
        return RedstoneOre;
    case UnlitRedstoneTorch:
        return RedstoneTorch;
    case PoweredRepeater:
        return Repeater;
    case LitLamp:
        return Lamp;
    default:
        return block;
    }
}

constexpr bool isOneKind(Cell a, Cell b) {
    return kindOf(a.id()) == kindOf(b.id());
}

/// The bits of metadata that a block's own rules leave alone when it has landed.
int lastingBitsOf(BlockId id, const BlockBehaviour& block) {
    return isPiston(id) ? 7 : id == BlockId::Leaves ? 3 : block.onUpdate != nullptr ? block.drop.keptMeta : 15;
}

const ItemStack* firstStackOf(const TeData& data) {
    const std::span<const ItemStack> slots = slotsOf(data);
    const auto found =
        std::ranges::find_if(slots, [](const ItemStack& stack) { return stack.present && stack.count > 0; });
    return found != slots.end() ? &*found : nullptr;
}

} // namespace

std::optional<FindingKind> Fate::finding() const {
    return kind == Kind::Duplicated   ? std::optional(FindingKind::Dupe)
           : kind == Kind::Lost       ? std::optional(FindingKind::Loss)
           : kind == Kind::Transmuted ? std::optional(FindingKind::Transmuted)
                                      : std::nullopt;
}

void MatterTracker::forget() {
    m_things.clear();
    m_cells.clear();
    m_tes.clear();
    m_fallers.clear();
    m_containers = {};
    m_active.clear();
}

ThingId MatterTracker::create(Thing thing, StepIndex step) {
    const auto id = static_cast<ThingId>(++m_created);
    const BlockPos origin = thing.origin;
    m_things.emplace(id, std::move(thing));
    touch(id);
    tell(id, {Fate::Kind::Found, step, origin});
    return id;
}

MatterTracker::Thing& MatterTracker::touch(ThingId id) {
    Thing& thing = m_things.at(id);
    if (!std::exchange(thing.isActive, true)) {
        m_active.push_back(id);
    }
    return thing;
}

void MatterTracker::tell(ThingId id, Fate fate) {
    if (!m_biographer && !fate.finding()) {
        return;
    }
    const Thing& thing = m_things.at(id);
    fate.block = thing.block;
    fate.origin = thing.origin;
    fate.item = fate.item.present ? fate.item : thing.item;
    if (fate.finding()) {
        m_verdicts.push_back(fate);
    }
    if (m_biographer) {
        m_biographer(id, fate);
    }
}

ThingId MatterTracker::thingIn(BlockPos pos, Cell cell, StepIndex step) {
    if (const auto found = m_cells.find(pos); found != m_cells.end()) {
        return found->second;
    }
    return hasIdentity(cell.id()) ? m_cells[pos] = create({.block = cell, .origin = pos, .cells = {pos}}, step)
                                  : ThingId::None;
}

ThingId MatterTracker::thingIn(const TileEntity& te, StepIndex step) {
    if (const auto found = m_tes.find(te.id); found != m_tes.end()) {
        return found->second.thing;
    }
    if (const auto* move = std::get_if<PistonData>(&te.data); move != nullptr && hasIdentity(move->carried.id())) {
        const ThingId id = create({.block = move->carried, .origin = te.pos}, step);
        return (m_tes[te.id] = {id}).thing;
    }
    const ItemStack* stack = firstStackOf(te.data);
    return stack != nullptr ? thingInSlot(te, static_cast<std::size_t>(stack - slotsOf(te.data).data()), step)
                            : ThingId::None;
}

ThingId MatterTracker::thingIn(const Entity& entity, StepIndex step) {
    if (const auto* falling = std::get_if<FallingData>(&entity.data)) {
        if (!m_fallers.contains(entity.id)) {
            const ThingId id = create({.block = Cell{falling->tile}, .origin = entity.pos.cell()}, step);
            m_fallers[entity.id] = {id};
        }
        return m_fallers.at(entity.id).thing;
    }
    if (const auto* item = std::get_if<ItemData>(&entity.data); item != nullptr && !m_items.contains(entity.id)) {
        const ThingId id = create({.item = item->item, .origin = entity.pos.cell()}, step);
        m_items[entity.id] = id;
    }
    return m_items.contains(entity.id) ? m_items.at(entity.id) : ThingId::None;
}

ThingId MatterTracker::thingInSlot(const TileEntity& te, std::size_t slot, StepIndex step) {
    if (!m_biographer) {
        return ThingId::None;
    }
    const ItemStack& stack = slotsOf(te.data)[slot];
    auto& [id, item] = m_slots[{te.id, slot}];
    if (id == ThingId::None || item != stack.id) {
        id = create({.item = stack, .origin = te.pos}, step);
        item = stack.id;
    }
    return id;
}

ThingId MatterTracker::lookFor(const World& world, BlockPos pos, Cell cell, StepIndex step) {
    if (!hasIdentity(cell.id())) {
        return ThingId::None;
    }
    const auto fits = [&](ThingId id) { return id != ThingId::None && isOneKind(m_things.at(id).block, cell); };
    if (const Cell there = world.cell(pos); isOneKind(there, cell) || there.id() == BlockId::MovingBlock) {
        if (const ThingId id = thingIn(pos, there, step); fits(id)) {
            return id;
        }
    }
    const auto earlier = std::find_if(m_vacated.rbegin(), m_vacated.rend(),
                                      [&](const auto& entry) { return entry.first == pos && fits(entry.second); });
    return earlier != m_vacated.rend() ? earlier->second : create({.block = cell, .origin = pos}, step);
}

void MatterTracker::takeOutOfCell(ThingId id, BlockPos pos) {
    std::erase(touch(id).cells, pos);
    m_cells.erase(pos);
    m_vacated.emplace_back(pos, id);
}

ThingId MatterTracker::takeLifted() {
    const ThingId id = m_lifted.empty() ? ThingId::None : m_lifted.back();
    m_lifted.resize(std::max<std::size_t>(m_lifted.size(), 1) - 1);
    return id;
}

void MatterTracker::clear(const World& world, StepIndex step, const MatterEvent& event) {
    m_cleared = event.pos;
    const Cell cell = world.cell(event.pos);
    const ThingId id = thingIn(event.pos, cell, step);
    if (id == ThingId::None) {
        return;
    }
    takeOutOfCell(id, event.pos);
    if (event.entity != EntityId::None && !m_fallers.contains(event.entity)) {
        // It fell in the start state already.
        m_fallers[event.entity] = {id};
    } else if (cell.id() != BlockId::MovingBlock &&
               (event.entity == EntityId::None || m_fallers.at(event.entity).thing != id)) {
        touch(id).blame = {{step + 1, event.pos},
                           event.entity == EntityId::None ? Fate::Loss::Overwritten : Fate::Loss::ClearedByFall};
    }
}

void MatterTracker::carry(const World& world, StepIndex step, const MatterEvent& event) {
    m_cleared.reset();
    const ThingId id = takeLifted();
    if (id == ThingId::None) {
        return;
    }
    m_tes[world[event.te].id] = {id, event.te};
    if (world.cell(event.pos).id() == BlockId::MovingBlock) {
        m_cells[event.pos] = id;
    }
    Thing& thing = touch(id);
    thing.gain = {step, event.pos};
    thing.block = std::get<PistonData>(world[event.te].data).carried;
    thing.landing.reset();
    tell(id, {Fate::Kind::Carried, step, event.pos});
}

void MatterTracker::expectLanding(const World& world, StepIndex step, const MatterEvent& event) {
    ThingId id = ThingId::None;
    if (event.te != TeRef::Null) {
        id = thingIn(world[event.te], step);
        if (id != ThingId::None) {
            m_tes.at(world[event.te].id).hasEnded = true;
        }
    } else if (event.entity != EntityId::None) {
        id = thingIn(world[world.entities().find(event.entity)], step);
    } else {
        id = takeLifted();
    }
    m_arrival = {event.pos, id, event.te != TeRef::Null};
}

void MatterTracker::matterMoved(const World& world, StepIndex step, const MatterEvent& event) {
    using enum MatterEvent::Kind;
    const auto startDropping = [this](ThingId id) {
        m_dropping = id;
        m_hasDropped = false;
    };
    switch (event.kind) {
    case Lift:
        m_lifted.push_back(lookFor(world, event.pos, event.cell, step));
        break;
    case Clear:
        clear(world, step, event);
        break;
    case Carry:
        carry(world, step, event);
        break;
    case Land:
        expectLanding(world, step, event);
        break;
    case DropBlock:
        startDropping(lookFor(world, event.pos, event.cell, step));
        break;
    case DropEntity:
        m_arrival.reset();
        startDropping(thingIn(world[world.entities().find(event.entity)], step));
        break;
    case DropSlot:
        m_containers.withdraw(world[event.te], event.slot, step);
        startDropping(thingInSlot(world[event.te], event.slot, step));
        break;
    case Done:
        m_dropping = ThingId::None;
        break;
    case Item:
        if (m_dropping != ThingId::None && !std::exchange(m_hasDropped, true)) {
            Thing& thing = touch(m_dropping);
            // A stack gives its items one by one.
            thing.drops += thing.item.present ? 0 : 1;
            thing.gain = {step, event.pos};
            tell(m_dropping, {.kind = Fate::Kind::Dropped, .step = step, .pos = event.pos, .item = event.item});
        }
        break;
    case Smelt:
        if (const ThingId id = thingInSlot(world[event.te], FurnaceData::Input, step); id != ThingId::None) {
            m_slots[{world[event.te].id, FurnaceData::Output}] = {id, event.item.id};
            tell(id, {.kind = Fate::Kind::Smelted, .step = step, .pos = event.pos, .item = event.item});
        }
        break;
    }
}

void MatterTracker::cellChanged(const World& world, StepIndex step, BlockPos pos, Cell before) {
    const Cell now = world.cell(pos);
    const std::optional<Arrival> arrival = std::exchange(m_arrival, std::nullopt);
    const bool isCleared = std::exchange(m_cleared, std::nullopt) == pos;
    const bool arrives = arrival && arrival->pos == pos;
    if (isOneKind(before, now) && !arrives) {
        if (const auto found = hasIdentity(now.id()) ? m_cells.find(pos) : m_cells.end(); found != m_cells.end()) {
            if (std::optional<TickSpot>& landing = m_things.at(found->second).landing; landing && landing->pos == pos) {
                landing->step = step;
            }
        }
        return;
    }
    const bool hadThing = !isCleared && (hasIdentity(before.id()) || before.id() == BlockId::MovingBlock);
    if (const ThingId old = hadThing ? thingIn(pos, before, step) : ThingId::None; old != ThingId::None) {
        takeOutOfCell(old, pos);
        if (!arrives || before.id() != BlockId::MovingBlock) {
            touch(old).isUsedUp = true;
            tell(old, {.kind = Fate::Kind::Replaced, .step = step, .pos = pos, .other = now});
        }
    }
    if (arrives && arrival->thing != ThingId::None) {
        m_cells[pos] = arrival->thing;
        Thing& thing = touch(arrival->thing);
        thing.cells.push_back(pos);
        thing.gain = {step, pos};
        thing.landing = arrival->isByPiston ? std::optional(thing.gain) : std::nullopt;
        tell(arrival->thing, {Fate::Kind::Landed, step, pos});
    }
}

void MatterTracker::teChanged(const World& world, StepIndex step, TeRef te, TeEvent event) {
    m_containers.teChanged(world[te], event, step);
    const bool ends = event == TeEvent::Invalidated || event == TeEvent::Unlisted || event == TeEvent::Swept;
    if (!ends && event != TeEvent::Unloaded) {
        return;
    }
    const TileEntity& entity = world[te];
    if (const auto carrier = m_tes.find(entity.id); carrier != m_tes.end()) {
        Thing& thing = touch(carrier->second.thing);
        if (!ends) {
            thing.isUsedUp = true;
            tell(carrier->second.thing, {Fate::Kind::Left, step, entity.pos});
        } else if (!carrier->second.hasEnded) {
            thing.blame = {{step, entity.pos}, Fate::Loss::NeverLanded};
        }
        carrier.value().hasEnded = true;
    } else if (event == TeEvent::Invalidated && firstStackOf(entity.data) != nullptr) {
        m_invalidContainers.emplace_back(te, step);
    } else if (!ends) {
        std::erase_if(m_invalidContainers, [te](const auto& entry) { return entry.first == te; });
    }
}

void MatterTracker::entityChanged(const World& world, StepIndex step, EntityRef entity, EntityEvent event) {
    const Entity& subject = world[entity];
    const bool falls = subject.type() == EntityType::FallingBlock;
    if (event == EntityEvent::Spawned && m_dropping != ThingId::None) {
        if (falls) {
            m_fallers[subject.id] = {m_dropping};
            touch(m_dropping).gain = {step, subject.pos.cell()};
            tell(m_dropping, {Fate::Kind::Falls, step, subject.pos.cell()});
        } else if (m_biographer) {
            m_items[subject.id] = m_dropping;
        }
    } else if (event == EntityEvent::Died || event == EntityEvent::Unloaded) {
        if (const auto faller = falls ? m_fallers.find(subject.id) : m_fallers.end(); faller != m_fallers.end()) {
            faller.value().hasEnded = true;
            // It lands, drops, or leaves the world; none of that is a mover's fault.
            touch(faller->second.thing).isUsedUp = true;
        } else if (const auto item = m_items.find(subject.id); item != m_items.end()) {
            tell(item->second, {Fate::Kind::Left, step, subject.pos.cell()});
        }
    }
}

void MatterTracker::countCarriers(const World& world) {
    const auto count = [this](auto& carriers, int Thing::* landing, const auto& willLand) {
        for (auto carrier = carriers.begin(); carrier != carriers.end();) {
            carrier = carrier->second.hasEnded ? carriers.erase(carrier) : std::next(carrier);
        }
        for (const auto& [id, carrier] : carriers) {
            Thing& thing = touch(carrier.thing);
            ++thing.carriers;
            thing.*landing += willLand(id, carrier) ? 1 : 0;
        }
    };
    count(m_tes, &Thing::pushed,
          [&](TeId, const Carrier& carrier) { return world.cell(world[carrier.te].pos).id() == BlockId::MovingBlock; });
    // One that has yet to tick will clear its cell first.
    count(m_fallers, &Thing::falling, [&](EntityId id, const Carrier&) {
        const auto* falling = std::get_if<FallingData>(&world[world.entities().find(id)].data);
        return falling != nullptr && falling->age > 0;
    });
}

void MatterTracker::judge(const World& world, ThingId id) {
    Thing& thing = m_things.at(id);
    const int cells = static_cast<int>(thing.cells.size());
    const CopyCounts copies{.placed = cells, .dropped = thing.drops, .pushed = thing.pushed, .falling = thing.falling};
    if (copies.total() > thing.known) {
        tell(id, {.kind = Fate::Kind::Duplicated, .step = thing.gain.step, .pos = thing.gain.pos, .copies = copies});
    }
    thing.known = std::max(copies.total(), 1);
    if (thing.blame && cells + thing.drops + thing.carriers == 0 && !thing.isUsedUp) {
        tell(id, {.kind = Fate::Kind::Lost,
                  .step = thing.blame->first.step,
                  .pos = thing.blame->first.pos,
                  .loss = thing.blame->second});
    }
    if (const std::optional<TickSpot> landing = thing.landing;
        landing && std::ranges::count(thing.cells, landing->pos) != 0) {
        const Cell now = world.storedCell(landing->pos);
        if (((now.meta() ^ thing.block.meta()) & lastingBitsOf(now.id(), (*m_blocks)[now.id()])) != 0) {
            tell(id, {.kind = Fate::Kind::Transmuted, .step = landing->step, .pos = landing->pos, .other = now});
            thing.block = now;
        }
    }
}

void MatterTracker::judgeContainers(const World& world) {
    for (const ContainerLedger::Dupe& dupe : m_containers.endTick(world)) {
        const TileEntity& container = world[dupe.te];
        tell(m_biographer ? thingInSlot(container, dupe.slot, dupe.step)
                          : create({.item = dupe.stack, .origin = container.pos}, dupe.step),
             {.kind = Fate::Kind::Duplicated,
              .step = dupe.step,
              .pos = container.pos,
              .item = dupe.stack,
              .copies = {.dropped = 1, .contained = 1}});
    }
    for (const auto& [te, step] : m_invalidContainers) {
        const TileEntity& container = world[te];
        const ItemStack* stack = firstStackOf(container.data);
        const bool isFirst =
            std::ranges::find(m_invalidContainers, te, &std::pair<TeRef, StepIndex>::first)->second == step;
        if (container.invalid && stack != nullptr && isFirst) {
            const ThingId id =
                m_biographer ? thingIn(container, step) : create({.item = *stack, .origin = container.pos}, step);
            tell(id, {.kind = Fate::Kind::Lost, .step = step, .pos = container.pos, .loss = Fate::Loss::WithItsTe});
        }
    }
}

std::span<const Fate> MatterTracker::endTick(const World& world) {
    m_verdicts.clear();
    // A crash leaves blocks half moved, and nobody is there to see them.
    const bool isJudged = !world.hasStopped();
    if (isJudged) {
        judgeContainers(world);
    }
    countCarriers(world);
    for (const ThingId id : m_active) {
        if (isJudged) {
            judge(world, id);
        }
        Thing& thing = m_things.at(id);
        if (thing.carriers == 0 && !m_biographer) {
            std::ranges::for_each(thing.cells, [this](BlockPos pos) { m_cells.erase(pos); });
            m_things.erase(id);
        } else {
            thing.isActive = false;
            thing.isUsedUp = false;
            thing.carriers = thing.pushed = thing.falling = 0;
            thing.blame.reset();
            thing.landing.reset();
        }
    }
    // A moving block that has lost its TE stands for nothing.
    for (auto cell = m_cells.begin(); !m_biographer && !m_active.empty() && cell != m_cells.end();) {
        cell = m_things.contains(cell->second) ? std::next(cell) : m_cells.erase(cell);
    }
    m_active.clear();
    m_vacated.clear();
    m_lifted.clear();
    m_invalidContainers.clear();
    m_arrival.reset();
    m_cleared.reset();
    std::ranges::sort(m_verdicts, {}, [](const Fate& fate) { return std::tuple(fate.step, fate.pos, fate.kind); });
    return m_verdicts;
}

} // namespace tickscope
