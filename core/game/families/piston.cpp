// Pistons and their heads.
#include "core/game/families/piston.h"

#include "core/game/families/container.h"
#include "core/game/power.h"
#include "core/game/te_bookkeeping.h"

namespace tickscope {
namespace {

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
bool isPistonPowered(Game& game, Site pos, std::optional<Facing> front) {
    return isPowered(game, pos, Facings::allBut(front)) || isPowered(game, pos + Facing::Up);
}

bool isMovable(Game& game, Site pos, BlockId block, bool mayBreak) {
    const BlockTraits& traits = game.blocks[block].traits;
    if (isPiston(block) ? (pos.meta() & pistonExtendedBit) != 0
                        : block == BlockId::Obsidian || traits.unbreakable || traits.piston == PistonReaction::Block ||
                              (traits.piston == PistonReaction::Break && !mayBreak)) {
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
    game.because(Reason::CheckPushPath);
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
    setBlockRaw(game, pos, Cell{BlockId::MovingBlock, move.carried.meta()});
    setBlockTe(game, pos, constructTe(game, move));
}

bool pushBlocks(Game& game, Site piston, BlockId self, int direction) {
    const Facing front = facingOrCrash(game, piston, direction);
    const std::optional<PushPath> path = findPushPath(game, piston, front);
    if (!path) {
        return false;
    }
    if (path->inTheWay != BlockId::Air) {
        popOff(game, path->end, path->inTheWay, Reason::BreakBlockInPath);
    }
    for (Site to = path->end; to != piston; to = to - front) {
        // Read only now: the hooks that ran for the cells further out may have changed it.
        Cell carried = (to - front).cell();
        const bool isHead = to - front == piston && carried.id() == self;
        if (isHead) {
            carried = Cell{BlockId::PistonHead, direction | (self == BlockId::StickyPiston ? pistonExtendedBit : 0)};
        }
        game.because(isHead ? Reason::PlaceMovingHead : Reason::MoveBlockForward);
        startMoving(game, to, {.carried = carried, .facing = front, .extending = true});
    }
    return true;
}

/// The only moment of a move in which pistons hear updates.
void clearAudibly(Game& game, Site pos, BlockId self, Reason reason) {
    game.because(reason);
    setDeaf(game, self, false);
    setBlockId(game, pos, BlockId::Air);
    setDeaf(game, self, true);
}

const PistonData* pistonDataOf(const Game& game, TeRef te) {
    return std::get_if<PistonData>(&game.world[te].data);
}

/// A block that is still being pushed is landed where it is, and not pulled back: that is how pistons drop blocks.
bool finishPushedBlock(Game& game, Site pos, Facing front) {
    game.because(Reason::FinishPushedBlock);
    const TeRef te = getBlockTe(game, pos);
    const PistonData* move = pistonDataOf(game, te);
    if (move == nullptr || move->facing != front || !move->extending) {
        return false;
    }
    finishMove(game, te);
    return true;
}

void pullBlock(Game& game, Site head, BlockId self, Facing front) {
    const Site source = head + front;
    const Cell pulled = source.cell();
    if (pulled.id() == BlockId::MovingBlock && finishPushedBlock(game, source, front)) {
        return;
    }
    game.because(Reason::CheckPull);
    if (pulled.isAir() || !isMovable(game, source, pulled.id(), false)) {
        clearAudibly(game, head, self, Reason::RemoveHead);
        return;
    }
    if (!game.rules.pullPlacesFirst) {
        clearAudibly(game, source, self, Reason::ClearPulledCell);
    }
    game.because(Reason::PullBlock);
    startMoving(game, head, {.carried = pulled, .facing = front});
    if (game.rules.pullPlacesFirst) {
        clearAudibly(game, source, self, Reason::ClearPulledCell);
    }
}

void retractPiston(Game& game, Site pos, BlockId self, int direction) {
    const Facing front = facingOrCrash(game, pos, direction);
    game.because(Reason::FinishHead);
    if (const TeRef head = getBlockTe(game, pos + front); pistonDataOf(game, head) != nullptr) {
        finishMove(game, head);
    }
    game.because(Reason::ReplacePistonBody);
    startMoving(game, pos, {.carried = Cell{self, direction}, .facing = front, .source = true});
    if (self == BlockId::StickyPiston) {
        pullBlock(game, pos + front, self, front);
    } else {
        clearAudibly(game, pos + front, self, Reason::RemoveHead);
    }
}

void pistonEvent(Game& game, Site pos, BlockId self, BlockEventData event) {
    setDeaf(game, self, true);
    if (event.type == retractEvent) {
        retractPiston(game, pos, self, event.argument);
    } else if (event.type == extendEvent) {
        if (pushBlocks(game, pos, self, event.argument)) {
            game.because(Reason::ConfirmExtension);
            setMeta(game, pos, event.argument | pistonExtendedBit);
        } else if (game.rules.failedPushRetracts) {
            game.because(Reason::CancelExtension);
            setMetaRaw(game, pos, event.argument);
        }
    }
    setDeaf(game, self, false);
}

void followPower(Game& game, Site pos) {
    // A piston that a player has just placed has this until it is turned.
    constexpr int unturned = 7;
    const int meta = pos.meta();
    const auto direction = static_cast<std::uint16_t>(meta & 7);
    const bool extended = (meta & pistonExtendedBit) != 0;
    if (meta == unturned || isPistonPowered(game, pos, pistonFacing(meta)) == extended) {
        return;
    }
    if (extended || findPushPath(game, pos, facingOrCrash(game, pos, direction))) {
        game.because(extended ? Reason::StartRetracting : Reason::StartExtending);
        setMetaRaw(game, pos, meta ^ pistonExtendedBit);
        sendBlockEvent(game, pos, {extended ? retractEvent : extendEvent, direction});
    }
}

void pistonUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    if (!isDeaf(game, self.id())) {
        followPower(game, pos);
    }
}

void pistonAdded(Game& game, Site pos, BlockId self) {
    if (getBlockTe(game, pos) == TeRef::Null && !(game.rules.pistonsShareDeafness && isDeaf(game, self))) {
        followPower(game, pos);
    }
}

Site behindHead(Game& game, Site head) {
    return head - facingOrCrash(game, head, head.meta() & 7);
}

void headRemoved(Game& game, Site pos, BlockId /*self*/) {
    const Site behind = behindHead(game, pos);
    if (const Cell body = behind.cell(); isExtendedPiston(body)) {
        popOff(game, behind, body.id(), Reason::BreakPistonBody);
    }
}

void headUpdated(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const Site behind = behindHead(game, pos);
    if (const Cell body = behind.cell(); isPiston(body.id())) {
        pistonUpdated(game, behind, body, cause);
    } else {
        game.because(Reason::PopOff);
        setBlockId(game, pos, BlockId::Air);
    }
}

} // namespace

void definePistons(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Piston, BlockId::StickyPiston}, [](BlockBehaviour& block) {
        block.onAdded = pistonAdded;
        block.onUpdate = pistonUpdated;
        block.onEvent = pistonEvent;
    });
    table.define({BlockId::PistonHead}, [](BlockBehaviour& block) {
        block.onRemoved = headRemoved;
        block.onUpdate = headUpdated;
    });
}

} // namespace tickscope
