// TNT, as a block and primed.
#include "core/game/families/tnt.h"

#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/entities/movement.h"
#include "core/game/families/explosion.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/words/conditions.h"

#include <numbers>

namespace tickscope::families::tnt {
namespace {

constexpr Reason unpowered{"if it has no power: stop", "The TNT at {pos} {is called}, and has no power."};
constexpr Reason ignoring{"if the cause is no power source: stop",
                          "The TNT at {pos} ignores {update}, because that is no power source."};
constexpr Reason priming{"add primed TNT", "The TNT has power, so {entity} joins the world, with a fuse of {fuse}.",
                         StepKind::Spawn};
constexpr Reason vanishing{"become air, with updates", "The TNT at {pos} is primed, so its block goes."};
constexpr Reason goingOff{"if the fuse has run out: die, explode",
                          "The fuse of {entity} has run out, so it dies, and explodes.", StepKind::KillEntity};

void primeIfPowered(Game& game, Site pos, BlockId /*self*/) {
    if (!isPowered(game, pos)) {
        game.decide(unpowered);
        return;
    }
    if (!game.rules.isClient) {
        game.because(priming);
        prime(game, pos);
    }
    game.because(vanishing);
    setBlockId(game, pos, BlockId::Air);
}

void updated(Game& game, Site pos, Cell self, BlockId cause) {
    game.blocks[cause].powerSource ? primeIfPowered(game, pos, self.id()) : game.decide(ignoring);
}

/// Its metadata tells whether it has been hit with flint and steel.
void mined(Game& game, Site pos, Cell self) {
    if ((self.meta() & 1) != 0) {
        prime(game, pos);
    } else {
        const Dropping dropping(game, {MatterEvent::Kind::DropBlock, pos, self});
        dropItem(game, pos, stackOf(numberOf(self.id())));
    }
}

bool clicked(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    constexpr int flintAndSteel = 259;
    const bool isLit = game.rules.flintPrimesTnt && hand.item.id == flintAndSteel;
    if (isLit) {
        prime(game, pos);
        setBlockId(game, pos, BlockId::Air);
    }
    return isLit;
}

void exploded(Game& game, Site pos, BlockId /*self*/) {
    prime(game, pos, pick(game, pos, 10, 20, "the TNT from {pos} gets a fuse of {drawn} ticks"));
}

void tick(Game& game, const EntityEdit& entity) {
    fallAndSlow(game, entity);
    if (entity->onGround) {
        bounce(*entity);
    }
    if (std::get_if<TntData>(&entity->data)->fuse-- <= 0) {
        game.because(goingOff);
        killEntity(game, entity);
        explode(game, Vec3(entity->pos), 4);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.defineTick(EntityType::PrimedTnt, tick);
    table.define({BlockId::Tnt}, [](BlockBehaviour& block) {
        block.onAdded = primeIfPowered;
        block.onUpdate = updated;
        block.onExploded = exploded;
        block.onMined = mined;
        block.onClick = clicked;
        block.drop = dropsNothing;
    });
}

using enum StepKind;

const Rules rules{
    {{OnAdded, BlockUpdate, BlockId::Tnt}, "{hook}: TNT", {{ignoring, {BlockUpdate}}, unpowered, priming, vanishing}},
    {{EntityType::PrimedTnt},
     "tick: primed TNT",
     {moving, touchingBlocks, {"count the fuse down"}, goingOff},
     "{entity} ticks, with {fuse} left on its fuse. It moves first, and then counts down."},
};

const Blanks blanks{
    {"fuse", [](const StepScene& s) { return howMany(std::max(std::get<TntData>(s.entity().data).fuse, 0), "tick"); }},
};

} // namespace

void prime(Game& game, Site pos, int fuse) {
    constexpr auto pi = std::numbers::pi_v<float>;
    const auto angle = static_cast<float>(luckOf(game) * pi * 2);
    const bool isTrue = game.rules.tntJumpsByTrueSine;
    const float sine = isTrue ? static_cast<float>(std::sin(double{angle})) : tableSine(angle * pi / 180);
    const float cosine = isTrue ? static_cast<float>(std::cos(double{angle})) : tableCosine(angle * pi / 180);
    addEntity(game, entityFrom({.pos = floatPointIn(pos, 0.5F),
                                .motion = {-sine * 0.02F, 0.2F, -cosine * 0.02F},
                                .data = TntData{fuse}}));
}

extern const Family family{define, {rules, noPhrases, blanks}};

} // namespace tickscope::families::tnt
