// Block 36 and its TE, which stand in for a block while a piston moves it.
#include "core/game/families/moving_block.h"

#include "core/game/entities/movement.h"
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/shapes.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::moving_block {
namespace {

constexpr Reason landing;
constexpr Reason makingNoTe{
    "make no TE: the piston does that",
    "The moving block's on-added hook makes no TE, unlike other containers': that is left to the piston."};

void landCarriedBlock(Game& game, TeRef te) {
    requireWorld(game, te);
    const Site pos = siteOf(game, te);
    removeBlockTe(game, pos);
    invalidateTe(game, te);
    if (pos.id() == BlockId::MovingBlock) {
        game.because(landing);
        game.tell(
            {.kind = MatterEvent::Kind::Land, .pos = pos, .cell = dataOf<PistonData>(game, te).carried, .te = te});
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

bool movingBlockClicked(Game& game, Site pos, BlockId /*self*/, const Hand& /*hand*/) {
    const bool isStuck = getBlockTe(game, pos) == TeRef::Null;
    if (isStuck) {
        setBlockId(game, pos, BlockId::Air);
    }
    return isStuck;
}

/// The piston TE that a lookup finds, if it finds one.
std::optional<PistonData> moveAt(Game& game, Site pos) {
    const auto* move = std::get_if<PistonData>(&game.world[getBlockTe(game, pos)].data);
    return move != nullptr ? std::optional(*move) : std::nullopt;
}

bool carriesBlock(const PistonData& move) {
    return !move.carried.isAir() && move.carried.id() != BlockId::MovingBlock;
}

Vec3 stepOf(const PistonData& move, float distance) {
    return Vec3::cornerOf(offsetOf(move.facing)) * distance;
}

/// How far back along its facing the block is shown.
float lagOf(const PistonData& move) {
    return move.extending ? 1 - move.clock.lastProgress : move.clock.lastProgress;
}

std::optional<Aabb> boxOf(Game& game, Site pos, const PistonData& move, float lag) {
    std::optional<Aabb> box = carriesBlock(move) ? collisionBoxOf(game, pos, move.carried.id()) : std::nullopt;
    if (box && game.rules.movingBoxesStretch) {
        Vec3& front = ascends(move.facing) ? box->max : box->min;
        front = front - stepOf(move, lag);
    } else if (box) {
        box = box->moved(stepOf(move, -lag));
    }
    return box;
}

std::optional<Aabb> collision(Game& game, Site pos, BlockId /*self*/) {
    const std::optional<PistonData> move = moveAt(game, pos);
    return move ? boxOf(game, pos, *move, lagOf(*move)) : std::nullopt;
}

std::optional<Aabb> outline(Game& game, Site pos, BlockId /*self*/) {
    const std::optional<PistonData> move = moveAt(game, pos);
    if (!move || !carriesBlock(*move)) {
        return std::nullopt;
    }
    updateOutline(game, pos, move->carried.id());
    return sharedBoxOf(game, move->carried.id()).moved(stepOf(*move, -lagOf(*move)));
}

void dropCarried(Game& game, Site pos, Cell /*self*/, DropCause cause) {
    if (cause == DropCause::Exploded) {
        game.because(droppingCarried);
    }
    if (const std::optional<PistonData> move = moveAt(game, pos)) {
        if (!carriesBlock(*move)) {
            // Air has no block to ask, and another moving block asks this TE again, for ever.
            game.crash(move->carried.isAir() ? Crash::NullPointer : Crash::StackOverflow, pos);
        }
        dropBlock(game, pos, move->carried);
    }
}

[[gnu::noinline]] void pushThoseInBox(Game& game, TeRef te, float progress, float distance) {
    const PistonData move = dataOf<PistonData>(game, te);
    const std::optional<Aabb> box = boxOf(game, siteOf(game, te), move, move.extending ? 1 - progress : progress - 1);
    for (const EntityRef ref : box ? entitiesIn(game, *box) : std::vector<EntityRef>{}) {
        const Call call(game.recorder, stepAbout(StepKind::PushEntity, game.world[ref]));
        game.tell(ref, EntityEvent::Pushed);
        moveEntity(game, EntityEdit(game.world, ref), stepOf(move, distance));
    }
}

void pushEntities(Game& game, TeRef te, float progress, float distance) {
    const PistonData& move = dataOf<PistonData>(game, te);
    const BlockBehaviour::BoxHook shape = game.blocks[move.carried.id()].collisionBox;
    if (carriesBlock(move) && shape != noCollision) {
        requireWorld(game, te);
        if (!game.takesShortcuts || shape != nullptr || !game.world.entities().empty()) {
            pushThoseInBox(game, te, progress, distance);
        }
    }
}

void tick(Game& game, TeRef te) {
    const PistonData& move = dataOf<PistonData>(game, te);
    const float before = move.clock.progress;
    if (before >= 1) {
        game.world.setClock<PistonData>(te, {before, before});
        pushEntities(game, te, 1, 0.25F);
        landCarriedBlock(game, te);
        return;
    }
    const float progress = std::min(before + 0.5F, 1.0F);
    game.world.setClock<PistonData>(te, {progress, before});
    if (move.extending) {
        pushEntities(game, te, progress, progress - before + 0.0625F);
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.defineTick(TeType::Piston, tick);
    table.define({BlockId::MovingBlock}, [&](BlockBehaviour& block) {
        makeContainer(block, std::nullopt, rules);
        block.onAdded = [](Game& game, Site, BlockId) { game.decide(makingNoTe); };
        block.onRemoved = movingBlockRemoved;
        block.onUpdate = movingBlockUpdated;
        block.onClick = movingBlockClicked;
        block.canPlace = isNeverPlaced;
        block.onDrop = dropCarried;
        block.outline = outline;
        block.collisionBox = collision;
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag needsWorld = &VersionRules::finishMoveNeedsWorld;
constexpr RuleLine removeOwnTe{"remove-block-te at its position", {RemoveBlockTe}};
constexpr RuleLine invalidate{"invalidate itself", {Invalidate}};
constexpr RuleLine ifStillMoving{"if a moving block is there:"};
constexpr RuleLine land{"  set the carried block, with updates", {landing}};

const PistonData& moveOf(const TileEntity& te) {
    return std::get<PistonData>(te.data);
}

bool hasArrived(const StepScene& scene) {
    return moveOf(scene.te()).clock.lastProgress >= 1;
}

std::string percent(float progress) {
    return fmt::format("{:.0f}%", progress * 100);
}

const Rules rules{
    {{TeType::Piston},
     "tick: piston TE",
     {{"if progress is below 100%:"},
      {"  add 50%", {Itself{}}},
      {"  if extending: push entities in its box", {PushEntity, Crash::NullPointer, isNot<ofCaller<hasArrived>>}},
      {"  stop"},
      {"if it has no world: crash", {Crash::NullPointer}},
      {"push the entities in its box a little", {PushEntity}},
      removeOwnTe,
      invalidate,
      ifStillMoving,
      land}},
    {{FinishMove},
     "finish-move",
     {{"if it is finishing already: stop", {Itself{}, hasArrived}},
      {"if it has no world: stop", {Itself{}}, {needsWorld}},
      {"progress = 100%"},
      {"if it has no world: crash", {Crash::NullPointer}, {Without{needsWorld}}},
      removeOwnTe,
      invalidate,
      ifStillMoving,
      land}},
    {{OnAdded, MovingBlock}, "on-added: moving block", {makingNoTe}},
    {{OnRemoved, MovingBlock},
     "on-removed: moving block",
     {{"te = get-block-te", {GetBlockTe}},
      {"if te is a piston TE: finish its move", {FinishMove}},
      {"else: remove-block-te", {RemoveBlockTe}}}},
    {{BlockUpdate, MovingBlock},
     "block-update: moving block",
     {{"get-block-te", {GetBlockTe}}, {"do nothing with the answer"}}},
    {{ActionKind::Use, MovingBlock},
     "use: moving block",
     {{"if get-block-te is null:", {GetBlockTe}},
      {"  set the cell to air, with updates", {SetBlock, MarkDirty, BlockUpdate}}}},
};

const Phrases phrases{
    {{GetBlockTe, Within(TickEntity, PushEntity)},
     "{^entity} comes near the moving block at {pos}, whose shape is in its TE, so that is looked up."},
    {{GetBlockTe, Within(Explode)},
     "The explosion meets the moving block at {pos}, whose shape and drops are in its TE, so that is looked up."},
    {{Crash::NullPointer, Within(Explode)},
     "{crashing} {crash}: the moving block at {pos} should drop the block that it carries, but that is "
     "air."},
    {{Crash::NullPointer, Within(FinishMove)},
     "{crashing} {crash}: {^te} needs its link to the world to finish its move. It has none yet, and {version} does "
     "not check."},
    {{GetBlockTe, Within(OnRemoved, MovingBlock)},
     "The removed moving block looks up its TE at {pos}, to make it finish its move."},
    {{GetBlockTe, Within(BlockUpdate, MovingBlock)},
     "The moving block looks up its TE at {pos}. It does nothing with the answer, but the lookup itself can change the "
     "chunk map."},
    {{GetBlockTe, Within(ActionKind::Use, MovingBlock)},
     "The moving block looks up its TE at {pos}: a click removes it if it has none."},
    {{RemoveBlockTe, Within(TickTe, FinishMove)},
     "The move is over, so {^te} asks the world to remove the TE at {pos}. That removes whichever TE a lookup finds "
     "there, even another one."},
    {{RemoveBlockTe, Within(OnRemoved, MovingBlock)},
     "The lookup found no piston TE. So the moving block asks the world to remove any other TE at {pos}."},
    {{Invalidate, Within(TickTe, FinishMove)},
     "The world did not mark {te} invalid, so it does that itself, as every piston TE does at the end of its move."},
    {{TeType::Piston, hasArrived}, "{ticked} has come all the way, so it ends the move of the {carried} at {pos}."},
    {{TeType::Piston},
     "{ticked} moves its {carried} from {old progress} to {progress} of the way. A move ends one tick after it reaches "
     "100%."},
    {{FinishMove, isIdle, hasArrived},
     "{te} is told to finish its move, but it is finishing already, so nothing happens."},
    {{FinishMove, isIdle},
     "{te} is told to finish its move, but it has no link to the world yet, so in {version} nothing happens and it "
     "keeps moving."},
    {{FinishMove, lacksWorld},
     "{te} is told to finish its move. It has no link to the world, and {version} does not check for that."},
    {{FinishMove}, "Its moving block has been replaced, so {te} is told to finish its move now."},
    {{SetBlock, landing}, "{pos} holds a moving block, so {^te} replaces it with the {block} that it carries."},
    {{SetBlock, Within(ActionKind::Use, MovingBlock)}, "The moving block at {pos} has no TE, so the click removes it."},
    {{BlockUpdate, MovingBlock}, "The moving block at {pos} gets {update}. Its only reaction to updates is a lookup."},
};

const Blanks blanks{
    {"carried", [](const StepScene& s) { return s.blockSet.labelOf(moveOf(s.te()).carried.id()); }},
    {"progress", [](const StepScene& s) { return percent(moveOf(s.te()).clock.progress); }},
    {"old progress", [](const StepScene& s) { return percent(moveOf(s.teBefore()).clock.progress); }},
};

} // namespace

void finishMove(Game& game, TeRef te) {
    const Call call(game.recorder, stepAbout(game, StepKind::FinishMove, te));
    if (dataOf<PistonData>(game, te).clock.lastProgress < 1 &&
        (game.world[te].hasWorld || !game.rules.finishMoveNeedsWorld)) {
        game.world.setClock<PistonData>(te, {1, 1});
        landCarriedBlock(game, te);
    }
}

extern const Family family{define, {rules, phrases, blanks}};

} // namespace tickscope::families::moving_block
