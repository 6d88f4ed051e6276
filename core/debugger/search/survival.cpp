#include "core/debugger/search/survival.h"

#include "core/blocks/block_text.h"
#include "core/blocks/items.h"
#include "core/debugger/findings/state_checks.h"
#include "core/debugger/search/reach.h"
#include "core/game/families/furnace.h"
#include "core/game/families/piston.h"
#include "core/scenario/action_text.h"
#include "core/scenario/simulation.h"
#include "core/scenario/start_state.h"
#include "core/support/deep_stack.h"
#include "core/support/input_error.h"
#include "core/sync/sync_layer.h"
#include "core/world/world_cells.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr BlockId bedrockId{7};
/// The world's own bedrock reaches so high.
constexpr int highestBedrock = 4;

bool isAmong(BlockId block, std::initializer_list<BlockId> blocks) {
    return std::ranges::find(blocks, block) != blocks.end();
}

bool isSurvivalStack(const ItemStack& stack, const BlockSet& blocks) {
    return !stack.present || (stack.count > 0 && stack.count <= 64 && itemExists(stack.id, *blocks.version()));
}

bool isUnobtainable(BlockId block, const BlockSet& blocks) {
    const BlockTraits& traits = BlockTraitTable::of(*blocks.version())[block];
    return !traits.exists || traits.unbreakable || block == BlockId::Spawner || block == BlockId::Sponge ||
           isLinkedBlock(block);
}

/// Whether only power, fuel or a click gives a block this state, and never placing it.
bool isSwitchedOn(Cell cell) {
    using enum BlockId;
    return isAmong(cell.id(), {PistonHead, LitFurnace, LitRedstoneOre, UnlitRedstoneTorch, PoweredRepeater, LitLamp}) ||
           (isAmong(cell.id(), {Piston, StickyPiston, Lever, PoweredRail}) && cell.meta() >= 8) ||
           (isAmong(cell.id(), {Trapdoor, FenceGate}) && (cell.meta() & 4) != 0) ||
           (cell.id() == Wire && cell.meta() != 0);
}

/// Whether it only ever grows, flows or forms, or needs more than one cell. A bucket pours a flowing source.
bool isNeverPlaced(Cell cell) {
    using enum BlockId;
    return isAmong(cell.id(), {Water, Lava, Portal, Farmland, Ice, Bed, WoodenDoor, IronDoor}) ||
           (cell.meta() != 0 && isAmong(cell.id(), {FlowingWater, FlowingLava, Fire, Tnt, Wheat, PumpkinStem, MelonStem,
                                                    NetherWart, Cactus, Reeds, Cake, Cauldron, SnowLayer})) ||
           (cell.id() == Sapling && cell.meta() >= 8);
}

bool isFluidBlock(BlockId block) {
    return block >= BlockId::FlowingWater && block <= BlockId::Lava;
}

/// A player can drop an item or put a cart down, and gives neither any speed to speak of.
Objection whyNotSurvivalEntity(const SavedEntity& entity, const BlockSet& blocks) {
    const auto* item = std::get_if<ItemData>(&entity.data);
    const auto* cart = std::get_if<CartData>(&entity.data);
    if (item == nullptr && cart == nullptr) {
        return fmt::format("{} comes only from its block", labelOf(entity));
    }
    if (entity.motion.flatLengthSquared() != 0 || std::abs(entity.motion.y) > 0.04 || entity.fire > 0) {
        return fmt::format("the {} is moving or burning", labelOf(entity.type()));
    }
    const auto isLegal = [&](const ItemStack& stack) { return isSurvivalStack(stack, blocks); };
    if (item != nullptr ? !isLegal(item->item) : !std::ranges::all_of(cart->items, isLegal)) {
        return "it holds a stack that no player can have";
    }
    return std::nullopt;
}

Objection whyNotThere(const SavedEntity& entity, const World& world) {
    using enum BlockId;
    const bool isOnRail = isAmong(world.cell(entity.pos.cell()).id(), {Rail, PoweredRail, DetectorRail});
    return entity.type() == EntityType::Cart && !isOnRail ? Objection("a cart is put down only on a rail")
                                                          : std::nullopt;
}

Objection whyNotSurvivalTe(Cell cell, const TeData& te, const BlockSet& blocks) {
    if (BehaviourTable::of(*blocks.version())[cell.id()].te != typeOf(te)) {
        return fmt::format("a {} TE does not belong to {}", labelOf(typeOf(te)), blocks.labelOf(cell.id()));
    }
    if (!std::ranges::all_of(slotsOf(te), [&](const ItemStack& stack) { return isSurvivalStack(stack, blocks); })) {
        return "it holds a stack that no player can have";
    }
    if (const auto* furnace = std::get_if<FurnaceData>(&te)) {
        const auto [burnTime, cookTime] = furnace->clock;
        if (burnTime < 0 || burnTime > longestBurnTime || cookTime < 0 ||
            cookTime >= (burnTime > 0 ? ticksToSmelt : 1)) {
            return "no fuel gives the furnace these times";
        }
    }
    return std::nullopt;
}

/// Notices any change but that of a fluid between still and flowing, which every update causes.
class StirWatcher : public GameObserver {
public:
    explicit StirWatcher(const World& world) : m_world(world) {}

    bool hasStirred = false;

    void teChanged(StepIndex /*step*/, TeRef /*te*/, TeEvent /*event*/) override {}
    void entityChanged(StepIndex /*step*/, EntityRef /*entity*/, EntityEvent /*event*/) override { hasStirred = true; }
    void cellChanged(StepIndex /*step*/, BlockPos pos, Cell before) override {
        // The two ids of a fluid differ in their last bit. The metadata is written in a step of its own.
        const BlockId now = m_world.cell(pos).id();
        const bool staysFluid = isFluidBlock(now) && numberOf(now) / 2 == numberOf(before.id()) / 2;
        hasStirred = hasStirred || !staysFluid;
        m_fluidsBefore.try_emplace(pos, before);
    }

    bool hasLevelChanged() const {
        return std::ranges::any_of(m_fluidsBefore, [this](const auto& fluid) {
            return m_world.cell(fluid.first).meta() != fluid.second.meta();
        });
    }

private:
    const World& m_world;
    std::map<BlockPos, Cell> m_fluidsBefore;
};

/// Gives the block an update, and runs so many of the block ticks that this asks for. Returns whether that changed
/// anything, or left a tick waiting.
bool stirsWhenUpdated(Game& game, BlockPos pos, int blockTicks) {
    const Site site = game.siteOf(pos);
    StirWatcher watcher(game.world);
    game.observer = &watcher;
    game.recorder.startTick(nullptr, false);
    const auto isWaiting = [&] { return !game.world.tickQueue().ticks().empty(); };
    try {
        if (const auto update = game.blocks[site.id()].onUpdate) {
            update(game, site, site.cell(), BlockId::Wire);
        }
        for (; blockTicks > 0 && !watcher.hasStirred && isWaiting(); --blockTicks) {
            const ScheduledTick tick = game.world.takeFirstScheduled();
            if (const auto hook = game.blocks[tick.block].onTick) {
                hook(game, game.siteOf(tick.pos), tick.block);
            }
        }
    } catch (const GameCrash&) {
        watcher.hasStirred = true;
    } catch (const LimitReached&) {
        watcher.hasStirred = true;
    }
    game.observer = nullptr;
    return watcher.hasStirred || watcher.hasLevelChanged() || isWaiting();
}

Objection whyNotSurvivalCell(const World& start, BlockPos pos, const StateChecks& checks, Game& probe) {
    const Cell cell = start.cell(pos);
    if (cell.id() == bedrockId && pos.y <= highestBedrock) {
        return std::nullopt;
    }
    const TeRef te = probe.blocks[cell.id()].traits.container ? start.mappedTe(pos) : TeRef::Null;
    if (Objection objection = whyNotSurvival(cell, te != TeRef::Null ? &start[te].data : nullptr, checks.blockSet())) {
        return objection;
    }
    if (checks.faultsAt(start, pos).any()) {
        return fmt::format("the {} starts out broken", checks.blockSet().labelOf(cell.id()));
    }
    constexpr int blockTicksToSettle = 16;
    if (stirsWhenUpdated(probe, pos, blockTicksToSettle)) {
        return fmt::format("the {} is not at rest: an update would change something",
                           checks.blockSet().labelOf(cell.id()));
    }
    return std::nullopt;
}

Objection whyNotSurvivalStart(const World& start, const GameSettings& settings) {
    if (!start.tickQueue().ticks().empty()) {
        return "the start state has scheduled block ticks, so it is not at rest";
    }
    const StateChecks checks(settings.blockSet());
    for (const TeRef te : start.loaded().entries()) {
        if (checks.faultsOf(start, te).any()) {
            return fmt::format("at {}, a TE starts out of place", toString(start[te].pos));
        }
    }
    for (const EntityRef ref : start.entities().toVector()) {
        const Entity& entity = start[ref];
        const Objection unfit = whyNotSurvivalEntity(entity, checks.blockSet());
        if (const Objection why = unfit ? unfit : whyNotThere(entity, start)) {
            return fmt::format("at {}, {}", toString(entity.pos.cell()), *why);
        }
    }
    Game probe(start, settings);
    Cell lastInert;
    Objection objection;
    forEachBlock(start, {}, [&](BlockPos pos, Cell cell) {
        if (cell == lastInert) {
            return true;
        }
        if (const Objection why = whyNotSurvivalCell(start, pos, checks, probe)) {
            objection = fmt::format("at {}, {}", toString(pos), *why);
        }
        const BlockBehaviour& block = probe.blocks[cell.id()];
        lastInert = block.onUpdate == nullptr && !block.traits.container && cell.id() != bedrockId ? cell : lastInert;
        return !objection;
    });
    return objection;
}

bool canBeClicked(Cell cell) {
    return !cell.isAir() && !isFluidBlock(cell.id());
}

/// `world` is as the action finds it.
Objection whyNotFitting(const Action& action, const World& world, const GameSettings& settings) {
    if (action.entity) {
        return whyNotThere(*action.entity, world);
    }
    const Cell there = world.cell(action.pos);
    const BlockSet blocks = settings.blockSet();
    if (action.kind == ActionKind::Place) {
        return canBeClicked(there) ? std::nullopt : Objection("there is no block to click");
    }
    if ((action.kind == ActionKind::BreakBlock || action.kind == ActionKind::Mine) &&
        (blocks.traits(there.id()).unbreakable || isFluidBlock(there.id()))) {
        return fmt::format("{} cannot be broken", blocks.labelOf(there.id()));
    }
    if (action.kind == ActionKind::SetSlot) {
        const TeRef te = world.mappedTe(action.pos);
        if (te == TeRef::Null || BehaviourTable::of(settings.version)[there.id()].te != world[te].type() ||
            slotsOf(world[te].data).empty() ||
            (world[te].type() == TeType::Furnace && action.slot == FurnaceData::Output)) {
            return "there is no such slot to put it in";
        }
    }
    if (action.kind != ActionKind::SetBlock) {
        return std::nullopt;
    }
    if (!there.isAir() && !isFluidBlock(there.id()) && !isAmong(there.id(), {BlockId::Fire, BlockId::SnowLayer})) {
        return fmt::format("{} is in the way", blocks.labelOf(there.id()));
    }
    Game probe(world, settings);
    probe.writeCell(probe.siteOf(action.pos), action.block);
    // Sand may be placed where it will fall, and fire where it will go out.
    stirsWhenUpdated(probe, action.pos, 0);
    if (probe.siteOf(action.pos).cell().isAir()) {
        return "nothing holds it there";
    }
    const auto hasNeighbourAt = [&](Facing side) { return canBeClicked(world.cell(action.pos + side)); };
    return std::ranges::any_of(allFacings, hasNeighbourAt) ? std::nullopt
                                                           : Objection("there is no block to place it against");
}

Objection whyNotPossible(const Action& action, const World& world, const GameSettings& settings) {
    if (Objection objection = whyNotFitting(action, world, settings)) {
        return objection;
    }
    return action.kind == ActionKind::Place
               ? whyOutOfReach(world, settings.blockSet(), action.pos, action.hand.feet)
               : whyOutOfReach(world, settings.blockSet(), action.entity ? action.entity->pos.cell() : action.pos);
}

Objection whyNotSurvivalRun(World start, const Scenario& scenario, const Monitor& monitor) {
    const auto schedule = std::make_shared<ActionSchedule>(scenario.actions);
    Simulation run(std::move(start), scenario.settings, schedule);
    run.sync().leaveOutGameTraffic();
    Objection objection;
    Journal journal;
    DueActions due;
    std::size_t done = 0;
    // An action's own step writes nothing, so the step after it still sees the world as it was.
    run.watchSteps([&](StepIndex next) {
        if (next != 0 && journal[next - 1].kind == StepKind::Action && !objection) {
            const Action& action = due.inPlayerPhase.at(done++)->action;
            if (const Objection why = whyNotPossible(action, run.world(), scenario.settings)) {
                objection = fmt::format("{} in tick {}: {}", actionText(action), run.world().tick(), *why);
            }
        }
    });
    run.repeat(
        [&] {
            schedule->collect(run.world().tick() + 1, due);
            done = 0;
            journal.clear();
            run.runTick(due.inPlayerPhase.empty() ? nullptr : &journal);
            return !objection && run.world().tick() < scenario.ticks && !run.world().hasStopped();
        },
        monitor);
    return objection;
}

} // namespace

Objection whyNotSurvival(Cell cell, const TeData* te, const BlockSet& blocks) {
    using enum BlockId;
    if (isUnobtainable(cell.id(), blocks)) {
        return fmt::format("no player can put {} there", blocks.labelOf(cell.id()));
    }
    // A button or a plate would stay down for ever.
    const bool isPressed = (isAmong(cell.id(), {Button, DetectorRail}) && cell.meta() >= 8) ||
                           (isAmong(cell.id(), {StonePlate, WoodenPlate}) && cell.meta() != 0);
    if (isPressed || blocks.stateOf(cell) == nullptr || !blocks.isEverGiven(cell)) {
        return fmt::format("no player can leave {} there", blockText(cell, blocks));
    }
    const auto* furnace = std::get_if<FurnaceData>(te);
    if ((cell.id() == LitFurnace) != (furnace != nullptr && furnace->clock.burnTime > 0)) {
        return "a furnace is lit exactly while it has burn time";
    }
    return te != nullptr ? whyNotSurvivalTe(cell, *te, blocks) : std::nullopt;
}

Objection whyNotSurvival(const TimedAction& timed, const BlockSet& blocks) {
    const Action& action = timed.action;
    if (!std::holds_alternative<InPlayerPhase>(timed.moment) || timed.vary.afterTe) {
        return "a player acts only in the player phase, between whole actions";
    }
    switch (action.kind) {
    case ActionKind::Use:
    case ActionKind::BreakBlock:
    case ActionKind::Mine:
        return std::nullopt;
    case ActionKind::Place:
        if (const auto block = static_cast<BlockId>(action.hand.item.id);
            action.hand.item.id < 256 && isUnobtainable(block, blocks)) {
            return fmt::format("no player can have {}", blocks.labelOf(block));
        }
        return std::nullopt;
    case ActionKind::Spawn:
        return whyNotSurvivalEntity(*action.entity, blocks);
    case ActionKind::SetSlot:
        return isSurvivalStack(action.item, blocks) ? std::nullopt : Objection("no player can have that stack");
    case ActionKind::SetBlock:
        return isSwitchedOn(action.block) || isNeverPlaced(action.block) || action.block.isAir()
                   ? fmt::format("no player can place {}", blockText(action.block, blocks))
                   : whyNotSurvival(action.block, nullptr, blocks);
    default:
        return "a player can only use, place and mine blocks, fill slots, drop items and put carts down";
    }
}

Objection whyNotSurvival(const GameSettings& settings) {
    return settings.postponing ? std::nullopt : Objection("postponing is switched off");
}

Objection whyNotSurvival(const Scenario& scenario, const Monitor& monitor) {
    Objection objection = whyNotSurvival(scenario.settings);
    for (const TimedAction& timed : scenario.actions) {
        if (const Objection why = whyNotSurvival(timed, scenario.settings.blockSet()); why && !objection) {
            objection = fmt::format("{} in tick {}: {}", actionText(timed.action), timed.tick, *why);
        }
    }
    runOnDeepStack(stackBytesFor(scenario.settings), [&] {
        World start = startStateOf(scenario);
        objection = objection ? objection : whyNotSurvivalStart(start, scenario.settings);
        objection = objection ? objection : whyNotSurvivalRun(std::move(start), scenario, monitor);
    });
    return objection;
}

void requireSurvival(const Scenario& scenario, const Monitor& monitor) {
    if (const Objection objection = whyNotSurvival(scenario, monitor)) {
        throw InputError("it is not open to a player: " + *objection);
    }
}

} // namespace tickscope
