// Block 36 and its TE, which stand in for a block while a piston moves it.
#include "core/game/families/moving_block.h"

#include "core/game/families/container.h"
#include "core/game/materials.h"
#include "core/game/te_bookkeeping.h"

namespace tickscope {
namespace {

void landCarriedBlock(Game& game, TeRef te) {
    requireWorld(game, te);
    const Site pos = siteOf(game, te);
    removeBlockTe(game, pos);
    invalidateTe(game, te);
    if (pos.id() == BlockId::MovingBlock) {
        game.because(Reason::LandCarriedBlock);
        setBlock(game, pos, dataOf<PistonData>(game, te).carried);
    }
}

void movingBlockRemoved(Game& game, Site pos, BlockId self) {
    const TeRef te = getBlockTe(game, pos);
    if (te != TeRef::Null && game.world[te].type() == TeType::Piston) {
        finishMove(game, te);
    } else {
        containerRemoved(game, pos, self);
    }
}

/// It does nothing with the answer, but the lookup has its effects.
void movingBlockUpdated(Game& game, Site pos, Cell /*self*/, BlockId /*cause*/) {
    getBlockTe(game, pos);
}

void movingBlockUsed(Game& game, Site pos, BlockId /*self*/) {
    if (getBlockTe(game, pos) == TeRef::Null) {
        setBlockId(game, pos, BlockId::Air);
    }
}

} // namespace

void tickMovingBlock(Game& game, TeRef te) {
    const PistonData& piston = dataOf<PistonData>(game, te);
    const float progress = piston.clock.progress;
    if (progress >= 1) {
        game.world.setClock<PistonData>(te, {progress, progress});
        landCarriedBlock(game, te);
        return;
    }
    game.world.setClock<PistonData>(te, advanced(piston.clock));
    // It asks its world for entities to push.
    if (!game.world[te].hasWorld && piston.extending && hasCollisionBox(piston.carried.id())) {
        requireWorld(game, te);
    }
}

void finishMove(Game& game, TeRef te) {
    const Call call(game.recorder, stepAbout(game, StepKind::FinishMove, te));
    if (dataOf<PistonData>(game, te).clock.lastProgress < 1 &&
        (game.world[te].hasWorld || !game.rules.finishMoveNeedsWorld)) {
        game.world.setClock<PistonData>(te, {1, 1});
        landCarriedBlock(game, te);
    }
}

void defineMovingBlock(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::MovingBlock}, [&](BlockBehaviour& block) {
        makeContainer(block, std::nullopt, rules);
        block.onAdded = nullptr;
        block.onRemoved = movingBlockRemoved;
        block.onUpdate = movingBlockUpdated;
        block.onUse = movingBlockUsed;
    });
}

} // namespace tickscope
