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

bool isKnown(const World& world, ChunkPos pos) {
    if (!world.isBounded()) {
        return true;
    }
    const Chunk* chunk = world.findChunk(pos);
    return chunk != nullptr && (chunk->header.loaded || chunk->saved != nullptr);
}

StateFaults StateChecks::faultsOf(const World& world, TeRef te) const {
    const TileEntity& entity = world[te];
    StateFaults faults;
    if (entity.invalid || !isKnown(world, ChunkPos::containing(entity.pos))) {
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
        const ChunkPos chunk = ChunkPos::containing(other);
        const bool isAway = !isKnown(world, chunk) || (landed.id() == BlockId::MovingBlock && !world.isLoaded(chunk));
        return isAway ? std::nullopt : std::optional(landed);
    };
    const Cell part = cell.id() == BlockId::MovingBlock ? withMovingHeadLanded(world, pos) : cell;
    setFault(faults, FindingKind::BrokenPiston, isBrokenPiston(pos, part, landedAt));
    setFault(faults, FindingKind::InvalidMeta, hasInvalidMeta(world, cell));
    return faults;
}

bool StateChecks::hasInvalidMeta(const World& world, Cell cell) const {
    return (*m_blocks)[cell.id()].traits.exists && !cell.isAir() && cell.id() != BlockId::MovingBlock &&
           !m_set.isEverGiven(cell) && !(world.isBounded() && m_set.wasOnceGiven(cell)) &&
           !(m_savedByLaterGame && BlockSet::release18().isEverGiven(cell));
}

StateChecks::Prospect StateChecks::prospectOf(const World& world, Cell cell) const {
    if ((*m_blocks)[cell.id()].traits.container || isExtendedPiston(cell) || cell.id() == BlockId::PistonHead) {
        return Prospect::Depends;
    }
    return hasInvalidMeta(world, cell) ? Prospect::InvalidMeta : Prospect::Sound;
}

void StateChecks::forEachFaultyCell(const World& world, const std::function<void(BlockPos, StateFaults)>& visit) const {
    StateFaults onlyMeta;
    setFault(onlyMeta, FindingKind::InvalidMeta, true);
    std::vector<Prospect> prospects(blockIdCount * 16);
    const auto scan = [&](const Section& section, BlockPos corner) {
        for (std::size_t index = 0; index < Section::cellCount; ++index) {
            const Cell cell = section.cells[index];
            Prospect& prospect = prospects[cell.bits()];
            if (prospect == Prospect::Sound) [[likely]] {
                continue;
            }
            prospect = prospect == Prospect::Unasked ? prospectOf(world, cell) : prospect;
            const BlockPos pos = corner + Section::offsetAt(index);
            if (prospect == Prospect::InvalidMeta) {
                visit(pos, onlyMeta);
            } else if (const StateFaults faults = faultsAt(world, pos); faults.any()) {
                visit(pos, faults);
            }
        }
    };
    for (const Chunk& chunk : world.chunks()) {
        for (BlockPos corner = chunk.pos.corner(); const std::shared_ptr<Section>& section : chunk.sections) {
            if (section && chunk.header.loaded) {
                scan(*section, corner);
            }
            corner.y += Section::size;
        }
    }
}

} // namespace tickscope
