// What all containers have in common, and those that have little else.
#include "core/game/families/container.h"

#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/shapes.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/words/conditions.h"

namespace tickscope::families {
namespace {

void containerEvent(Game& game, Site pos, BlockId /*self*/, BlockEventData event) {
    const TeRef te = getBlockTe(game, pos);
    if (const auto* chest = std::get_if<ChestData>(&game.world[te].data); chest != nullptr && event.type == 1) {
        ChestData::Clock clock = chest->clock;
        clock.viewers = event.argument;
        game.world.setClock<ChestData>(te, clock);
    }
}

} // namespace

void makeContainer(BlockBehaviour& block, std::optional<TeType> type, const VersionRules& rules) {
    block.te = type;
    block.onAdded = containerAdded;
    block.onRemoved = containerRemoved;
    block.onEvent = rules.containersTakeEvents ? containerEvent : nullptr;
}

void containerAdded(Game& game, Site pos, BlockId self) {
    game.because(creatingTe);
    setBlockTe(game, pos, constructDefaultTe(game, self));
}

void containerRemoved(Game& game, Site pos, BlockId /*self*/) {
    game.because(noReason);
    removeBlockTe(game, pos);
}

void facingContainerAdded(Game& game, Site pos, BlockId self) {
    containerAdded(game, pos, self);
    if (!game.rules.isClient) {
        game.because(choosingFacing);
        setMeta(game, pos, static_cast<int>(facingAwayFromWalls(game, pos)));
    }
}

Facing facingAwayFromWalls(Game& game, Site pos) {
    for (const Facing front : {Facing::West, Facing::East, Facing::North}) {
        if (game.traitsAt(pos - front).opaque && !game.traitsAt(pos + front).opaque) {
            return front;
        }
    }
    return Facing::South;
}

void spillContents(Game& game, Site pos, TeRef te) {
    for (std::size_t slot = 0; slot < slotsOf(game.world[te].data).size(); ++slot) {
        if (const ItemStack stack = slotsOf(game.world[te].data)[slot]; stack.count > 0) {
            const Dropping dropping(game, {.kind = MatterEvent::Kind::DropSlot, .pos = pos, .te = te, .slot = slot});
            spillStack(game, stack, [&](float offset) { return floatPointIn(pos, offset); });
            TeData data = game.world[te].data;
            slotsOf(data)[slot].count = 0;
            game.world.setData(te, std::move(data));
        }
    }
}

void inventoryRemoved(Game& game, Site pos, BlockId self) {
    game.because(spillingContents);
    if (const TeRef te = getBlockTeAs(game, pos, *game.blocks[self].te); isUsable(game, te, pos)) {
        spillContents(game, pos, te);
    }
    containerRemoved(game, pos, self);
}

void inventoryUsed(Game& game, Site pos, BlockId self) {
    getBlockTeAs(game, pos, *game.blocks[self].te);
}

} // namespace tickscope::families

namespace tickscope::families::container {
namespace {

/// It asks its world for a player nearby, and finds none.
void lookForPlayer(Game& game, TeRef te) {
    requireWorld(game, te);
    game.world.rest(te);
}

void linkedBlockRemoved(Game& game, Site pos, BlockId self) {
    if (game.layer != nullptr) {
        game.layer->linkedBlockRemoved(pos, self);
    }
    containerRemoved(game, pos, self);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.defineTick(TeType::Spawner, lookForPlayer);
    table.defineTick(TeType::Enchanting, lookForPlayer);
    table.defineTick(TeType::Linked, [](Game& game, TeRef te) {
        if (game.layer != nullptr) {
            game.layer->tickLinked(te);
        }
    });
    table.define({BlockId::Spawner}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Spawner, rules);
        block.drop = dropsNothing;
    });
    table.define({BlockId::EnchantingTable}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Enchanting, rules);
        block.onUse = takeClick;
        block.box = sliceAt(Facing::Down, 12);
    });
    table.define({BlockId::TardisExterior, BlockId::TardisConsole, BlockId::TardisDoor}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Linked, rules);
        block.onRemoved = linkedBlockRemoved;
    });
    table.define({BlockId::EndPortal}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::EndPortal, rules);
        // It makes no TE when it is added. The lookup that follows in set-block repairs that.
        block.onAdded = nullptr;
        block.drop = dropsNothing;
        block.outline = [](Game&, Site, BlockId) { return std::optional(sliceAt(Facing::Down, 1)); };
        block.collisionParts = [](Game&, Site, BlockId, Obstacles&) {};
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{TeType::Spawner, TeType::Enchanting},
     "tick: {type} TE",
     {{"ask its world for a player nearby", {Crash::NullPointer}}, {"there is none, so stop", {Itself{}}}}},
    {{OnAdded, Furnace, LitFurnace, Dispenser, Without{&VersionRules::isClient}},
     "on-added: {block}",
     {makeTe, setTe, {"face away from an opaque neighbour:"}, {"  set-meta, with updates", {choosingFacing}}}},
    {{OnAdded, isContainer}, "on-added: {block}", {makeTe, setTe}},
    {{OnRemoved, Chest, Dispenser},
     "on-removed: {block}",
     {lookUp, cast, crashIfNull, {"spill te's items", {spillingContents}}, removeTe}},
    {{OnRemoved, isContainer}, "on-removed: {block}", {removeTe}},
    {{ActionKind::Use, Furnace, LitFurnace, Dispenser, BrewingStand},
     "use: {block}",
     {lookUp, cast, {"show te's items"}}},
    {{BlockEvent, isContainer, &VersionRules::containersTakeEvents},
     "block-event: {block}",
     {{"te = get-block-te", {GetBlockTe}, {&VersionRules::containersTakeEvents}},
      {"if te was found: pass the event on", {}, {&VersionRules::containersTakeEvents}}}},
};

const Phrases phrases{
    {{GetBlockTe, spillingContents}, "{^actor} looks up its TE at {pos}, to spill what it holds."},
    {{SetBlockTe, creatingTe}, "{^actor} asks the world to add its new TE, {te}, at {pos}."},
    {{NewTe, creatingTe},
     "The on-added code always makes a new TE, needed or not. The {type} TE {te} is empty, and has no position and no "
     "link to the world yet."},
    {{TeType::Spawner, TeType::Enchanting}, "{ticked} looks for a player nearby, and this world has none."},
    {{TeType::Linked},
     "The loop ticks {te}, which links the {block} at {pos} to a TARDIS. That is a mod's TE, not the game's."},
    {{SetMeta, choosingFacing},
     "The new {^block} picks a facing from the blocks around it: {facing} (metadata {meta})."},
    {{Drop, spillingContents}, "{^actor} spills {stack}. The stack stays in the TE's slot, with a count of 0."},
    {{OnAdded, isContainer},
     "The on-added code of the {block} at {pos} runs. This kind of block needs a TE, and makes it here."},
    {{OnRemoved, isContainer},
     "The {block} at {pos} is being removed, so its on-removed code runs to remove its TE. The new block's id is "
     "stored there already."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::container
