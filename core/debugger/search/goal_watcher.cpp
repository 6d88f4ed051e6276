#include "core/debugger/search/goal_watcher.h"

#include "core/game/client/client_state.h"
#include "core/game/families/piston.h"

namespace tickscope {

GoalWatcher::GoalWatcher(const Goal& goal, const BlockSet& blocks, Rigour rigour, std::optional<BlockBox> area,
                         bool savedByLaterGame)
    : m_goal(goal), m_checks(blocks, savedByLaterGame), m_rigour(rigour), m_scope{goal.pos ? std::nullopt : area},
      m_savedByLaterGame(savedByLaterGame),
      m_isAboutState(goal.kind == Goal::Kind::Finding && isAboutState(goal.finding)) {
    if (goal.kind == Goal::Kind::Finding && isAboutMatter(goal.finding)) {
        m_matter.emplace(BehaviourTable::shared(blocks));
    }
}

void GoalWatcher::watch(const World& world) {
    m_world = &world;
    m_sightings.clear();
    m_noted.clear();
    m_findingsSeen = 0;
    if (m_matter) {
        m_matter->forget();
    }
    m_blockHeld = m_goal.kind == Goal::Kind::Block && m_goal.pos && m_goal.block.accepts(world.storedCell(*m_goal.pos));
    if (m_rigour == Rigour::Exact && m_blockHeld) {
        sight({0, *m_goal.pos});
    }
    if (const std::optional<GameVersion> version = m_checks.blockSet().version();
        version && m_goal.is(FindingKind::Ghost) && ClientState::of(world) != nullptr) {
        m_ghosts.emplace(*version);
    }
    if (m_rigour == Rigour::Exact && m_isAboutState) {
        m_findings.emplace(world, m_checks.blockSet(), m_savedByLaterGame, m_scope);
    }
}

std::span<const Sighting> GoalWatcher::endTick() {
    if (m_findings) {
        m_findings->endTick();
        for (; m_findingsSeen < m_findings->findings().size(); ++m_findingsSeen) {
            if (const Finding& finding = m_findings->findings()[m_findingsSeen]; finding.kind == m_goal.finding) {
                sight({finding.cause.step, finding.pos, finding.te});
            }
        }
    } else if (m_ghosts) {
        for (const GhostWatcher::Difference& ghost : m_ghosts->endTick(*m_world).settled) {
            sight({.step = ghost.cause.step, .pos = ghost.pos, .ticksAgo = m_world->tick() - ghost.cause.tick});
        }
    } else if (m_isAboutState && !m_noted.empty() && stateMayHold()) {
        m_sightings.emplace_back();
    } else if (m_matter) {
        for (const Fate& fate : m_matter->endTick(*m_world)) {
            if (fate.finding() == m_goal.finding) {
                sight({.step = fate.step, .pos = fate.pos, .block = fate.other.isAir() ? fate.block : fate.other});
            }
        }
    } else if (m_goal.kind == Goal::Kind::Block && !m_goal.pos) {
        for (const Sighting& write : std::exchange(m_rightWrites, {})) {
            if (m_goal.block.accepts(m_world->storedCell(write.pos))) {
                sight(write);
            }
        }
    } else if (m_goal.kind == Goal::Kind::Block) {
        const bool holds = m_goal.block.accepts(m_world->storedCell(*m_goal.pos));
        if (!std::exchange(m_blockHeld, holds) && holds) {
            sight({m_blockSetAt, *m_goal.pos});
        }
    }
    m_noted.clear();
    m_ofLastTick.swap(m_sightings);
    m_sightings.clear();
    return m_ofLastTick;
}

void GoalWatcher::sight(const Sighting& sighting) {
    const bool isRightMoment =
        !m_goal.moment || *m_goal.moment == Moment{std::max(m_world->tick(), 0) - sighting.ticksAgo, sighting.step};
    const bool isInArea = m_goal.kind == Goal::Kind::Finding ? m_scope.covers(m_goal.finding, sighting.pos)
                                                             : !m_scope.area || m_scope.area->contains(sighting.pos);
    if (isRightMoment && isInArea && m_goal.pos.value_or(sighting.pos) == sighting.pos) {
        m_sightings.push_back(sighting);
    }
}

bool GoalWatcher::stateMayHold() const {
    const auto kind = static_cast<std::size_t>(m_goal.finding);
    const auto holdsAt = [&](BlockPos pos) { return m_checks.faultsAt(*m_world, pos).test(kind); };
    const auto holdsNear = [&](BlockPos pos) {
        return holdsAt(pos) || (m_goal.is(FindingKind::BrokenPiston) &&
                                std::ranges::any_of(allFacings, [&](Facing side) { return holdsAt(pos + side); }));
    };
    switch (m_goal.finding) {
    case FindingKind::MissingTe:
    case FindingKind::BrokenPiston:
    case FindingKind::InvalidMeta:
        // What holds of a cell cannot be read while its chunk is away.
        return std::ranges::any_of(
            m_noted, [&](BlockPos pos) { return !m_world->isLoaded(ChunkPos::containing(pos)) || holdsNear(pos); });
    default:
        bool holds = false;
        m_world->tes().forEach(
            [&](TeRef te, const TileEntity&) { holds = holds || m_checks.faultsOf(*m_world, te).test(kind); });
        return holds;
    }
}

void GoalWatcher::teChanged(StepIndex step, TeRef te, TeEvent event) {
    if (m_findings) {
        m_findings->teChanged(step, te, event);
    } else if (m_matter) {
        m_matter->teChanged(*m_world, step, te, event);
    } else if (const BlockPos pos = (*m_world)[te].pos; m_isAboutState && (m_noted.empty() || m_noted.back() != pos)) {
        m_noted.push_back(pos);
    }
}

void GoalWatcher::cellChanged(StepIndex step, BlockPos pos, Cell before) {
    if (m_findings) {
        m_findings->cellChanged(step, pos, before);
    } else if (m_matter) {
        m_matter->cellChanged(*m_world, step, pos, before);
    } else if (m_goal.kind == Goal::Kind::Block && !m_goal.pos) {
        if (!m_goal.block.accepts(before) && m_goal.block.accepts(m_world->cell(pos))) {
            m_rightWrites.push_back({step, pos});
        }
    } else if (m_ghosts) {
        m_ghosts->noteWrite(*m_world, step, pos, before, std::nullopt);
    } else if (m_isAboutState && (m_noted.empty() || m_noted.back() != pos)) {
        m_noted.push_back(pos);
    } else if (m_goal.kind == Goal::Kind::Block && pos == m_goal.pos && !m_goal.block.accepts(before)) {
        m_blockSetAt = step;
    } else if (m_goal.kind == Goal::Kind::ZeroTick && isPiston(before.id()) && m_world->registers().postponing) {
        notePistonChange(step, pos, before);
    }
}

void GoalWatcher::clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) {
    if (m_ghosts) {
        m_ghosts->noteWrite(*m_world, step, pos, before, deed);
    }
}

void GoalWatcher::entityChanged(StepIndex step, EntityRef entity, EntityEvent event) {
    if (m_matter) {
        m_matter->entityChanged(*m_world, step, entity, event);
    }
}

void GoalWatcher::matterMoved(StepIndex step, const MatterEvent& event) {
    if (m_matter) {
        m_matter->matterMoved(*m_world, step, event);
    } else if (m_goal.kind == Goal::Kind::Item && event.item.present &&
               ItemKind{event.item.id, event.item.damage} == m_goal.item) {
        sight({step, event.pos});
    }
}

/// A piston flips its extended bit just before each move.
void GoalWatcher::notePistonChange(StepIndex step, BlockPos pos, Cell before) {
    const std::optional<Facing> front = pistonFacing(before.meta());
    if (!front || m_world->cell(pos) != before.withMeta(before.meta() ^ pistonExtendedBit)) {
        return;
    }
    if (!isExtendedPiston(before)) {
        m_noted.push_back(pos);
    } else if (std::erase(m_noted, pos) != 0 &&
               m_world->cell(pos + *front).id() == BlockId::MovingBlock) { // else its push had failed
        sight({step, pos});
    }
}

void GoalWatcher::incident(const Incident& incident) {
    if (m_goal.is(incident.kind) && (m_goal.crash == Crash::None || m_goal.crash == incident.crash)) {
        sight({incident.step, incident.pos});
    }
}

} // namespace tickscope
