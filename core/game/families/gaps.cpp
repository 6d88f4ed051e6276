// The hooks that we do not simulate. Each says so where the game would run it, and otherwise does nothing.
#include "core/game/families/families.h"
#include "core/game/power.h"
#include "core/game/te_interface.h"

namespace tickscope {
namespace {

template <Gap Which>
void reportGap(Game& game, Site pos, BlockId self) {
    game.unmodelled(Which, pos, numberOf(self));
}

void reportUpdateGap(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    reportGap<Gap::OnUpdate>(game, pos, self.id());
}

void tntAdded(Game& game, Site pos, BlockId self) {
    if (isPowered(game, pos)) {
        reportGap<Gap::OnAdded>(game, pos, self);
    }
}

void tntUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    if (game.blocks[cause].powerSource && isPowered(game, pos)) {
        reportUpdateGap(game, pos, self, cause);
    }
}

/// Two blocks of snow or iron below it may be a golem's body.
void pumpkinAdded(Game& game, Site pos, BlockId self) {
    const BlockId body = (pos + Facing::Down).id();
    if ((body == BlockId::SnowBlock || body == BlockId::IronBlock) &&
        (pos + Facing::Down + Facing::Down).id() == body) {
        reportGap<Gap::OnAdded>(game, pos, self);
    }
}

void foreignRemoved(Game& game, Site pos, BlockId self) {
    reportGap<Gap::OnRemoved>(game, pos, self);
    if (game.world.mappedTe(pos) != TeRef::Null) {
        removeBlockTe(game, pos);
    }
}

/// Only a save can bring a block that the version lacks, or a scheduled tick that no rule of ours asks for.
void defineGapsOfSaves(BlockBehaviour& block) {
    if (block.onTick == nullptr) {
        block.onTick = reportGap<Gap::OnTick>;
    }
    if (!block.traits.exists) {
        block.hasGaps = true;
        block.onAdded = reportGap<Gap::OnAdded>;
        block.onRemoved = foreignRemoved;
        block.onUpdate = reportUpdateGap;
        block.onUse = reportGap<Gap::OnUse>;
    }
}

} // namespace

void tickForeignTe(Game& game, TeRef te) {
    if (const auto& foreign = std::get<ForeignData>(game.world[te].data); !foreign.reported) {
        game.unmodelled(Gap::TeTick, game.world[te].pos, 0);
        game.world.setData(te, ForeignData{foreign.name, true});
    }
    game.world.setPace(te, TePace::Resting);
}

void defineGaps(BehaviourTable& table, const VersionRules& rules) {
    table.defineAll(defineGapsOfSaves);
    const auto defineGap = [&](std::initializer_list<int> ids, auto hook, auto function) {
        table.define(ids, [&](BlockBehaviour& block) {
            block.*hook = function;
            block.hasGaps = true;
        });
    };
    // Fluids, sand, gravel, rails, fire and the dragon egg.
    const std::initializer_list<int> restless{8, 9, 10, 11, 12, 13, 27, 28, 66, 51, 122};
    defineGap(restless, &BlockBehaviour::onAdded, reportGap<Gap::OnAdded>);
    defineGap(restless, &BlockBehaviour::onUpdate, reportUpdateGap);
    // Plants.
    defineGap({6, 31, 32, 37, 38, 39, 40, 59, 81, 83, 104, 105, 106, 111, 115}, &BlockBehaviour::onUpdate,
              reportUpdateGap);
    // Beds, doors and the nether portal.
    defineGap({26, 64, 71, 90}, &BlockBehaviour::onUpdate, reportUpdateGap);
    // Beds, wooden doors, cake, fence gates and the dragon egg.
    defineGap({26, 64, 92, 107, 122}, &BlockBehaviour::onUse, reportGap<Gap::OnUse>);

    defineGap({46}, &BlockBehaviour::onAdded, tntAdded);
    defineGap({46}, &BlockBehaviour::onUpdate, tntUpdated);
    if (rules.pumpkinsMakeGolems) {
        defineGap({86, 91}, &BlockBehaviour::onAdded, pumpkinAdded);
    }
}

} // namespace tickscope
