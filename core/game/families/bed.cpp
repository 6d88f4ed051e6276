// Beds. Nobody sleeps in them.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::bed {
namespace {

constexpr Reason whole{"if its other half is there: stop",
                       "The bed at {pos} gets {update}. Its other half is there, so it stays."};
constexpr Reason breaking{"become air; the foot drops a bed",
                          "The bed at {pos} has lost its other half, so it goes too."};
constexpr Reason vacating{"if it is marked as occupied: clear that",
                          "Nobody lies in the bed at {pos}, so it is no longer marked as occupied.", StepKind::SetMeta};

constexpr int occupiedBit = 4;
constexpr int headBit = 8;

bool isHead(Cell bed) {
    return (bed.meta() & headBit) != 0;
}

Site otherHalfOf(Site pos) {
    const Facing towardsFoot = horizontalFacings[static_cast<std::size_t>(pos.meta() & 3)];
    return isHead(pos.cell()) ? pos + towardsFoot : pos - towardsFoot;
}

void dropBed(Game& game, Site pos, Cell self, DropCause cause) {
    dropEach(game, pos, cause, isHead(self) ? 0 : 1, stackOf(355));
}

void updated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    if (otherHalfOf(pos).id() == self.id()) {
        game.decide(whole);
        return;
    }
    game.because(breaking);
    setBlockId(game, pos, BlockId::Air);
    dropBlock(game, pos, self);
}

void used(Game& game, Site pos, BlockId self) {
    const Site head = isHead(pos.cell()) ? pos : otherHalfOf(pos);
    if (head.id() == self && (head.meta() & occupiedBit) != 0) {
        game.because(vacating);
        setMeta(game, head, head.meta() & ~occupiedBit);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Bed}, [](BlockBehaviour& block) {
        block.onUpdate = updated;
        block.onUse = used;
        block.onDrop = dropBed;
        block.box = sliceAt(Facing::Down, 9);
    });
}

const Rules rules{
    {{StepKind::BlockUpdate, BlockId::Bed}, "block-update: bed", {whole, breaking}},
    {{ActionKind::Use, BlockId::Bed}, "use: bed", {vacating, {"this player never falls asleep", {Itself{}}}}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::bed
