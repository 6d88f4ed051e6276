#include "ui/compare/comparison.h"

#include "core/debugger/compare/diff_alignment.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"

#include <QTimer>

namespace tickscope::ui {
namespace {

RunSide opposite(RunSide side) {
    return side == RunSide::Own ? RunSide::Other : RunSide::Own;
}

Scenario runOf(Scenario scenario) {
    scenario.otherBranches = {};
    scenario.bookmarks = {};
    scenario.breakpoints = {};
    scenario.camera = {};
    scenario.cursor = {};
    scenario.report = {};
    return scenario;
}

/// One TE can have two numbers in two runs, so it is found again by its place and type, best with the same number.
TeId matchingTe(const World& world, TeId id, const World& other) {
    const TeRef te = world.tes().find(id);
    TeId found = TeId::None;
    if (te != TeRef::Null) {
        other.tes().forEach([&](TeRef candidate, const TileEntity& its) {
            const bool isLikelier = found == TeId::None || its.id == id ||
                                    (found != id && other.standingOf(candidate) == world.standingOf(te));
            if (its.pos == world[te].pos && its.type() == world[te].type() && isLikelier) {
                found = its.id;
            }
        });
    }
    return found;
}

} // namespace

Comparison::Comparison(Controller& own, Variation variation) : m_own(own), m_variation(std::move(variation)) {
    for (const RunSide side : {RunSide::Own, RunSide::Other}) {
        connect(&controller(side), &Controller::changed, this, [this, side](Changes changes) {
            m_scenarioIsStale = m_scenarioIsStale || (side == RunSide::Own && changes.testFlag(Changed::Scenario));
            catchUp();
        });
    }
    // Catching up can take long, and the views that show its progress are made after this.
    QTimer::singleShot(0, this, &Comparison::catchUp);
}

void Comparison::setVariation(Variation variation) {
    m_variation = std::move(variation);
    m_followed.reset();
    m_scenarioIsStale = true;
    catchUp();
}

QString Comparison::name(RunSide side) const {
    return qText(side == RunSide::Own ? runName(m_own.scenario(), m_variation) : variationName(m_variation));
}

void Comparison::catchUp() {
    if (m_other.foldsIdleUpdates() != m_own.foldsIdleUpdates()) {
        m_other.setFoldsIdleUpdates(m_own.foldsIdleUpdates());
    }
    if (std::exchange(m_scenarioIsStale, false)) {
        followScenario();
    }
    // Each controller announces the end of its tasks, which brings us here again.
    while (isSettled() && takeNextStep()) {
    }
    if (isSettled() && m_own.selection() != m_selections[0]) {
        shareSelection(RunSide::Own);
    } else if (isSettled() && m_other.selection() != m_selections[1]) {
        shareSelection(RunSide::Other);
    }
    emit changed();
}

bool Comparison::takeNextStep() {
    if (const std::optional<Errand> errand = std::exchange(m_errand, std::nullopt)) {
        for (const RunSide side : {RunSide::Own, RunSide::Other}) {
            if (errand->follower.value_or(side) == side) {
                noteCursor(side);
            }
        }
        m_waiting = *errand->isAtSameStep ? std::nullopt : errand->follower;
    } else if (m_own.debugger().cursor() != m_cursors[0]) {
        follow(RunSide::Own);
    } else if (m_other.debugger().cursor() != m_cursors[1]) {
        follow(RunSide::Other);
    } else {
        return false;
    }
    return true;
}

void Comparison::followScenario() {
    if (Scenario run = runOf(m_own.scenario()); run != m_followed) {
        m_followed = run;
        std::optional<Scenario> other;
        try {
            other = runOf(varied(m_own.scenario(), m_variation));
            m_refusal.clear();
        } catch (const InputError& error) {
            m_refusal = qText(error.what());
        }
        m_analysis.start(std::move(run), other);
        m_other.edit({}, other.value_or(Scenario{}));
    }
    // So that the window's own run leads next.
    m_errand.reset();
    m_cursors[0].reset();
}

void Comparison::follow(RunSide leader) {
    noteCursor(leader);
    if (!m_refusal.isEmpty()) {
        m_errand = Errand{};
        return;
    }
    const Errand errand{opposite(leader)};
    m_errand = errand;
    const Debugger& leading = controller(leader).debugger();
    controller(opposite(leader))
        .drive([errand, target = leading.cursor(), journal = leading.sharedJournal()](Debugger& follower,
                                                                                      const Monitor& monitor) {
            if (follower.cursor().tick != target.tick) {
                follower.seek(Moment{target.tick, 0}, monitor);
            }
            if (follower.cursor().tick == target.tick) {
                const Counterpart match = counterpartOf(*journal, target.step, follower.journal());
                follower.moveWithinTick(match.step);
                *errand.isAtSameStep = match.isSameStep;
            }
        });
}

void Comparison::shareSelection(RunSide from) {
    Controller& to = controller(opposite(from));
    Selection selection = controller(from).selection();
    if (selection.te != TeId::None) {
        selection.te = matchingTe(controller(from).debugger().worldOf(selection.te), selection.te,
                                  to.debugger().worldOf(selection.te));
    }
    // Entities move, so only their numbers can be matched.
    to.select(selection);
    m_selections = {m_own.selection(), m_other.selection()};
}

void Comparison::noteCursor(RunSide side) {
    m_cursors.at(static_cast<std::size_t>(side)) = controller(side).debugger().cursor();
}

void Comparison::goTo(Moment own, Moment other) {
    m_own.seek(own);
    if (m_refusal.isEmpty()) {
        m_other.seek(other);
    }
    m_errand = Errand{};
    catchUp();
}

void Comparison::goToFirstStep() {
    if (const std::optional<TraceDiff>& steps = m_analysis.results().steps; steps && steps->step) {
        goTo(steps->step->moment(0), steps->step->moment(1));
    }
}

void Comparison::goToFirstOutcome() {
    if (const Outcome* outcome = firstOutcome()) {
        goToEndOf(outcome->tick, outcome->rows.front().pos);
    }
}

const Outcome* Comparison::firstOutcome() const {
    const std::optional<OutcomeComparison>& outcomes = m_analysis.results().outcomes;
    if (!outcomes) {
        return nullptr;
    }
    // Protocols leave the world alike, and differ in the copies that go stale.
    const std::optional<Outcome>& first =
        std::holds_alternative<ProtocolName>(m_variation) ? outcomes->firstFindings : outcomes->first;
    return first ? &*first : nullptr;
}

void Comparison::goToEndOf(int tick, std::optional<BlockPos> cell) {
    goTo({tick, noStep}, {tick, noStep});
    m_own.select(cell ? Selection::of(*cell) : Selection{});
}

} // namespace tickscope::ui
