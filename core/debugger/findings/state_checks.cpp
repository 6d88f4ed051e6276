#include "core/debugger/findings/state_checks.h"

#include "core/game/families/piston.h"

namespace tickscope {
namespace {

void setFault(StateFaults& faults, FindingKind kind, bool holds) {
    faults[static_cast<std::size_t>(kind)] = holds;
}

/// The block, or the head that it carries if it is a moving block.
Cell withMovingHeadLanded(const World& world, BlockPos pos) {
    const Cell cell = world.storedCell(pos);
    if (cell.id() != BlockId::MovingBlock) {
        return cell;
    }
    const auto* move = std::get_if<PistonData>(&world[world.mappedTe(pos)].data);
    return move != nullptr && move->carried.id() == BlockId::PistonHead ? move->carried : cell;
}

} // namespace

bool isBrokenPiston(BlockPos pos, Cell part, const std::function<std::optional<Cell>(BlockPos)>& landedAt) {
    const bool isHead = part.id() == BlockId::PistonHead;
    if (!isHead && !isExtendedPiston(part)) {
        return false;
    }
    const std::optional<Facing> front = pistonFacing(part.meta());
    if (!front) {
        return true;
    }
    const std::optional<Cell> other = landedAt(isHead ? pos - *front : pos + *front);
    return other && (!(isHead ? isExtendedPiston(*other) : other->id() == BlockId::PistonHead) ||
                     pistonFacing(other->meta()) != front);
}

StateFaults StateChecks::faultsOf(const World& world, TeRef te) const {
    const TileEntity& entity = world[te];
    StateFaults faults;
    if (entity.invalid) {
        return faults;
    }
    const std::uint32_t listed = world.loaded().count(te);
    setFault(faults, FindingKind::Orphan,
             listed != 0 && !entity.mapped && !world.list(TeListKind::Unloading).contains(te));
    setFault(faults, FindingKind::Duplicate, listed > 1);
    if (entity.mapped) {
        const BlockId block = world.storedCell(entity.pos).id();
        const bool isContainer = (*m_blocks)[block].traits.container;
        setFault(faults, FindingKind::Unlisted, listed == 0 && !world.postponed().contains(te));
        const auto* foreign = std::get_if<ForeignData>(&entity.data);
        // A later version's TE is foreign to us even where it belongs, so only a user's container can judge one.
        const bool fits = foreign != nullptr
                              ? (*m_blocks)[block].te != TeType::Foreign || foreign->name == m_set.teId(block)
                              : teFitsBlock(entity.type(), block, *m_blocks);
        setFault(faults, FindingKind::WrongType, isContainer && !fits);
        setFault(faults, FindingKind::NoContainer, !isContainer && (*m_blocks)[block].traits.exists);
    }
    return faults;
}

StateFaults StateChecks::faultsAt(const World& world, BlockPos pos) const {
    const Cell cell = world.cell(pos);
    StateFaults faults;
    if ((*m_blocks)[cell.id()].traits.container) {
        const TeRef te = world.mappedTe(pos);
        setFault(faults, FindingKind::MissingTe, te == TeRef::Null || world[te].invalid);
    }
    const auto landedAt = [&world](BlockPos other) {
        const Cell landed = withMovingHeadLanded(world, other);
        const bool isAway = landed.id() == BlockId::MovingBlock && !world.isLoaded(ChunkPos::containing(other));
        return isAway ? std::nullopt : std::optional(landed);
    };
    setFault(faults, FindingKind::BrokenPiston, isBrokenPiston(pos, withMovingHeadLanded(world, pos), landedAt));
    setFault(faults, FindingKind::InvalidMeta, hasInvalidMeta(cell));
    return faults;
}

bool StateChecks::hasInvalidMeta(Cell cell) const {
    return (*m_blocks)[cell.id()].traits.exists && !cell.isAir() && cell.id() != BlockId::MovingBlock &&
           !m_set.isEverGiven(cell) && !(m_savedByLaterGame && BlockSet::release18().isEverGiven(cell));
}

void StateChecks::forEachCellToCheck(const World& world, const std::function<void(BlockPos)>& visit) const {
    Cell lastHarmless;
    for (const Chunk& chunk : world.chunks()) {
        for (int level = 0; level < Chunk::sectionCount; ++level) {
            const Section* section = chunk.sections[static_cast<std::size_t>(level)].get();
            for (int index = 0; section != nullptr && index < static_cast<int>(section->cells.size()); ++index) {
                const Cell cell = section->cells[static_cast<std::size_t>(index)];
                if (cell == lastHarmless) {
                    continue;
                }
                if ((*m_blocks)[cell.id()].traits.container || isExtendedPiston(cell) ||
                    cell.id() == BlockId::PistonHead || hasInvalidMeta(cell)) {
                    visit(chunk.pos.corner() + BlockPos{0, level * Section::size, 0} +
                          Section::offsetAt(static_cast<std::size_t>(index)));
                } else {
                    lastHarmless = cell;
                }
            }
        }
    }
}

} // namespace tickscope
