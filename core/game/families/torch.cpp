// Torches and redstone torches.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::torch {
namespace {

constexpr Reason choosingSupport;
constexpr Reason burntOut{"  if it has 8 burn marks: stay out",
                          "The scheduled tick of the torch at {pos} fires, but it has burnt out: it went out 8 times "
                          "within {burnout window} ticks."};

constexpr int torchDelay = 2;
constexpr int togglesToBurnOut = 8;
constexpr std::array torchUpdateOrder{Facing::Down, Facing::Up,    Facing::West,
                                      Facing::East, Facing::North, Facing::South};

bool isStairs(BlockId block) {
    using enum BlockId;
    return std::ranges::count(
               std::array{WoodenStairs, CobblestoneStairs, BrickStairs, StoneBrickStairs, NetherBrickStairs}, block) !=
           0;
}

bool holdsTorch(Game& game, Site torch, Facing side) {
    const Site pos = torch + side;
    if (game.conducts(pos) ||
        (game.rules.torchesTrustUnloadedCells && !(game.rules.isInsideEdge(pos) && pos.isChunkLoaded()))) {
        return true;
    }
    if (side != Facing::Down) {
        return false;
    }
    const Cell floor = pos.cell();
    const bool isUpsideDownStairs = isStairs(floor.id()) && (floor.meta() & 4) != 0;
    return game.bears(pos) || floor.id() == BlockId::Fence || floor.id() == BlockId::NetherFence ||
           (game.rules.torchesStandOnGlassAndStairs && (floor.id() == BlockId::Glass || isUpsideDownStairs));
}

const Facing* findTorchSupport(Game& game, Site pos) {
    return std::ranges::find_if(supportSides, [&](Facing side) { return holdsTorch(game, pos, side); });
}

/// Returns whether anything at all could hold it.
bool popIfNothingHolds(Game& game, Site pos, BlockId self) {
    if (findTorchSupport(game, pos) != supportSides.end()) {
        return true;
    }
    if (!game.rules.torchesCheckBeforeDropping || pos.id() == self) {
        popOff(game, pos, self);
    }
    return false;
}

void torchAdded(Game& game, Site pos, BlockId self) {
    if (const Facing* support = findTorchSupport(game, pos); support != supportSides.end()) {
        game.because(choosingSupport);
        setMeta(game, pos, metaForSupport(*support));
    }
    popIfNothingHolds(game, pos, self);
}

void torchUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const std::optional<Facing> support = supportSideOf(self.meta());
    if (!(support && holdsTorch(game, pos, *support)) && popIfNothingHolds(game, pos, self.id()) && support) {
        popOff(game, pos, self.id());
    }
}

void torchPlaced(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    const Facing support = opposite(hand.face);
    setMeta(game, pos, support != Facing::Up && holdsTorch(game, pos, support) ? metaForSupport(support) : pos.meta());
}

void updateAroundIfLit(Game& game, Site pos, BlockId self) {
    if (self == BlockId::RedstoneTorch) {
        updateAround(game, pos, self, torchUpdateOrder);
    }
}

void redstoneTorchAdded(Game& game, Site pos, BlockId self) {
    if (pos.meta() == 0) {
        torchAdded(game, pos, self);
    }
    updateAroundIfLit(game, pos, self);
}

void redstoneTorchUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    torchUpdated(game, pos, self, cause);
    game.because(noReason);
    scheduleBlockTick(game, pos, self.id(), torchDelay);
}

void redstoneTorchTicked(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    const int time = game.world.registers().time;
    const bool supportPowered = isPowered(game, pos, supportSideOf(meta));
    const auto& toggles = game.world.torchToggles();
    while (!toggles.empty() && time - toggles.front().time > game.rules.torchBurnoutWindow) {
        game.world.forgetOldestTorchToggle();
    }
    game.because(switching);
    if (self == BlockId::RedstoneTorch) {
        if (supportPowered) {
            setBlock(game, pos, Cell{BlockId::UnlitRedstoneTorch, meta});
            game.world.addTorchToggle({pos, time});
        }
    } else if (!supportPowered && game.world.torchTogglesAt(pos) >= togglesToBurnOut) {
        game.decide(burntOut);
    } else if (!supportPowered) {
        setBlock(game, pos, Cell{BlockId::RedstoneTorch, meta});
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Torch, BlockId::UnlitRedstoneTorch, BlockId::RedstoneTorch}, [](BlockBehaviour& block) {
        block.collisionBox = noCollision;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) {
            return findTorchSupport(game, pos) != supportSides.end();
        };
        block.onPlaced = torchPlaced;
        block.outline = [](Game&, Site pos, BlockId) { return std::optional(stickOutline(pos.meta(), 0.15F, 0.1F)); };
    });
    table.define({BlockId::Torch}, [](BlockBehaviour& block) {
        block.onAdded = torchAdded;
        block.onUpdate = torchUpdated;
        block.onTick = [](Game& game, Site pos, BlockId self) {
            if (pos.meta() == 0) {
                torchAdded(game, pos, self);
            }
        };
    });
    table.define({BlockId::UnlitRedstoneTorch, BlockId::RedstoneTorch}, [](BlockBehaviour& block) {
        block.powerSource = true;
        block.onAdded = redstoneTorchAdded;
        block.onRemoved = updateAroundIfLit;
        block.onUpdate = redstoneTorchUpdated;
        block.onTick = redstoneTorchTicked;
        block.drop = {numberOf(BlockId::RedstoneTorch)};
    });
    table.define({BlockId::RedstoneTorch}, [](BlockBehaviour& block) {
        for (int meta = 0; PowerOutput & output : block.output) {
            output = {Facings::allBut(supportSideOf(meta++)), Facing::Up};
        }
    });
}

using enum StepKind;
using enum BlockId;
constexpr RuleLine popIfLoose{"if nothing holds it: drop, become air", {poppingOff}};

bool hasTickQueued(const StepScene& scene) {
    return scene.world.tickQueue().contains(scene.step.pos(), scene.block());
}

const Rules rules{
    {{BlockUpdate, Torch},
     "block-update: torch",
     {popIfLoose},
     "The torch at {pos} gets {update}, and checks its support."},
    {{OnAdded, BlockTick, RandomTick, Torch},
     "{hook}: torch",
     {{"if it is attached already: stop", {Itself{}}, {BlockTick, RandomTick}},
      {"attach to the first side that holds it", {choosingSupport}},
      popIfLoose}},
    {{OnAdded, RedstoneTorch, UnlitRedstoneTorch},
     "on-added: redstone torch",
     {{"if its metadata is 0:"},
      {"  attach to the first side that holds it", {choosingSupport}},
      {"  if nothing holds it: drop, become air", {poppingOff}},
      {"if it is lit:", {Itself{}}},
      {"  update all around its six neighbours", {updatingAround}}}},
    {{OnRemoved, RedstoneTorch, UnlitRedstoneTorch},
     "on-removed: redstone torch",
     {{"if it was lit:", {Itself{}}}, {"  update all around its six neighbours", {updatingAround}}}},
    {{BlockUpdate, RedstoneTorch, UnlitRedstoneTorch},
     "block-update: redstone torch",
     {popIfLoose, {"unless one is queued already:", {Itself{}}}, {"  schedule a tick in 2", {Schedule}}},
     "The {block} at {pos} gets {update}, and checks its support."},
    {{BlockTick, RandomTick, RedstoneTorch, UnlitRedstoneTorch},
     "{hook}: redstone torch",
     {{"forget burn marks over {burnout window} ticks old", {}, {}, true},
      {"if lit, and its support has power:", {Itself{}, RedstoneTorch}},
      {"  become an unlit torch, with updates", {Within(RedstoneTorch)}},
      {"  add a burn mark"},
      {"if unlit, and its support has no power:", {Itself{}, noReason}},
      burntOut,
      {"  else become a lit torch, with updates", {switching}}}},
};

const Phrases phrases{
    {{SetBlock, switching, UnlitRedstoneTorch},
     "The block that holds the torch at {pos} has power, so the torch goes out. That counts towards burning out."},
    {{SetBlock, switching, RedstoneTorch},
     "The block that holds the torch at {pos} has no power, so the torch lights again."},
    {{SetMeta, choosingSupport},
     "The torch at {pos} attaches itself to the first side that can hold it (metadata {meta})."},
    {{Schedule, RedstoneTorch, UnlitRedstoneTorch},
     "The redstone torch at {pos} schedules a block tick {delay} from now. Only then does it look at its power."},
    {{OnAdded, RedstoneTorch},
     "The {block} at {pos} has been placed. Its on-added code updates the blocks that it may power."},
    {{OnAdded, Torch, UnlitRedstoneTorch},
     "The {block} at {pos} has been placed. Its on-added code looks for a side that can hold it."},
    {{BlockUpdate, RedstoneTorch, UnlitRedstoneTorch, isIdle, hasTickQueued},
     "The redstone torch at {pos} gets {update}, but has a tick scheduled already."},
    {{BlockTick, RedstoneTorch, isIdle},
     "The scheduled tick of the torch at {pos} fires. The block that holds it has no power, so it stays lit."},
    {{BlockTick, UnlitRedstoneTorch, isIdle, isNot<hasVerdict>},
     "The scheduled tick of the torch at {pos} fires. The block that holds it has power, so it stays out."},
};

const Blanks blanks{
    {"burnout window", [](const StepScene& s) { return std::to_string(s.rules.torchBurnoutWindow); }},
};

} // namespace

extern const Family family{define, {rules, phrases, blanks}};

} // namespace tickscope::families::torch
