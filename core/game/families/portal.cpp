// The nether portal. Nobody travels through it.
#include "core/game/families/portal.h"

#include "core/game/block_interface.h"
#include "core/game/families/families.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::portal {
namespace {

constexpr Reason standing{"if its frame is whole: stop",
                          "The portal at {pos} gets {update}. Its frame is whole, so it stays."};
constexpr Reason collapsing{"become air, with updates",
                            "The portal at {pos} has a gap beside, above or below it, so it collapses."};

constexpr int innerWidth = 2;
constexpr int innerHeight = 3;

bool isBeside(Site pos, Facing side, BlockId block) {
    return (pos + side).id() == block || (pos - side).id() == block;
}

Facing widthOf(Site pos) {
    return isBeside(pos, Facing::East, BlockId::Portal) ? Facing::East : Facing::South;
}

bool isFramed(Site pos) {
    Site bottom = pos;
    while ((bottom + Facing::Down).id() == BlockId::Portal) {
        bottom = bottom + Facing::Down;
    }
    const auto isAbove = [&](int height, BlockId block) { return (bottom + BlockPos{0, height, 0}).id() == block; };
    if (!isAbove(-1, BlockId::Obsidian) || !isAbove(1, BlockId::Portal) || !isAbove(2, BlockId::Portal) ||
        !isAbove(innerHeight, BlockId::Obsidian)) {
        return false;
    }
    const Facing side = widthOf(pos);
    const bool isCrossed = side == Facing::East && isBeside(pos, Facing::South, BlockId::Portal);
    return !isCrossed && isBeside(pos, side, BlockId::Obsidian) && isBeside(pos, side, BlockId::Portal);
}

void updated(Game& game, Site pos, Cell /*self*/, BlockId /*cause*/) {
    if (isFramed(pos)) {
        game.decide(standing);
    } else {
        game.because(collapsing);
        setBlockId(game, pos, BlockId::Air);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Portal}, [](BlockBehaviour& block) {
        block.onUpdate = updated;
        block.drop = dropsNothing;
        block.collisionBox = noCollision;
        block.outline = [](Game&, Site pos, BlockId) {
            return std::optional(widthOf(pos) == Facing::East ? pixels(0, 0, 6, 16, 16, 10)
                                                              : pixels(6, 0, 0, 10, 16, 16));
        };
    });
}

const Rules rules{{{StepKind::BlockUpdate, BlockId::Portal}, "block-update: portal", {standing, collapsing}}};

} // namespace

bool tryToLight(Game& game, Site pos) {
    const bool isAlongX = isBeside(pos, Facing::East, BlockId::Obsidian);
    if (isAlongX == isBeside(pos, Facing::South, BlockId::Obsidian)) {
        return false;
    }
    const Facing side = isAlongX ? Facing::East : Facing::South;
    const Site corner = (pos - side).cell().isAir() ? pos - side : pos;
    const auto cellAt = [&](BlockPos part) { return corner + (offsetOf(side) * part.x + BlockPos{0, part.y, 0}); };
    const auto isWrong = [&](BlockPos part) {
        const bool isSide = part.x == -1 || part.x == innerWidth;
        const bool isEnd = part.y == -1 || part.y == innerHeight;
        const BlockId block = cellAt(part).id();
        return isSide != isEnd ? block != BlockId::Obsidian
                               : !isSide && block != BlockId::Air && block != BlockId::Fire;
    };
    if (BlockBox{{-1, -1, 0}, {innerWidth, innerHeight, 0}}.anyOf(isWrong)) {
        return false;
    }
    suppressUpdates(game, true);
    BlockBox{{}, {innerWidth - 1, innerHeight - 1, 0}}.forEach(
        [&](BlockPos part) { setBlockId(game, cellAt(part), BlockId::Portal); });
    suppressUpdates(game, false);
    return true;
}

extern const Family family{define, {rules}};

} // namespace tickscope::families::portal
