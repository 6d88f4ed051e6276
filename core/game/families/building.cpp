// Blocks that are built with: slabs, stairs, fences, panes, ladders and the like.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::building {
namespace {

constexpr Reason merging{
    "on a like slab: merge with it",
    "In {version} a slab merges with a like one below it, so {pos} changes from {old block} to {block}."};
constexpr Reason soaking{"update around each cell within 2 blocks"};
constexpr Reason vanishing{"become air, with updates",
                           "A locked chest lasts only until its first tick, so {pos} becomes air."};
constexpr Reason waking{"on a golem's body: wake (not simulated)"};

constexpr int upperSlabBit = 8;
constexpr int upperStairsBit = 4;

void slabAdded(Game& game, Site pos, BlockId /*self*/) {
    const int meta = pos.meta();
    if ((pos + Facing::Down).cell() == Cell{BlockId::Slab, meta}) {
        game.because(merging);
        setBlockId(game, pos, BlockId::Air);
        setBlock(game, pos + Facing::Down, Cell{BlockId::DoubleSlab, meta});
    }
}

void defineSlabs(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Slab, BlockId::DoubleSlab}, [&](BlockBehaviour& block) {
        block.onAdded = rules.slabsMergeWhenAdded ? slabAdded : nullptr;
        block.drop = {.item = numberOf(BlockId::Slab),
                      .keptMeta = static_cast<std::int8_t>(rules.slabsAndStairsTurnOver ? 7 : 15)};
    });
    table.define({BlockId::DoubleSlab}, [](BlockBehaviour& block) { block.drop.count = 2; });
    table.define({BlockId::Slab}, [&](BlockBehaviour& block) {
        block.box = sliceAt(Facing::Down, 8);
        block.placedDamage = 15;
        if (rules.slabsAndStairsTurnOver) {
            block.onPlaced = [](Game& game, Site pos, BlockId, const Hand& hand) {
                if (hand.face == Facing::Down) {
                    setMeta(game, pos, pos.meta() | upperSlabBit);
                }
            };
            block.outline = [](Game&, Site pos, BlockId) {
                return std::optional(sliceAt((pos.meta() & upperSlabBit) != 0 ? Facing::Up : Facing::Down, 8));
            };
            block.collisionParts = [](Game& game, Site pos, BlockId self, Obstacles& obstacles) {
                obstacles.add(*outlineCollision(game, pos, self));
            };
        }
    });
}

void addStairs(Game& game, Site pos, BlockId /*self*/, Obstacles& obstacles) {
    constexpr std::array backs{Facing::East, Facing::West, Facing::South, Facing::North};
    const Facing back = backs[static_cast<std::size_t>(pos.meta() & 3)];
    const Vec3 corner = Vec3::cornerOf(pos);
    if (game.rules.slabsAndStairsTurnOver) {
        const Facing base = (pos.meta() & upperStairsBit) != 0 ? Facing::Up : Facing::Down;
        obstacles.add(sliceAt(base, 8).moved(corner));
        obstacles.add(sliceAt(back, 8, sliceAt(opposite(base), 8)).moved(corner));
    } else if (pos.meta() < 4) {
        obstacles.add(sliceAt(back, 8).moved(corner));
        obstacles.add(sliceAt(opposite(back), 8, sliceAt(Facing::Down, 8)).moved(corner));
    }
}

void stairsPlaced(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    constexpr std::array metaByQuarter{2, 1, 3, 0};
    const bool turnsOver = game.rules.slabsAndStairsTurnOver;
    if (turnsOver && hand.face == Facing::Down) {
        setMeta(game, pos, pos.meta() | upperStairsBit);
    }
    setMeta(game, pos,
            metaByQuarter[static_cast<std::size_t>(hand.quarter())] | (turnsOver ? pos.meta() & upperStairsBit : 0));
}

void defineStairs(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    constexpr std::array<std::array<BlockId, 2>, 5> madeOf{{{WoodenStairs, Planks},
                                                            {CobblestoneStairs, Cobblestone},
                                                            {BrickStairs, Bricks},
                                                            {StoneBrickStairs, StoneBricks},
                                                            {NetherBrickStairs, NetherBrickStairs}}};
    for (const auto& row : madeOf) {
        table.define({row[0]}, [&](BlockBehaviour& block) {
            block.collisionParts = addStairs;
            block.onPlaced = stairsPlaced;
            if (!rules.stairsDropThemselves) {
                block.drop = {.item = static_cast<std::int16_t>(row[1]), .keptMeta = table[row[1]].drop.keptMeta};
            }
        });
    }
}

/// A post of that radius in sixteenths, with an arm to each side that joins it.
template <typename Joins>
Aabb postWithArms(double radius, const Joins& joins) {
    Aabb box = pixels(8 - radius, 0, 8 - radius, 8 + radius, 16, 8 + radius);
    for (const Facing side : sideOrder) {
        if (joins(side)) {
            (ascends(side) ? box.max : box.min)[axisOf(side)] = ascends(side) ? 1 : 0;
        }
    }
    return box;
}

std::optional<Aabb> fenceOutline(Game& game, Site pos, BlockId self) {
    return postWithArms(2, [&](Facing side) {
        const Site next = pos + side;
        return next.id() == self || next.id() == BlockId::FenceGate ||
               (game.conducts(next) && game.materialAt(next) != Material::Pumpkin);
    });
}

std::optional<Aabb> fenceCollision(Game& game, Site pos, BlockId self) {
    const Aabb box = game.rules.fencesHaveArms ? *fenceOutline(game, pos, self) : wholeCell;
    return fenceHigh(pos, box, game.rules.fencesHaveArms, game.rules.fencesHaveArms);
}

/// One that joins nothing reaches to all four sides.
std::optional<Aabb> paneOutline(Game& game, Site pos, BlockId self) {
    const auto joins = [&](Facing side) {
        const Site next = pos + side;
        return game.traitsAt(next).opaque || next.id() == self || next.id() == BlockId::Glass;
    };
    return std::ranges::any_of(sideOrder, joins) ? postWithArms(1, joins) : wholeCell;
}

void addPane(Game& game, Site pos, BlockId self, Obstacles& obstacles) {
    const Aabb reach = *paneOutline(game, pos, self);
    for (const Axis axis : {Axis::X, Axis::Z}) {
        Aabb arm = pixels(7, 0, 7, 9, 16, 9);
        arm.min[axis] = reach.min[axis] == 0 ? 0 : 0.5;
        arm.max[axis] = reach.max[axis] == 1 ? 1 : 0.5;
        if (arm.min[axis] != arm.max[axis]) {
            obstacles.addParts(pos, self, {arm});
        }
    }
}

std::optional<Facing> ladderWall(Site pos) {
    return pos.meta() >= 2 && pos.meta() <= 5 ? std::optional(opposite(static_cast<Facing>(pos.meta()))) : std::nullopt;
}

/// Only a collision sets its box, so a ray meets the shape of whichever ladder an entity came near last.
std::optional<Aabb> ladderCollision(Game& game, Site pos, BlockId self) {
    if (const std::optional<Facing> wall = ladderWall(pos)) {
        game.world.setSharedBox(self, sliceAt(*wall, 2));
    }
    return sharedBoxOf(game, self).moved(Vec3::cornerOf(pos));
}

/// It takes the clicked wall, or else the first that there is.
void ladderPlaced(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    int meta = pos.meta();
    for (const Facing front : {Facing::North, Facing::South, Facing::West, Facing::East}) {
        meta = (meta == 0 || front == hand.face) && game.conducts(pos - front) ? static_cast<int>(front) : meta;
    }
    setMeta(game, pos, meta);
}

bool cauldronClicked(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    constexpr int waterBucket = 326;
    constexpr int full = 3;
    if (hand.item.id == waterBucket && pos.meta() < full) {
        setMeta(game, pos, full);
    }
    return true;
}

void defineThinBlocks(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    table.define({Fence, NetherFence}, [&](BlockBehaviour& block) {
        block.outline = rules.fencesHaveArms ? fenceOutline : nullptr;
        block.collisionBox = fenceCollision;
        if (rules.fencesNeedFloor) {
            block.canPlace = [](Game& game, Site pos, BlockId, Facing) {
                return game.traitsAt(pos + Facing::Down).solid;
            };
        }
    });
    table.define({IronBars, GlassPane}, [](BlockBehaviour& block) {
        block.outline = paneOutline;
        block.collisionParts = addPane;
    });
    table.define({GlassPane}, [&](BlockBehaviour& block) { block.drop.count = rules.panesShatter ? 0 : 1; });
    table.define({Ladder}, [&](BlockBehaviour& block) {
        needSupport(block, [](Game& game, Site pos, BlockId) {
            return ladderWall(pos) && game.conducts(pos + *ladderWall(pos));
        });
        block.collisionBox = rules.laddersCollide ? ladderCollision : noCollision;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) {
            return std::ranges::any_of(sideOrder, [&](Facing side) { return game.conducts(pos + side); });
        };
        block.onPlaced = ladderPlaced;
    });
    table.define({Cauldron}, [](BlockBehaviour& block) {
        block.drop = {380};
        block.onClick = cauldronClicked;
        block.collisionParts = [](Game&, Site pos, BlockId, Obstacles& obstacles) {
            for (const Facing side : {Facing::Down, Facing::West, Facing::North, Facing::East, Facing::South}) {
                obstacles.add(sliceAt(side, side == Facing::Down ? 5 : 2).moved(Vec3::cornerOf(pos)));
            }
        };
    });
    table.define({EndPortalFrame}, [](BlockBehaviour& block) {
        block.onPlaced = turnByPlayer;
        block.drop = dropsNothing;
        block.collisionParts = [](Game&, Site pos, BlockId self, Obstacles& obstacles) {
            if (const bool hasEye = (pos.meta() & 4) != 0; hasEye) {
                obstacles.addParts(pos, self, {pixels(5, 13, 5, 11, 16, 11)});
            }
            obstacles.addParts(pos, self, {sliceAt(Facing::Down, 13)});
        };
    });
}

void spongeRemoved(Game& game, Site pos, BlockId /*self*/) {
    game.because(soaking);
    BlockBox::around(pos, 2).forEach(
        [&](BlockPos near) { updateNeighbours(game, game.siteOf(near), game.siteOf(near).id()); });
}

void pumpkinAdded(Game& game, Site pos, BlockId self) {
    const Site chest = pos + Facing::Down;
    const BlockId body = chest.id();
    const auto hasArms = [&](Facing side) { return (chest + side).id() == body && (chest - side).id() == body; };
    const bool isIronGolem = game.rules.pumpkinsMakeIronGolems && body == BlockId::IronBlock &&
                             (hasArms(Facing::East) || hasArms(Facing::South));
    if ((body == BlockId::SnowBlock || isIronGolem) && (chest + Facing::Down).id() == body) {
        game.because(waking);
        game.unmodelled(Gap::Mob, pos, numberOf(self));
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    table.define({Wool, StoneBricks}, [](BlockBehaviour& block) {
        block.drop.keptMeta = 15;
        block.placedDamage = 15;
    });
    table.define({Workbench}, [](BlockBehaviour& block) { block.onUse = takeClick; });
    table.define({Planks, Sandstone}, [&](BlockBehaviour& block) {
        block.drop.keptMeta = rules.planksAndSandstoneVary ? 15 : 0;
        block.placedDamage = rules.planksAndSandstoneVary ? 15 : 0;
    });
    table.define({Glass}, [](BlockBehaviour& block) { block.drop = dropsNothing; });
    table.define({Bookshelf}, [&](BlockBehaviour& block) {
        block.drop = rules.bookshelvesDropBooks ? BlockDrop{.item = 340, .count = 3} : dropsNothing;
    });
    table.define({Sponge}, [&](BlockBehaviour& block) {
        block.onRemoved = rules.spongesUpdateWhenRemoved ? spongeRemoved : nullptr;
    });
    table.define({Pumpkin, LitPumpkin}, [&](BlockBehaviour& block) {
        block.onAdded = rules.pumpkinsMakeGolems ? pumpkinAdded : nullptr;
        block.canPlace = needsFloor;
        block.onPlaced = turnByPlayer;
    });
    table.define({LockedChest}, [](BlockBehaviour& block) {
        block.onTick = [](Game& game, Site pos, BlockId) {
            game.because(vanishing);
            setBlockId(game, pos, Air);
        };
    });
    defineSlabs(table, rules);
    defineStairs(table, rules);
    defineThinBlocks(table, rules);
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{OnAdded, Slab, DoubleSlab}, "on-added: {block}", {{merging, {&VersionRules::slabsMergeWhenAdded}}}},
    {{OnRemoved, Sponge}, "on-removed: sponge", {{soaking, {&VersionRules::spongesUpdateWhenRemoved}}}},
    {{OnAdded, Pumpkin, LitPumpkin}, "on-added: {block}", {{waking, {&VersionRules::pumpkinsMakeGolems}}}},
    {{BlockTick, RandomTick, LockedChest}, "{hook}: locked chest", {vanishing}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::building
