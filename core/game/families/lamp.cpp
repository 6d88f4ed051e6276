// The redstone lamp.
#include "core/game/block_interface.h"
#include "core/game/families/families.h"
#include "core/game/power.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::lamp {
namespace {

constexpr Reason matching{"if it matches its power: stop",
                          "The {block} at {pos} {is called}, and matches its power already."};
constexpr Reason waiting{"if lit: schedule a tick in 4",
                         "The lamp at {pos} has no power, so it schedules a block tick {delay} from now, to go out.",
                         StepKind::Schedule};
constexpr Reason lighting{"else: become a lit lamp, with updates",
                          "The lamp at {pos} has power, so it is replaced with a lit one at once."};
constexpr Reason goingOut{"if lit, with no power: become unlit",
                          "The lamp at {pos} still has no power, so it is replaced with an unlit one."};

void followPower(Game& game, Site pos, BlockId self) {
    if (isPowered(game, pos) == (self == BlockId::LitLamp)) {
        game.decide(matching);
    } else if (self == BlockId::LitLamp) {
        game.because(waiting);
        scheduleBlockTick(game, pos, self, 4);
    } else {
        game.because(lighting);
        setBlockId(game, pos, BlockId::LitLamp);
    }
}

void ticked(Game& game, Site pos, BlockId self) {
    if (self == BlockId::LitLamp && !isPowered(game, pos)) {
        game.because(goingOut);
        setBlockId(game, pos, BlockId::Lamp);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Lamp, BlockId::LitLamp}, [](BlockBehaviour& block) {
        block.onAdded = followPower;
        block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { followPower(game, pos, self.id()); };
        block.onTick = ticked;
        block.drop = {numberOf(BlockId::Lamp)};
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{OnAdded, BlockUpdate, Lamp, LitLamp},
     "{hook}: lamp",
     {matching, waiting, lighting},
     "The {block} at {pos} {is called}, and checks its power."},
    {{BlockTick, Lamp, LitLamp}, "block-tick: lamp", {goingOut}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::lamp
