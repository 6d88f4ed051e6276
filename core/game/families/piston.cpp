// Pistons and their heads.
#include "core/game/families/piston.h"

#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/moving_block.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::piston {
namespace {

constexpr Reason checkingPath;
constexpr Reason startingToExtend;
constexpr Reason startingToRetract;
constexpr Reason breakingInPath;
constexpr Reason movingForward;
constexpr Reason placingHead;
constexpr Reason confirmingExtension;
constexpr Reason cancellingExtension;
constexpr Reason finishingHead;
constexpr Reason replacingBody;
constexpr Reason finishingPushedBlock;
constexpr Reason checkingPull;
constexpr Reason pulling;
constexpr Reason clearingPulledCell;
constexpr Reason removingHead;
constexpr Reason breakingBody;
constexpr Reason beingDeaf;

constexpr int pushLimit = 12;
constexpr std::uint16_t extendEvent = 0;
constexpr std::uint16_t retractEvent = 1;

/// The game indexes its table of directions with it.
Facing facingOrCrash(Game& game, Site pos, int number) {
    if (number >= static_cast<int>(allFacings.size())) {
        game.crash(Crash::IndexOutOfBounds, pos);
    }
    return static_cast<Facing>(number);
}

std::size_t deafnessFlagOf(const Game& game, BlockId piston) {
    return !game.rules.pistonsShareDeafness && piston == BlockId::StickyPiston ? 1 : 0;
}

bool isDeaf(const Game& game, BlockId piston) {
    return game.world.registers().pistonsDeaf[deafnessFlagOf(game, piston)];
}

void setDeaf(Game& game, BlockId piston, bool deaf) {
    game.world.editRegisters([&](Registers& registers) { registers.pistonsDeaf[deafnessFlagOf(game, piston)] = deaf; });
}

/// Quasi-connectivity: power that would reach the cell above counts too.
bool isPistonPowered(const Game& game, Site pos, std::optional<Facing> front) {
    return isPowered(game, pos, Facings::allBut(front)) || isPowered(game, pos + Facing::Up);
}

bool isMovable(Game& game, Site pos, BlockId block, bool mayBreak) {
    const BlockTraits& traits = game.blocks[block].traits;
    if (isPiston(block) ? (pos.meta() & pistonExtendedBit) != 0
                        : block == BlockId::Obsidian || traits.unbreakable || traits.piston == PistonReaction::Block ||
                              (traits.piston == PistonReaction::Break && !mayBreak)) {
        return false;
    }
    if (!traits.exists && traits.piston == PistonReaction::Push && game.sections.mappedTe(pos) != TeRef::Null) {
        // A mod's container.
        return false;
    }
    return game.rules.pistonsRefuseContainers ? !traits.container : getBlockTe(game, pos) == TeRef::Null;
}

struct PushPath {
    /// The cell that the farthest block moves into.
    Site end;
    /// What has to break there, or air.
    BlockId inTheWay;
};

std::optional<PushPath> findPushPath(Game& game, Site piston, Facing front) {
    game.because(checkingPath);
    Site pos = piston + front;
    for (int pushed = 0; pos.y() > 0 && pos.y() < game.rules.height - 1; ++pushed, pos = pos + front) {
        const BlockId block = pos.id();
        if (block != BlockId::Air && !isMovable(game, pos, block, true)) {
            break;
        }
        if (block == BlockId::Air || game.blocks[block].traits.piston == PistonReaction::Break) {
            return PushPath{pos, block};
        }
        if (pushed == pushLimit) {
            break;
        }
    }
    return std::nullopt;
}

/// The moving block keeps the metadata of the block that it carries.
void startMoving(Game& game, Site pos, const PistonData& move) {
    game.tell({MatterEvent::Kind::Clear, pos});
    setBlockRaw(game, pos, Cell{BlockId::MovingBlock, move.carried.meta()});
    const TeRef te = constructTe(game, move);
    game.tell({.kind = MatterEvent::Kind::Carry, .pos = pos, .te = te});
    setBlockTe(game, pos, te);
}

bool pushBlocks(Game& game, Site piston, BlockId self, int direction) {
    const Facing front = facingOrCrash(game, piston, direction);
    const std::optional<PushPath> path = findPushPath(game, piston, front);
    if (!path) {
        return false;
    }
    if (path->inTheWay != BlockId::Air) {
        popOff(game, path->end, path->inTheWay, breakingInPath);
    }
    for (Site to = path->end; to != piston; to = to - front) {
        // Read only now: the hooks that ran for the cells further out may have changed it.
        Cell carried = (to - front).cell();
        const bool isHead = to - front == piston && carried.id() == self;
        if (isHead) {
            carried = Cell{BlockId::PistonHead, direction | (self == BlockId::StickyPiston ? pistonExtendedBit : 0)};
        }
        game.tell({MatterEvent::Kind::Lift, to - front, carried});
        game.because(isHead ? placingHead : movingForward);
        startMoving(game, to, {.carried = carried, .facing = front, .extending = true});
    }
    return true;
}

/// The only moment of a move in which pistons hear updates.
void clearAudibly(Game& game, Site pos, BlockId self, const Reason& reason) {
    game.because(reason);
    setDeaf(game, self, false);
    game.tell({MatterEvent::Kind::Clear, pos});
    setBlockId(game, pos, BlockId::Air);
    setDeaf(game, self, true);
}

const PistonData* pistonDataOf(const Game& game, TeRef te) {
    return std::get_if<PistonData>(&game.world[te].data);
}

/// A block that is still being pushed is landed where it is, and not pulled back: that is how pistons drop blocks.
bool finishPushedBlock(Game& game, Site pos, Facing front) {
    game.because(finishingPushedBlock);
    const TeRef te = getBlockTe(game, pos);
    const PistonData* move = pistonDataOf(game, te);
    if (move == nullptr || move->facing != front || !move->extending) {
        return false;
    }
    moving_block::finishMove(game, te);
    return true;
}

void pullBlock(Game& game, Site head, BlockId self, Facing front) {
    const Site source = head + front;
    const Cell pulled = source.cell();
    if (pulled.id() == BlockId::MovingBlock && finishPushedBlock(game, source, front)) {
        return;
    }
    game.because(checkingPull);
    if (pulled.isAir() || !isMovable(game, source, pulled.id(), false)) {
        clearAudibly(game, head, self, removingHead);
        return;
    }
    game.tell({MatterEvent::Kind::Lift, source, pulled});
    if (!game.rules.pullPlacesFirst) {
        clearAudibly(game, source, self, clearingPulledCell);
    }
    game.because(pulling);
    startMoving(game, head, {.carried = pulled, .facing = front});
    if (game.rules.pullPlacesFirst) {
        clearAudibly(game, source, self, clearingPulledCell);
    }
}

void retractPiston(Game& game, Site pos, BlockId self, int direction) {
    const Facing front = facingOrCrash(game, pos, direction);
    game.because(finishingHead);
    if (const TeRef head = getBlockTe(game, pos + front); pistonDataOf(game, head) != nullptr) {
        moving_block::finishMove(game, head);
    }
    game.tell({MatterEvent::Kind::Lift, pos, Cell{self, direction}});
    game.because(replacingBody);
    startMoving(game, pos, {.carried = Cell{self, direction}, .facing = front, .source = true});
    if (self == BlockId::StickyPiston) {
        pullBlock(game, pos + front, self, front);
    } else {
        clearAudibly(game, pos + front, self, removingHead);
    }
}

void pistonEvent(Game& game, Site pos, BlockId self, BlockEventData event) {
    setDeaf(game, self, true);
    if (event.type == retractEvent) {
        retractPiston(game, pos, self, event.argument);
    } else if (event.type == extendEvent) {
        if (pushBlocks(game, pos, self, event.argument)) {
            game.because(confirmingExtension);
            setMeta(game, pos, event.argument | pistonExtendedBit);
        } else if (game.rules.failedPushRetracts) {
            game.because(cancellingExtension);
            setMetaRaw(game, pos, event.argument);
        }
    }
    setDeaf(game, self, false);
}

/// A piston that a player has just placed has this until it is turned.
constexpr int unturned = 7;

void followPower(Game& game, Site pos) {
    const int meta = pos.meta();
    const auto direction = static_cast<std::uint16_t>(meta & 7);
    const bool extended = (meta & pistonExtendedBit) != 0;
    if (wantsToMove(game, pos)) {
        game.because(extended ? startingToRetract : startingToExtend);
        setMetaRaw(game, pos, meta ^ pistonExtendedBit);
        sendBlockEvent(game, pos, {extended ? retractEvent : extendEvent, direction});
    }
}

void pistonUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    isDeaf(game, self.id()) ? game.decide(beingDeaf) : followPower(game, pos);
}

void readPowerWhenNew(Game& game, Site pos, BlockId self) {
    if (!(game.rules.pistonsShareDeafness && isDeaf(game, self))) {
        followPower(game, pos);
    }
}

void pistonAdded(Game& game, Site pos, BlockId self) {
    if (getBlockTe(game, pos) == TeRef::Null) {
        readPowerWhenNew(game, pos, self);
    }
}

/// It points up or down only for a player who stands close.
void pistonPlaced(Game& game, Site pos, BlockId self, const Hand& hand) {
    const BlockPos cell = pos;
    const auto isNear = [](double player, int block) {
        return std::abs(static_cast<float>(player) - static_cast<float>(block)) < 2;
    };
    const bool isClose = isNear(hand.feet.x, cell.x) && isNear(hand.feet.z, cell.z);
    const double height = hand.feet.y + 1.82 - cell.y;
    setMeta(game, pos,
            static_cast<int>(isClose && height > 2   ? Facing::Up
                             : isClose && height < 0 ? Facing::Down
                                                     : hand.towardsPlayer()));
    readPowerWhenNew(game, pos, self);
}

Site behindHead(Game& game, Site head) {
    return head - facingOrCrash(game, head, head.meta() & 7);
}

void headRemoved(Game& game, Site pos, BlockId /*self*/) {
    const Site behind = behindHead(game, pos);
    if (const Cell body = behind.cell(); isExtendedPiston(body)) {
        popOff(game, behind, body.id(), breakingBody);
    }
}

void headUpdated(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const Site behind = behindHead(game, pos);
    if (const Cell body = behind.cell(); isPiston(body.id())) {
        pistonUpdated(game, behind, body, cause);
    } else {
        game.because(poppingOff);
        setBlockId(game, pos, BlockId::Air);
    }
}

std::optional<Aabb> bodyOutline(Game& /*game*/, Site pos, BlockId /*self*/) {
    if ((pos.meta() & pistonExtendedBit) == 0) {
        return wholeCell;
    }
    const std::optional<Facing> front = pistonFacing(pos.meta());
    return front ? std::optional(sliceAt(opposite(*front), 12)) : std::nullopt;
}

std::optional<Aabb> headOutline(Game& /*game*/, Site pos, BlockId /*self*/) {
    const std::optional<Facing> front = pistonFacing(pos.meta());
    return front ? std::optional(sliceAt(*front, 4)) : std::nullopt;
}

void addHead(Game& game, Site pos, BlockId self, Obstacles& obstacles) {
    // By facing. The arm of one that faces west lies across its head, by a mistake of the game.
    constexpr std::array arms{pixels(6, 4, 6, 10, 16, 10), pixels(6, 0, 6, 10, 12, 10), pixels(4, 6, 4, 12, 10, 16),
                              pixels(4, 6, 0, 12, 10, 12), pixels(6, 4, 4, 10, 12, 16), pixels(0, 6, 4, 12, 10, 12)};
    if (const std::optional<Facing> front = pistonFacing(pos.meta())) {
        obstacles.add(sliceAt(*front, 4).moved(Vec3::cornerOf(pos)));
        obstacles.add(arms[static_cast<std::size_t>(*front)].moved(Vec3::cornerOf(pos)));
    }
    game.world.setSharedBox(self, wholeCell);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Piston, BlockId::StickyPiston}, [&](BlockBehaviour& block) {
        block.onAdded = rules.isClient ? nullptr : pistonAdded;
        block.onUpdate = pistonUpdated;
        block.onEvent = pistonEvent;
        block.placedMeta = unturned;
        block.onPlaced = pistonPlaced;
        block.outline = bodyOutline;
        block.collisionBox = rules.pistonsShapeBeforeColliding ? outlineCollision : nullptr;
        block.collisionParts = [](Game& game, Site pos, BlockId self, Obstacles& obstacles) {
            game.world.setSharedBox(self, wholeCell);
            obstacles.add(*collisionBoxOf(game, pos, self));
        };
    });
    table.define({BlockId::PistonHead}, [](BlockBehaviour& block) {
        block.onRemoved = headRemoved;
        block.canPlace = isNeverPlaced;
        block.onUpdate = headUpdated;
        block.drop = dropsNothing;
        block.outline = headOutline;
        block.collisionParts = addHead;
    });
}

using enum StepKind;
using enum BlockId;
constexpr Without onServer{&VersionRules::isClient};
constexpr VersionFlag sharesDeafness = &VersionRules::pistonsShareDeafness;
constexpr VersionFlag refusesContainers = &VersionRules::pistonsRefuseContainers;
constexpr VersionFlag placesFirst = &VersionRules::pullPlacesFirst;
constexpr RuleLine deafenAll{"make all pistons ignore updates", {}, {sharesDeafness}};
constexpr RuleLine deafenKind{"make this kind of piston ignore updates", {}, {Without{sharesDeafness}}};
constexpr RuleLine checkFacing{"if the facing is 6 or 7: crash", {Crash::IndexOutOfBounds}};

bool isNewHead(const StepScene& scene) {
    return scene.step.kind == OnAdded && scene.block() == PistonHead;
}

bool isExtendEvent(const StepScene& scene) {
    return scene.step.event().type == extendEvent;
}

bool wasDeaf(const StepScene& scene) {
    return &scene.verdict() == &beingDeaf;
}

const Rules rules{
    {{OnAdded, BlockUpdate, Piston, StickyPiston, PistonHead, isNot<isNewHead>},
     "{hook}: {block}",
     {{"if its own facing is 6 or 7: crash", {Crash::IndexOutOfBounds, isAtCallersPosition}, {PistonHead}},
      {"if no piston is behind: vanish", {poppingOff}, {PistonHead}},
      {"else, as that piston:", {}, {PistonHead}},
      {"if get-block-te finds a TE: stop", {GetBlockTe, noReason}, {OnAdded}},
      {"if pistons ignore updates now: stop", {Itself{}, beingDeaf}, {sharesDeafness}},
      {"if its kind ignores updates now: stop", {Itself{}, beingDeaf}, {BlockUpdate, Without{sharesDeafness}}},
      {"check for power, also in the cell above", {Itself{}}},
      {"if powered and retracted:", {Crash::IndexOutOfBounds}},
      {"  check up to 12 blocks: no TE allowed", {checkingPath}, {Without{refusesContainers}}},
      {"  check up to 12 blocks: no containers", {}, {refusesContainers}},
      {"  if they can move: set the extended bit", {SetMeta, startingToExtend}},
      {"    and send the event to extend", {BlockEvent, startingToExtend}},
      {"if unpowered and extended:"},
      {"  clear the extended bit", {SetMeta, startingToRetract}},
      {"  send the event to retract", {BlockEvent, startingToRetract}}}},
    {{BlockEvent, Piston, StickyPiston, isExtendEvent},
     "block-event: extend",
     {deafenAll,
      deafenKind,
      checkFacing,
      {"check the blocks again: no TE allowed", {checkingPath}, {Without{refusesContainers}}},
      {"check the blocks again: no containers", {}, {refusesContainers}},
      {"if they can move:"},
      {"  break what gives way at the far end", {breakingInPath}},
      {"  from the far end back to the head:"},
      {"    set a moving block where it is going", {SetBlock}},
      {"    te = a piston TE that carries it", {NewTe}},
      {"    set-block-te(te)", {SetBlockTe}},
      {"  set the extended bit, with updates", {confirmingExtension}},
      {"else: clear the extended bit", {cancellingExtension}, {&VersionRules::failedPushRetracts}},
      {"let pistons react to updates again"}}},
    {{BlockEvent, Piston, StickyPiston},
     "block-event: retract",
     {deafenAll,
      deafenKind,
      checkFacing,
      {"if get-block-te in front is a piston TE:", {GetBlockTe, finishingHead}},
      {"  finish its move", {finishingHead}},
      {"become a moving block, with a new TE", {replacingBody}},
      {"if the block two ahead is moving away:", {GetBlockTe, finishingPushedBlock}, {StickyPiston}},
      {"  finish its move, and leave it there", {finishingPushedBlock}, {StickyPiston}},
      {"else if it can move and has no TE:", {checkingPull}, {StickyPiston, Without{refusesContainers}}},
      {"else if it can move and is no container:", {}, {StickyPiston, refusesContainers}},
      {"  clear its cell; pistons react", {clearingPulledCell}, {StickyPiston, Without{placesFirst}}},
      {"  set it moving in front, with a new TE", {pulling}, {StickyPiston}},
      {"  clear its cell; pistons react", {clearingPulledCell}, {StickyPiston, placesFirst}},
      {"else: clear the head; pistons react", {removingHead}, {StickyPiston}},
      {"clear the head; pistons react", {removingHead}, {Piston}},
      {"let pistons react to updates again"}}},
    {{OnRemoved, PistonHead},
     "on-removed: piston head",
     {checkFacing,
      {"if an extended piston is behind:", {Itself{}}},
      {"  drop it as an item", {Drop}, {onServer}},
      {"  set it to air, with updates", {breakingBody}}}},
};

const Phrases phrases{
    {{BlockUpdate, wasDeaf, sharesDeafness},
     "The {block} at {pos} ignores {update}: in {version} no piston reacts while any piston starts a move."},
    {{BlockUpdate, wasDeaf},
     "The {block} at {pos} ignores {update}: in {version} a piston does not react while one of its kind starts a "
     "move."},
    {{GetBlockTe, checkingPath},
     "The piston checks whether it can push the {block} at {pos}: in {version} it refuses any block for which a lookup "
     "finds a TE."},
    {{GetBlockTe, checkingPull},
     "The piston checks whether it can pull the {block} at {pos}: in {version} it refuses any block for which a lookup "
     "finds a TE."},
    {{GetBlockTe, finishingHead},
     "Before it retracts, the piston looks for a TE in front of it, at {pos}, in case its head is still on the way "
     "out."},
    {{GetBlockTe, finishingPushedBlock},
     "The sticky piston finds a moving block at {pos}, and looks up its TE to see whether it is still being pushed "
     "away."},
    {{GetBlockTe, Within(OnAdded, Piston, StickyPiston)},
     "The new piston looks for a TE in its own cell, {pos}: it checks its power only if it finds none."},
    {{SetBlockTe, Within(BlockEvent)},
     "The piston asks the world to add {te}, as the TE of the moving block at {pos}."},
    {{NewTe, placingHead}, "The piston makes the piston TE {te}, to carry its head outwards."},
    {{NewTe, replacingBody}, "The piston makes the piston TE {te}, to stand in for its own body while it retracts."},
    {{NewTe, movingForward}, "The piston makes the piston TE {te}, to carry the {carried} that it pushes."},
    {{NewTe, pulling}, "The piston makes the piston TE {te}, to carry the {carried} that it pulls."},
    {{FinishMove, finishingHead, isNot<isIdle>, isNot<lacksWorld>},
     "The retracting piston finds {te} still moving in front of it, and makes it land its {carried} now."},
    {{FinishMove, finishingPushedBlock, isNot<isIdle>, isNot<lacksWorld>},
     "{te} is still being pushed away, so the sticky piston makes it land its {carried} now, and does not pull it "
     "back."},
    {{SetBlock, poppingOff, Within(PistonHead)}, "The piston head has no piston behind it, so {pos} becomes air."},
    {{SetBlock, breakingInPath}, "The {old block} at {pos} cannot be pushed and gives way, so the piston breaks it."},
    {{SetBlock, movingForward},
     "The piston pushes from the far end: {pos} changes from {old block} to a moving block, which it sets without "
     "updates."},
    {{SetBlock, placingHead},
     "In front of the piston, {pos} changes from {old block} to a moving block, for the head."},
    {{SetBlock, replacingBody},
     "The piston turns its own cell, {pos}, into a moving block for as long as it retracts."},
    {{SetBlock, pulling},
     "The sticky piston pulls: {pos} changes from {old block} to a moving block, for the pulled block."},
    {{SetBlock, clearingPulledCell},
     "The pulled block leaves {pos}, which becomes air. For this one change, pistons react to updates again."},
    {{SetBlock, removingHead},
     "The piston pulls nothing, and clears the {old block} in front of it at {pos}. For this one change, pistons react "
     "to updates again."},
    {{SetBlock, breakingBody}, "The extended {old block} at {pos} has lost its head, so it breaks too."},
    {{SetMeta, confirmingExtension, keepsCell, &VersionRules::ignoresUnchangedMeta},
     "The push is done, and the piston marks itself as extended again. That is no change, so in {version} no neighbour "
     "is updated."},
    {{SetMeta, confirmingExtension},
     "The push is done, so the piston at {pos} marks itself as extended again, this time with block updates."},
    {{SetMeta, startingToExtend},
     "The piston at {pos} has power and room to push, so it marks itself as extended in its metadata, without block "
     "updates."},
    {{SetMeta, startingToRetract},
     "The piston at {pos} is extended but has no power, so it marks itself as retracted in its metadata, without block "
     "updates."},
    {{SetMeta, cancellingExtension},
     "The push failed after all, so in {version} the piston at {pos} marks itself as retracted again."},
    {{Drop, breakingInPath}, "The block in the piston's way at {pos} drops {stack}."},
    {{Drop, breakingBody}, "The extended piston at {pos} has lost its head, and drops as an item."},
    {{OnAdded, Piston, StickyPiston},
     "The {block} at {pos} has been placed. Its on-added code lets it react to power that is there already."},
    {{OnRemoved, PistonHead},
     "The piston head at {pos} is being removed. Its on-removed code breaks an extended piston behind it too."},
    {{BlockUpdate, Piston, StickyPiston, isIdle, hasMetaBit<pistonExtendedBit>},
     "The {block} at {pos} gets {update}. It still has power, so it stays extended."},
    {{BlockUpdate, Piston, StickyPiston, isIdle},
     "The {block} at {pos} gets {update}, and stays retracted: it has no power, or cannot push."},
    {{BlockUpdate, Piston, StickyPiston},
     "The {block} at {pos} gets {update}, and checks its power, which may also come via the cell above."},
    {{BlockUpdate, PistonHead, isIdle},
     "The piston head at {pos} passes {update} on to its piston, which stays as it is."},
    {{BlockUpdate, PistonHead},
     "The piston head at {pos} gets {update}, and looks for a piston behind it to pass it on to."},
    {{BlockEvent, startingToExtend},
     "The piston at {pos} sends itself the event to extend. It runs at once, inside this very call, not later in the "
     "tick."},
    {{BlockEvent, startingToRetract},
     "The piston at {pos} sends itself the event to retract. It runs at once, inside this very call, not later in the "
     "tick."},
};

} // namespace

bool wantsToMove(Game& game, Site pos) {
    const int meta = pos.meta();
    const bool extended = (meta & pistonExtendedBit) != 0;
    return meta != unturned && isPistonPowered(game, pos, pistonFacing(meta)) != extended &&
           (extended || findPushPath(game, pos, facingOrCrash(game, pos, meta & 7)));
}

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::piston
