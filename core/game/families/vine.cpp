// Vines. Their metadata has a bit for each side on which they cling.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/families/plant.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::vine {
namespace {

constexpr Reason lettingGo{"let go of the sides that do not hold it",
                           "The vine at {pos} lets go of a side (metadata {old meta} to {meta}).", StepKind::SetMeta};
constexpr Reason choosing{"by chance, pick one of six directions"};
constexpr Reason growing{"grow that way, where it can cling", "The vine grows into {pos}."};

/// In the order of their bits.
constexpr std::array sides{Facing::South, Facing::West, Facing::North, Facing::East};

int bitOf(Facing side) {
    return 1 << (std::ranges::find(sides, side) - sides.begin());
}

bool holdsVine(const Game& game, Site pos) {
    return game.physicsAt(pos).cube && game.physicsAt(pos).obstructs;
}

/// The bits of the sides that have something to cling to.
int wallsAround(const Game& game, Site pos) {
    int bits = 0;
    for (const Facing side : sides) {
        bits |= holdsVine(game, pos + side) ? bitOf(side) : 0;
    }
    return bits;
}

void updated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const Site above = pos + Facing::Up;
    const int kept = self.meta() & (wallsAround(game, pos) | (above.id() == self.id() ? above.meta() : 0));
    if (kept == 0 && !holdsVine(game, above)) {
        popOff(game, pos, self.id());
    } else if (kept != self.meta()) {
        game.because(lettingGo);
        setMeta(game, pos, kept);
    }
}

void growSideways(Game& game, Site pos, Facing way) {
    const int meta = pos.meta();
    const Site next = pos + way;
    if (!next.cell().isAir()) {
        if (game.conducts(next)) {
            setMeta(game, pos, meta | bitOf(way));
        }
        return;
    }
    const std::array turns{rotated(way, Axis::Y), opposite(rotated(way, Axis::Y))};
    for (const Facing wall : turns) {
        if ((meta & bitOf(wall)) != 0 && holdsVine(game, next + wall)) {
            setBlock(game, next, Cell{BlockId::Vine, bitOf(wall)});
            return;
        }
    }
    for (const Facing wall : turns) {
        if ((meta & bitOf(wall)) != 0 && (next + wall).cell().isAir() && holdsVine(game, pos + wall)) {
            setBlock(game, next + wall, Cell{BlockId::Vine, bitOf(opposite(way))});
            return;
        }
    }
    if (holdsVine(game, next + Facing::Up)) {
        setBlock(game, next, Cell{BlockId::Vine});
    }
}

int someSidesOf(Game& game, Site pos) {
    return pos.meta() &
           pick(game, pos, 0, 16, "the vine hands on those of its sides that are also in metadata {drawn}");
}

void growDown(Game& game, Site pos) {
    const Site below = pos + Facing::Down;
    if (!below.cell().isAir() && below.id() != BlockId::Vine) {
        return;
    }
    const int bits = someSidesOf(game, pos);
    if (below.cell().isAir() && bits != 0) {
        setBlock(game, below, Cell{BlockId::Vine, bits});
    } else if (!below.cell().isAir() && (bits & ~below.meta()) != 0) {
        setMeta(game, below, below.meta() | bits);
    }
}

void ticked(Game& game, Site pos, BlockId self) {
    game.because(choosing);
    if (!happens(game, pos, 1, game.rules.vineOdds, "the vine at {pos} tries to grow",
                 "the vine at {pos} does nothing")) {
        return;
    }
    const auto way = static_cast<Facing>(pick(
        game, pos, 0, 6, "the vine picks direction {drawn}, counting down, up, north, south, west and east from 0"));
    const Site above = pos + Facing::Up;
    game.because(growing);
    if (way == Facing::Up && above.y() < game.rules.height && above.cell().isAir()) {
        if (const int bits = isCrowded(game, pos, self) ? 0 : someSidesOf(game, pos) & wallsAround(game, above);
            bits != 0) {
            setBlock(game, above, Cell{self, bits});
        }
    } else if (axisOf(way) != Axis::Y && (pos.meta() & bitOf(way)) == 0) {
        if (!isCrowded(game, pos, self)) {
            growSideways(game, pos, way);
        }
    } else if (pos.y() > 1) {
        growDown(game, pos);
    }
}

std::optional<Aabb> outline(Game& game, Site pos, BlockId /*self*/) {
    if (pos.meta() == 0) {
        // With nothing at all to cling to, its box is inside out.
        return holdsVine(game, pos + Facing::Up) ? sliceAt(Facing::Up, 1) : Aabb{wholeCell.max, wholeCell.min};
    }
    const auto only = std::ranges::find(sides, pos.meta(), bitOf);
    return only != sides.end() ? sliceAt(*only, 1) : wholeCell;
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Vine}, [](BlockBehaviour& block) {
        block.onUpdate = updated;
        block.placedDamage = 15;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing face) {
            return face != Facing::Down && holdsVine(game, face == Facing::Up ? pos + face : pos - face);
        };
        block.onPlaced = [](Game& game, Site pos, BlockId, const Hand& hand) {
            if (axisOf(hand.face) != Axis::Y) {
                setMeta(game, pos, bitOf(opposite(hand.face)));
            }
        };
        block.onTick = ticked;
        block.drop = dropsNothing;
        block.collisionBox = noCollision;
        block.outline = outline;
    });
}

using enum StepKind;

const Rules rules{
    {{BlockUpdate, BlockId::Vine},
     "block-update: vine",
     {lettingGo, {"with no side and no ceiling: become air", {poppingOff}}},
     "The vine at {pos} gets {update}, and checks what it clings to."},
    {{BlockTick, RandomTick, BlockId::Vine}, "{hook}: vine", {choosing, growing}},
};

const Phrases phrases{
    {{SetMeta, growing}, "The vine at {pos} clings to another side (metadata {old meta} to {meta})."}};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::vine
