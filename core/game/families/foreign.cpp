// The blocks and TEs that a save brings from a mod or a later version. What they would do is reported, not done.
#include "core/game/families/foreign.h"

#include "core/game/families/families.h"
#include "core/game/shapes.h"
#include "core/game/te_interface.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::foreign {
namespace {

/// The blocks of 1.3 to 1.8 that ignore updates, ticks and clicks.
constexpr auto inertBlocks =
    std::to_array({125, 126, 128, 129, 133, 134, 135, 136, 139, 152, 153, 155, 156, 159, 160, 161, 162, 163,
                   164, 165, 166, 168, 169, 170, 172, 173, 174, 179, 180, 181, 182, 188, 189, 190, 191, 192});
/// Those that ignore updates, but have a TE that does something.
constexpr auto deafBlocks = std::to_array({130, 138, 151, 178});
constexpr auto laterSlabs = std::to_array({126, 182});
constexpr auto laterStairs = std::to_array({128, 134, 135, 136, 156, 163, 164, 180});
/// The block of redstone, the hopper, slime and the sea lantern.
constexpr auto blocksWithSolidTop = std::to_array({152, 154, 165, 169});

bool isAmong(BlockId id, std::span<const int> ids) {
    return std::ranges::binary_search(ids, numberOf(id));
}

template <Gap Which>
void reportGap(Game& game, Site pos, BlockId self) {
    game.unmodelled(Which, pos, numberOf(self));
}

void removed(Game& game, Site pos, BlockId self) {
    reportGap<Gap::OnRemoved>(game, pos, self);
    if (game.world.mappedTe(pos) != TeRef::Null) {
        removeBlockTe(game, pos);
    }
}

void guessShape(Game& game, Site pos, BlockId self, Obstacles& obstacles) {
    if (obstacles.way().overlaps(wholeCell.moved(Vec3::cornerOf(pos)))) {
        reportGap<Gap::Shape>(game, pos, self);
        if (const std::optional<Aabb> box = collisionBoxOf(game, pos, self)) {
            obstacles.add(*box);
        }
    }
}

void tickTe(Game& game, TeRef te) {
    if (const auto& foreign = dataOf<ForeignData>(game, te); !foreign.reported) {
        game.unmodelled(Gap::TeTick, game.world[te].pos, 0);
        game.world.setData(te, ForeignData{foreign.name, true});
    }
    game.world.rest(te);
}

/// Most of what mods add are solid cubes.
constexpr BlockTraits modTraits{.opaque = true, .conducts = true, .solid = true, .lightOpacity = 255};

BlockBehaviour reportingBlock(BlockTraits traits) {
    // Its TE stays as it came, and no lookup may try to make one.
    traits.piston = traits.container && traits.piston == PistonReaction::Push ? PistonReaction::Block : traits.piston;
    traits.exists = traits.container = false;
    BlockBehaviour block = plainBlockWith(traits);
    block.onAdded = reportGap<Gap::OnAdded>;
    block.onRemoved = removed;
    block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { reportGap<Gap::OnUpdate>(game, pos, self.id()); };
    block.onTick = reportGap<Gap::OnTick>;
    block.onUse = reportGap<Gap::OnUse>;
    block.onDrop = [](Game& game, Site pos, Cell self, DropCause) { reportGap<Gap::Drops>(game, pos, self.id()); };
    block.collisionParts = traits.opaque ? nullptr : guessShape;
    return block;
}

void makeInert(BlockBehaviour& block) {
    block.onAdded = block.onRemoved = block.onTick = block.onUse = nullptr;
    block.onUpdate = nullptr;
}

/// One of 1.3 to 1.8.
BlockBehaviour laterBlock(BlockId id, const BlockTraits& traits) {
    BlockBehaviour block = reportingBlock(traits);
    if (isAmong(id, inertBlocks)) {
        makeInert(block);
    } else if (isAmong(id, deafBlocks)) {
        block.onUpdate = nullptr;
    }
    // Upside-down slabs and stairs have a whole top.
    block.bearsAnyway = isAmong(id, blocksWithSolidTop) ? 0xffff
                        : isAmong(id, laterSlabs)       ? 0xff00
                        : isAmong(id, laterStairs)      ? 0xf0f0
                                                        : 0;
    if (id == BlockId::RedstoneBlock) {
        block.powerSource = true;
        block.output.fill({.weak = Facings::all()});
    }
    return block;
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    static const BlockTraitTable release18("1.8");
    constexpr GameVersion last = allGameVersions.back();
    table.defineTick(TeType::Foreign, tickTe);
    const BlockBehaviour ofMod = reportingBlock(modTraits);
    table.defineForeign([&](BlockId id, BlockBehaviour& block) {
        if (const BlockTraits& traits = BlockTraitTable::of(last)[id]; traits.exists) {
            block = reportingBlock(traits);
            if (BehaviourTable::of(last)[id].onUpdate == nullptr && !traits.container) {
                makeInert(block);
            }
        } else {
            const bool isLater = table.foreignIds() == ForeignIds::LaterVersions && release18[id].exists;
            block = isLater ? laterBlock(id, release18[id]) : ofMod;
        }
    });
}

bool isForeign(const StepScene& scene) {
    return !scene.blocks[scene.block()].traits.exists;
}

using enum StepKind;

const Rules rules{
    {{TeType::Foreign}, "tick: foreign TE", {{"do its work (not simulated)", {Unmodelled}}}},
    {{OnAdded, OnRemoved, BlockUpdate, BlockTick, ActionKind::Use, isForeign},
     "{hook}: {block}",
     {{"react (not simulated)", {Unmodelled}}, {"if a TE is mapped there: remove it", {RemoveBlockTe}, {OnRemoved}}}},
};

const Phrases phrases{
    {{TeType::Foreign}, "The loop ticks {te} at {pos}, a TE of a type that Tickscope keeps but does not simulate."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::foreign

tickscope::BlockBehaviour tickscope::plainBlockWith(const BlockTraits& traits) {
    constexpr float resistanceOfStone = 6;
    BlockBehaviour block{.traits = traits};
    block.physics = {.obstructs = traits.solid,
                     .dams = traits.solid,
                     .cube = traits.opaque,
                     .blastResistance = traits.unbreakable ? 3'600'000
                                        : traits.solid     ? resistanceOfStone
                                                           : 0};
    block.collisionBox = traits.solid ? nullptr : noCollision;
    return block;
}
