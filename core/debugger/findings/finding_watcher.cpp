#include "core/debugger/findings/finding_watcher.h"

#include "core/debugger/findings/finding_text.h"
#include "core/game/families/piston.h"

namespace tickscope {
namespace {

bool isPistonPart(BlockId block) {
    return isPiston(block) || block == BlockId::PistonHead || block == BlockId::MovingBlock;
}

} // namespace

FindingWatcher::FindingWatcher(const World& world, const BlockSet& blocks, bool savedByLaterGame)
    : m_world(&world), m_checks(blocks, savedByLaterGame) {
    world.tes().forEach([&](TeRef te, const TileEntity&) { recheckTe(0, te); });
    m_checks.forEachCellToCheck(world, [&](BlockPos pos) { recheckCell(0, pos); });
    endTick();
}

BlockPos FindingWatcher::keyOf(TeId te, BlockPos pos) {
    return te == TeId::None
               ? pos
               : BlockPos{static_cast<int>(numberOf(te) >> 16), -1024, static_cast<int>(numberOf(te) & 0xffff)};
}

void FindingWatcher::rewindTo(const World& world) {
    m_world = &world;
    const Moment end{world.tick(), noStep};
    std::erase_if(m_findings, [&](const Finding& finding) { return finding.cause > end; });
    m_firstOfTick = m_findings.size();
    m_suspects.clear();
    m_countByKind = {};
    for (std::uint32_t index = 0; index < m_findings.size(); ++index) {
        Finding& finding = m_findings[index];
        const auto kind = static_cast<std::size_t>(finding.kind);
        ++m_countByKind[kind];
        if (finding.ended > end) {
            finding.ended.reset();
        }
        if (isAboutState(finding.kind) && !finding.ended) {
            Suspect& suspect = m_suspects[keyOf(finding.te, finding.pos)];
            suspect.holding[kind] = suspect.reported[kind] = true;
            suspect.finding[kind] = index;
        }
    }
}

void FindingWatcher::teChanged(StepIndex step, TeRef te, TeEvent event) {
    recheckTe(step, te);
    const TileEntity& entity = (*m_world)[te];
    if (event == TeEvent::Mapped || event == TeEvent::Unmapped || event == TeEvent::Invalidated ||
        event == TeEvent::Validated) {
        recheckCell(step, entity.pos);
        if (m_world->cell(entity.pos).id() == BlockId::MovingBlock) {
            recheckPistonsAround(step, entity.pos);
        }
    }
}

void FindingWatcher::cellChanged(StepIndex step, BlockPos pos, Cell before) {
    const BlockId now = m_world->cell(pos).id();
    recheckCell(step, pos);
    if (const TeRef te = now != before.id() ? m_world->mappedTe(pos) : TeRef::Null; te != TeRef::Null) {
        recheckTe(step, te);
    }
    if (isPistonPart(before.id()) || isPistonPart(now)) {
        recheckPistonsAround(step, pos);
    }
}

void FindingWatcher::incident(const Incident& incident) {
    if (hasRoomFor(incident.kind)) {
        m_findings.push_back(describeIncident(incident, *m_world));
    }
}

void FindingWatcher::recheckTe(StepIndex step, TeRef te) {
    update(step, te, (*m_world)[te].pos, m_checks.faultsOf(*m_world, te));
}

void FindingWatcher::recheckCell(StepIndex step, BlockPos pos) {
    // What holds of a cell goes on holding while its chunk is away.
    if (m_world->isLoaded(ChunkPos::containing(pos))) {
        update(step, TeRef::Null, pos, m_checks.faultsAt(*m_world, pos));
    }
}

void FindingWatcher::recheckPistonsAround(StepIndex step, BlockPos pos) {
    for (const Facing side : allFacings) {
        if (isPistonPart(m_world->cell(pos + side).id())) {
            recheckCell(step, pos + side);
        }
    }
}

void FindingWatcher::update(StepIndex step, TeRef te, BlockPos pos, StateFaults faults) {
    const BlockPos key = keyOf((*m_world)[te].id, pos);
    if (faults.none() && !m_suspects.contains(key)) {
        return;
    }
    Suspect& suspect = m_suspects[key];
    suspect.te = te;
    suspect.pos = pos;
    for (std::size_t kind = 0; kind < stateKindCount; ++kind) {
        if (faults[kind] != suspect.holding[kind]) {
            suspect.flippedAt[kind] = step;
        }
    }
    suspect.holding = faults;
    if (!std::exchange(suspect.touched, true)) {
        m_touched.push_back(key);
    }
}

void FindingWatcher::endTick() {
    for (const BlockPos key : m_touched) {
        Suspect& suspect = m_suspects[key];
        judge(suspect, std::max(m_world->tick(), 0));
        if (suspect.holding.none()) {
            m_suspects.erase(key);
        }
    }
    m_touched.clear();
    m_postponed.clear();

    std::ranges::stable_sort(std::span(m_findings).subspan(m_firstOfTick), {}, &Finding::cause);
    for (; m_firstOfTick < m_findings.size(); ++m_firstOfTick) {
        if (const Finding& finding = m_findings[m_firstOfTick]; isAboutState(finding.kind)) {
            m_suspects[keyOf(finding.te, finding.pos)].finding[static_cast<std::size_t>(finding.kind)] =
                static_cast<std::uint32_t>(m_firstOfTick);
        }
    }
}

void FindingWatcher::judge(Suspect& suspect, int tick) {
    for (std::size_t index = 0; index < stateKindCount; ++index) {
        const auto kind = static_cast<FindingKind>(index);
        const Moment moment{tick, suspect.flippedAt[index]};
        if (suspect.holding[index] && !suspect.reported[index]) {
            // A crash leaves TEs postponed that were about to be added.
            if (m_postponed.find(*m_world, suspect.pos) == TeRef::Null && hasRoomFor(kind)) {
                m_findings.push_back(describeState(kind, suspect.te, suspect.pos, *m_world, m_checks.blockSet()));
                m_findings.back().cause = moment;
            }
        } else if (!suspect.holding[index] && suspect.finding[index]) {
            m_findings[*std::exchange(suspect.finding[index], std::nullopt)].ended = moment;
        }
    }
    suspect.reported = suspect.holding;
    suspect.touched = false;
}

bool FindingWatcher::hasRoomFor(FindingKind kind) {
    const bool hasRoom = ++m_countByKind[static_cast<std::size_t>(kind)] <= maxOfOneKind;
    m_leftOut += hasRoom ? 0 : 1;
    return hasRoom;
}

} // namespace tickscope
