// The dispenser.
#include "core/game/chance.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/families/potions.h"
#include "core/game/power.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::dispenser {
namespace {

constexpr Reason ignoring{"if the cause is no power source: stop",
                          "The dispenser at {pos} ignores {update}, because that is no power source."};
constexpr Reason waiting{
    "  schedule a tick in 4",
    "The dispenser at {pos} has power, so it schedules a block tick {delay} from now, to dispense.",
    StepKind::Schedule};
constexpr Reason unpowered{"if it has no power any more: stop",
                           "The scheduled tick of the dispenser at {pos} fires, but it has no power any more."};
constexpr Reason choosing{"pick a filled slot at random"};
constexpr Reason dispensing{"shoot or drop one item of it", "The dispenser at {^pos} throws out {stack}.",
                            StepKind::Drop};

constexpr int spawnEgg = 383;

bool isDispenserPowered(Game& game, Site pos) {
    return isPowered(game, pos) || isPowered(game, pos + Facing::Up);
}

std::optional<EntityType> projectileOf(const ItemStack& stack, const VersionRules& rules) {
    const auto only = [](bool holds, EntityType type) { return holds ? std::optional(type) : std::nullopt; };
    switch (stack.id) {
    case 262:
        return EntityType::Arrow;
    case 332:
        return EntityType::Snowball;
    case 344:
        return EntityType::Egg;
    case potionItem:
        return only(rules.dispensersThrowPotions && isSplashPotion(stack.damage), EntityType::Potion);
    case 384:
        return only(rules.dispensersUseMoreItems, EntityType::ExperienceBottle);
    case 385:
        return only(rules.dispensersUseMoreItems, EntityType::FireCharge);
    default:
        return std::nullopt;
    }
}

void updated(Game& game, Site pos, Cell self, BlockId cause) {
    if (!game.blocks[cause].powerSource) {
        game.decide(ignoring);
    } else if (isDispenserPowered(game, pos)) {
        game.because(waiting);
        scheduleBlockTick(game, pos, self.id(), 4);
    }
}

/// The nth filled slot takes the choice from those before it 1 time in n.
std::optional<std::size_t> chooseSlot(Game& game, Site pos, TeRef te) {
    std::optional<std::size_t> chosen;
    int filled = 0;
    for (std::size_t slot = 0; slot < slotsOf(game.world[te].data).size(); ++slot) {
        if (slotsOf(game.world[te].data)[slot].present &&
            happens(game, pos, 1, ++filled, "the dispenser prefers its next filled slot",
                    "the dispenser passes over its next filled slot")) {
            chosen = slot;
        }
    }
    return chosen;
}

void launch(Game& game, Site pos, Facing front, const ItemStack& item) {
    const Vec3 way = Vec3::cornerOf(offsetOf(front));
    const Vec3 mouth = Vec3::cornerOf(pos) + way * 0.6 + Vec3::all(0.5);
    if (const std::optional<EntityType> projectile = projectileOf(item, game.rules)) {
        addProjectile(game, *projectile, mouth);
    } else if (item.id == spawnEgg && game.rules.dispensersUseMoreItems) {
        game.unmodelled(Gap::Mob, pos, numberOf(BlockId::Dispenser));
    } else {
        dropItemAt(game, mouth - Vec3{0, 0.3, 0}, item, way * (luckOf(game) * 0.1 + 0.2) + Vec3{0, 0.2F, 0});
    }
}

void ticked(Game& game, Site pos, BlockId /*self*/) {
    if (!isDispenserPowered(game, pos)) {
        game.decide(unpowered);
        return;
    }
    const Facing front = pos.meta() >= 2 && pos.meta() <= 5 ? static_cast<Facing>(pos.meta()) : Facing::West;
    const TeRef te = getBlockTeAs(game, pos, TeType::Dispenser);
    if (!isUsable(game, te, pos)) {
        return;
    }
    game.because(choosing);
    if (const std::optional<std::size_t> slot = chooseSlot(game, pos, te)) {
        DispenserData dispenser = dataOf<DispenserData>(game, te);
        ItemStack& stack = dispenser.items[*slot];
        const ItemStack taken = stackOf(stack.id, stack.damage, std::min<int>(stack.count, 1));
        stack = stack.count > 1 ? stackOf(stack.id, stack.damage, stack.count - 1) : ItemStack{};
        game.because(dispensing);
        const Dropping dropping(game, {.kind = MatterEvent::Kind::DropSlot, .pos = pos, .te = te, .slot = *slot});
        launch(game, pos, front, taken);
        game.world.setData(te, std::move(dispenser));
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Dispenser}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Dispenser, rules);
        block.onAdded = facingContainerAdded;
        block.onRemoved = inventoryRemoved;
        block.onUse = inventoryUsed;
        block.onPlaced = facePlayer;
        block.onUpdate = updated;
        block.onTick = ticked;
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockUpdate, Dispenser},
     "block-update: dispenser",
     {ignoring, {"if it or the cell above has power:", {Itself{}}}, waiting},
     "The dispenser at {pos} gets {update}, and checks its power."},
    {{BlockTick, Dispenser},
     "block-tick: dispenser",
     {unpowered, lookUp, cast, crashIfNull, stopIfNull, choosing, dispensing}},
};

const Phrases phrases{
    {{GetBlockTe, Within(BlockTick, Dispenser)},
     "The dispenser has power, so it looks up its TE at {pos} for an item to dispense."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::dispenser
