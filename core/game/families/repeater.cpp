#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/power.h"

namespace tickscope {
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
    if (!game.conducts(pos + Facing::Down)) {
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
    game.because(Reason::Switch);
    if (self == BlockId::Repeater) {
        // It turns on even if the pulse is over, which stretches short pulses to its delay.
        setBlock(game, pos, Cell{BlockId::PoweredRepeater, meta});
        if (!hasInput) {
            game.because(Reason::None);
            scheduleBlockTick(game, pos, BlockId::PoweredRepeater, repeaterDelay(meta));
        }
    } else if (!hasInput) {
        setBlock(game, pos, Cell{BlockId::Repeater, meta});
    }
}

void repeaterUsed(Game& game, Site pos, BlockId /*self*/) {
    game.because(Reason::Switch);
    setMeta(game, pos, (pos.meta() + 4) & 15);
}

} // namespace

void defineRepeaters(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Repeater, BlockId::PoweredRepeater}, [&](BlockBehaviour& block) {
        block.powerSource = rules.repeatersArePowerSources;
        block.onAdded = repeaterAdded;
        block.onUpdate = repeaterUpdated;
        block.onTick = repeaterTicked;
        block.onUse = repeaterUsed;
    });
    table.define({BlockId::PoweredRepeater}, [](BlockBehaviour& block) {
        for (int meta = 0; PowerOutput & output : block.output) {
            output.weak = output.strong = repeaterOutput(meta++);
        }
    });
}

} // namespace tickscope
