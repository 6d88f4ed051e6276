#include "core/debugger/findings/finding_watcher.h"

#include "core/debugger/findings/finding_text.h"
#include "core/debugger/findings/ghost_text.h"
#include "core/debugger/matter/fate_text.h"
#include "core/game/client/client_state.h"
#include "core/game/families/piston.h"

namespace tickscope {
namespace {

bool isPistonPart(BlockId block) {
    return isPiston(block) || block == BlockId::PistonHead || block == BlockId::MovingBlock;
}

/// It was meant for a chunk that the run lacks, so it never got a position.
bool isLostOverEdge(const World& world, TeRef te) {
    const std::optional<BlockPos> meantFor = te != TeRef::Null ? world.strandedAt(te) : std::nullopt;
    return meantFor && !isKnown(world, ChunkPos::containing(*meantFor));
}

template <typename Visit>
void forEachKindIn(StateFaults faults, const Visit& visit) {
    for (unsigned long bits = faults.to_ulong(); bits != 0; bits &= bits - 1) {
        visit(static_cast<FindingKind>(std::countr_zero(bits)));
    }
}

} // namespace

FindingWatcher::FindingWatcher(const World& world, const BlockSet& blocks, bool savedByLaterGame, FindingScope scope)
    : m_world(&world), m_checks(blocks, savedByLaterGame), m_ledger(std::move(scope)),
      m_matter(BehaviourTable::shared(blocks, world.foreignIds())) {
    bool hasUnlisted = false;
    world.tes().forEach([&](TeRef te, const TileEntity& entity) {
        hasUnlisted |= judgeAtStart(te, entity.pos, m_checks.faultsOf(world, te));
    });
    m_checks.forEachFaultyCell(
        world, [&](BlockPos pos, StateFaults faults) { hasUnlisted |= judgeAtStart(TeRef::Null, pos, faults); });
    endTick();
    if (hasUnlisted) {
        rebase();
    }
    if (const std::optional<GameVersion> version = blocks.version(); version && ClientState::of(world) != nullptr) {
        m_ghosts.emplace(*version);
    }
}

bool FindingWatcher::judgeAtStart(TeRef te, BlockPos pos, StateFaults faults) {
    bool isListed = false;
    forEachKindIn(faults, [&](FindingKind kind) { isListed = isListed || m_ledger.hasRoomFor(kind, pos); });
    if (isListed) {
        update(0, te, pos, faults);
        judgeTouched();
        return false;
    }
    forEachKindIn(faults, [&](FindingKind kind) { m_ledger.admit(kind, pos); });
    return faults.any();
}

BlockPos FindingWatcher::keyOf(TeId te, BlockPos pos) {
    return te == TeId::None
               ? pos
               : BlockPos{static_cast<int>(numberOf(te) >> 16), -1024, static_cast<int>(numberOf(te) & 0xffff)};
}

void FindingWatcher::rewindTo(const World& world, Memory memory) {
    m_world = &world;
    m_ledger = std::move(memory.ledger);
    m_ghosts = std::move(memory.ghosts);
    m_matter = std::move(memory.matter);
    m_listedGhosts.clear();
    m_firstUnweighed = 0;
    const Moment end{world.tick(), noStep};
    std::erase_if(m_findings, [&](const Finding& finding) { return finding.knownIn() > end.tick; });
    m_firstOfTick = 0;
    m_suspects.clear();
    m_baseline.reset();
    for (Finding& finding : m_findings) {
        finding.count = m_ledger.countOf(finding);
        if (finding.ended > end) {
            finding.ended.reset();
        }
        if (isAboutState(finding.kind) && !finding.ended) {
            const auto kind = static_cast<std::size_t>(finding.kind);
            Suspect& suspect = m_suspects[keyOf(finding.te, finding.pos)];
            suspect.holding[kind] = suspect.reported[kind] = true;
        }
    }
    fileNewFindings();
    if (totals().leftOut != 0 || totals().elsewhere != 0) {
        rebase();
    }
}

void FindingWatcher::rebase() {
    m_baseline = *m_world;
    decltype(m_suspects) listed;
    for (const auto& [key, suspect] : m_suspects) {
        if (suspect.finding != Suspect{}.finding) {
            listed.emplace(key, suspect).first.value().isFaultyInBaseline = true;
        }
    }
    m_suspects = std::move(listed);
}

void FindingWatcher::teChanged(StepIndex step, TeRef te, TeEvent event) {
    m_matter.teChanged(*m_world, step, te, event);
    recheckTe(step, te);
    const TileEntity& entity = (*m_world)[te];
    if (event == TeEvent::Mapped || event == TeEvent::Unmapped || event == TeEvent::Invalidated ||
        event == TeEvent::Validated) {
        recheckCell(step, entity.pos);
        if (m_world->cell(entity.pos).id() == BlockId::MovingBlock) {
            recheckPistonsAround(step, entity.pos);
        }
    } else if (event == TeEvent::Unloaded) {
        // b1.7.3 has just invalidated the TE, but it is saved with its chunk and comes back.
        const auto takeBack = [this](BlockPos pos, FindingKind kind) {
            if (const auto found = m_suspects.find(pos); found != m_suspects.end()) {
                const auto index = static_cast<std::size_t>(kind);
                found.value().holding[index] = found->second.holding[index] && found->second.reported[index];
            }
        };
        takeBack(entity.pos, FindingKind::MissingTe);
        if (entity.type() == TeType::Piston) {
            BlockBox::around(entity.pos, 1).forEach([&](BlockPos pos) { takeBack(pos, FindingKind::BrokenPiston); });
        }
    }
}

void FindingWatcher::cellChanged(StepIndex step, BlockPos pos, Cell before) {
    if (m_ghosts) {
        m_ghosts->noteWrite(*m_world, step, pos, before, std::nullopt);
    }
    m_matter.cellChanged(*m_world, step, pos, before);
    const BlockId now = m_world->cell(pos).id();
    recheckCell(step, pos);
    if (const TeRef te = now != before.id() ? m_world->mappedTe(pos) : TeRef::Null; te != TeRef::Null) {
        recheckTe(step, te);
    }
    if (isPistonPart(before.id()) || isPistonPart(now)) {
        recheckPistonsAround(step, pos);
    }
}

void FindingWatcher::clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) {
    if (m_ghosts) {
        m_ghosts->noteWrite(*m_world, step, pos, before, deed);
    }
}

void FindingWatcher::incident(const Incident& incident) {
    m_hasGroupGrown = m_hasGroupGrown || FindingLedger::isGrouped(incident.kind);
    // What goes wrong in a chunk that the run lacks is only the edge's doing.
    const bool isInvented = !isSync(incident.kind) && incident.kind < FindingKind::Crash &&
                            !isKnown(*m_world, ChunkPos::containing(incident.pos));
    if (!isInvented && m_ledger.admit(incident.kind, incident.pos, {incident.gap, incident.id})) {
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

StateFaults FindingWatcher::faultsInBaseline(TeRef te, BlockPos pos) const {
    if (!m_baseline) {
        return {};
    }
    if (te == TeRef::Null) {
        return m_checks.faultsAt(*m_baseline, pos);
    }
    const bool existed =
        static_cast<std::size_t>(te) < m_baseline->tes().slotCount() && (*m_baseline)[te].id == (*m_world)[te].id;
    return existed ? m_checks.faultsOf(*m_baseline, te) : StateFaults{};
}

void FindingWatcher::update(StepIndex step, TeRef te, BlockPos pos, StateFaults faults) {
    const BlockPos key = keyOf((*m_world)[te].id, pos);
    if (!m_suspects.contains(key)) {
        const StateFaults before = faultsInBaseline(te, pos);
        if (faults == before) {
            return;
        }
        m_suspects[key] = {.holding = before, .reported = before, .isFaultyInBaseline = before.any()};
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

void FindingWatcher::judgeTouched() {
    for (const BlockPos key : m_touched) {
        Suspect& suspect = m_suspects[key];
        judge(suspect, std::max(m_world->tick(), 0));
        if (suspect.holding.none() && !suspect.isFaultyInBaseline) {
            m_suspects.erase(key);
        }
    }
    m_touched.clear();
}

void FindingWatcher::judgeGhosts() {
    if (!m_ghosts) {
        return;
    }
    const GhostWatcher::News news = m_ghosts->endTick(*m_world);
    for (const auto& [pos, moment] : news.ended) {
        if (const auto listed = m_listedGhosts.find(pos); listed != m_listedGhosts.end()) {
            m_findings[listed->second].ended = moment;
            m_listedGhosts.erase(listed);
        }
    }
    for (const GhostWatcher::Difference& ghost : news.settled) {
        if (m_ledger.admit(FindingKind::Ghost, ghost.pos)) {
            m_findings.push_back(describeGhost(ghost, *m_world, m_checks.blockSet()));
            // Its cause may lie some ticks back.
            while (m_firstOfTick > 0 && m_findings[m_firstOfTick - 1].cause > ghost.cause) {
                --m_firstOfTick;
            }
        }
    }
}

bool FindingWatcher::weighGhosts(const std::function<bool(Finding&)>& weigh) {
    for (; m_ghosts && m_firstUnweighed < m_findings.size(); ++m_firstUnweighed) {
        if (Finding& finding = m_findings[m_firstUnweighed];
            finding.ghost && !finding.ghost->holdsBothWays && !weigh(finding)) {
            return false;
        }
    }
    return true;
}

void FindingWatcher::fileNewFindings() {
    std::ranges::stable_sort(std::span(m_findings).subspan(m_firstOfTick), {}, &Finding::cause);
    m_grouped.erase(std::ranges::lower_bound(m_grouped, m_firstOfTick), m_grouped.end());
    m_firstUnweighed = std::min(m_firstUnweighed, m_firstOfTick);
    for (; m_firstOfTick < m_findings.size(); ++m_firstOfTick) {
        const Finding& finding = m_findings[m_firstOfTick];
        if (FindingLedger::isGrouped(finding.kind)) {
            m_grouped.push_back(m_firstOfTick);
        } else if (finding.ghost && !finding.ended) {
            m_listedGhosts[finding.pos] = m_firstOfTick;
        } else if (isAboutState(finding.kind) && !finding.ended) {
            m_suspects[keyOf(finding.te, finding.pos)].finding[static_cast<std::size_t>(finding.kind)] =
                static_cast<std::uint32_t>(m_firstOfTick);
        }
    }
}

void FindingWatcher::endTick() {
    judgeTouched();
    judgeGhosts();
    for (const Fate& fate : m_matter.endTick(*m_world)) {
        // A chunk that the run lacks swallows what is pushed into it.
        if (isKnown(*m_world, ChunkPos::containing(fate.pos)) &&
            m_ledger.admit(fate.finding().value_or(FindingKind::Loss), fate.pos)) {
            m_findings.push_back(describeFate(fate, m_world->tick(), m_checks.blockSet()));
        }
    }
    m_postponed.clear();
    fileNewFindings();
    if (std::exchange(m_hasGroupGrown, false)) {
        for (const std::size_t index : m_grouped) {
            m_findings[index].count = m_ledger.countOf(m_findings[index]);
        }
    }
    if (m_suspects.size() > m_findings.size() + FindingLedger::maxOfOneKind) {
        rebase();
    }
}

void FindingWatcher::judge(Suspect& suspect, int tick) {
    for (std::size_t index = 0; index < stateKindCount; ++index) {
        const auto kind = static_cast<FindingKind>(index);
        const Moment moment{tick, suspect.flippedAt[index]};
        if (suspect.holding[index] && !suspect.reported[index]) {
            // A crash leaves TEs postponed that were about to be added.
            if (m_postponed.find(*m_world, suspect.pos) == TeRef::Null && !isLostOverEdge(*m_world, suspect.te) &&
                m_ledger.admit(kind, suspect.pos)) {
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

} // namespace tickscope
