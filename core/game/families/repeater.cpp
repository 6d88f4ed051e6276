#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::repeater {
namespace {

constexpr std::array repeaterUpdateOrder{Facing::East,  Facing::West, Facing::South,
                                         Facing::North, Facing::Down, Facing::Up};

int repeaterDelay(int meta) {
    return ((meta >> 2) + 1) * 2;
}

/// Wire behind it counts even if it points elsewhere.
bool hasRepeaterInput(Game& game, Site pos, int meta) {
    const Facing back = opposite(repeaterOutput(meta));
    const Cell behind = (pos + back).cell();
    return behind.id() == BlockId::Wire ? behind.meta() != 0 : isPoweredFrom(game, pos, back);
}

void repeaterAdded(Game& game, Site pos, BlockId self) {
    updateAround(game, pos, self, repeaterUpdateOrder);
}

void repeaterUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    if (!game.bears(pos + Facing::Down)) {
        popOff(game, pos, self.id());
        if (game.rules.poppedRepeatersUpdateAround) {
            updateAround(game, pos, self.id(), repeaterUpdateOrder);
        }
    } else if (hasRepeaterInput(game, pos, self.meta()) != (self.id() == BlockId::PoweredRepeater)) {
        scheduleBlockTick(game, pos, self.id(), repeaterDelay(self.meta()));
    }
}

void repeaterTicked(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    const bool hasInput = hasRepeaterInput(game, pos, meta);
    game.because(switching);
    if (self == BlockId::Repeater) {
        // It turns on even if the pulse is over, which stretches short pulses to its delay.
        setBlock(game, pos, Cell{BlockId::PoweredRepeater, meta});
        if (!hasInput) {
            game.because(noReason);
            scheduleBlockTick(game, pos, BlockId::PoweredRepeater, repeaterDelay(meta));
        }
    } else if (!hasInput) {
        setBlock(game, pos, Cell{BlockId::Repeater, meta});
    }
}

void repeaterPlaced(Game& game, Site pos, BlockId self, const Hand& hand) {
    turnByPlayer(game, pos, self, hand);
    if (hasRepeaterInput(game, pos, hand.quarter() + 2)) {
        scheduleBlockTick(game, pos, self, 1);
    }
}

void poweredRepeaterMined(Game& game, Site pos, Cell self) {
    if (game.rules.poppedRepeatersUpdateAround) {
        updateAround(game, pos, self.id(), repeaterUpdateOrder);
    } else if (game.rules.minedRepeatersUpdateAbove) {
        updateNeighbours(game, pos + Facing::Up, self.id());
    }
    dropBlock(game, pos, self);
}

void repeaterUsed(Game& game, Site pos, BlockId /*self*/) {
    game.because(switching);
    setMeta(game, pos, (pos.meta() + 4) & 15);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Repeater, BlockId::PoweredRepeater}, [&](BlockBehaviour& block) {
        block.powerSource = rules.repeatersArePowerSources;
        block.onAdded = repeaterAdded;
        block.onUpdate = repeaterUpdated;
        block.onTick = repeaterTicked;
        block.onUse = repeaterUsed;
        block.canPlace = needsFloor;
        block.onPlaced = repeaterPlaced;
        block.drop = {356};
        block.box = sliceAt(Facing::Down, 2);
    });
    table.define({BlockId::PoweredRepeater}, [](BlockBehaviour& block) {
        block.onMined = poweredRepeaterMined;
        for (int meta = 0; PowerOutput & output : block.output) {
            output.weak = output.strong = repeaterOutput(meta++);
        }
    });
}

using enum StepKind;
using enum BlockId;
constexpr RuleLine updateAll{"update all around its six neighbours", {updatingAround}};

const Rules rules{
    {{OnAdded, Repeater, PoweredRepeater}, "on-added: repeater", {updateAll}},
    {{BlockUpdate, Repeater, PoweredRepeater},
     "block-update: repeater",
     {{"if nothing holds it:"},
      {"  drop, become air", {poppingOff}},
      {"  update all around its six neighbours", {updatingAround}, {&VersionRules::poppedRepeatersUpdateAround}},
      {"else if its input and output differ:", {Itself{}}},
      {"  schedule a tick after its delay", {Schedule}}}},
    {{BlockTick, Repeater, PoweredRepeater},
     "block-tick: repeater",
     {{"if it is off:"},
      {"  turn on, with updates", {switching, Within(Repeater)}},
      {"  if it had no input: schedule a tick", {Schedule}},
      {"else if it has no input:", {Itself{}}},
      {"  turn off, with updates", {switching}}}},
    {{ActionKind::Use, Repeater, PoweredRepeater},
     "use: repeater",
     {{"set the next delay, with updates", {switching}}}},
};

const Phrases phrases{
    {{SetBlock, switching, PoweredRepeater},
     "The repeater at {pos} turns on, which replaces it with another block: the {block}."},
    {{SetBlock, switching, Repeater},
     "The repeater at {pos} has no input, so it turns off, which replaces it with another block."},
    {{SetMeta, switching, Repeater, PoweredRepeater},
     "The repeater at {pos} moves on to its next delay (metadata {old meta} to {meta})."},
    {{Schedule, Within(BlockTick, Repeater)},
     "The repeater's input has ended already, so it schedules a block tick {delay} from now, to turn off. That "
     "stretches short pulses."},
    {{Schedule, Repeater, PoweredRepeater},
     "The repeater at {pos} disagrees with its input, so it schedules a block tick after its delay of {delay}."},
    {{OnAdded, Repeater, PoweredRepeater},
     "The {block} at {pos} has been placed. Its on-added code updates the blocks that it may power."},
    {{BlockUpdate, Repeater, PoweredRepeater, isIdle},
     "The repeater at {pos} gets {update}, checks its input, and schedules no new tick."},
    {{BlockUpdate, Repeater, PoweredRepeater},
     "The repeater at {pos} gets {update}, and checks its support and its input."},
    {{BlockTick, PoweredRepeater, isIdle},
     "The scheduled tick of the repeater at {pos} fires. It has input, so it stays on."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::repeater
