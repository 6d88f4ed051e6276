// ReportRun beside another run: which of the two has the fault, and how they differ.
#include "core/debugger/compare/diff_alignment.h"
#include "ui/display_text.h"
#include "ui/models/variations.h"
#include "ui/report/forms/report_run.h"
#include "ui/report/kept_comparison.h"
#include "ui/report/sheet/marks.h"

namespace tickscope::ui {
namespace {

/// A crash is worse than a wrong world, and that is worse than an odd call.
int gravityOf(FindingKind kind) {
    return kind == FindingKind::Crash ? 3 : isOddCall(kind) || kind == FindingKind::Edge ? 1 : 2;
}

QString runPhrase(const Variation& variation) {
    if (std::holds_alternative<ProtocolName>(variation)) {
        return QObject::tr("with the protocol %1").arg(qText(variationName(variation)));
    }
    if (std::holds_alternative<BranchName>(variation)) {
        return QObject::tr("on the branch “%1”").arg(qText(variationName(variation)).simplified());
    }
    return (std::holds_alternative<JavaVersion>(variation) ? QObject::tr("on %1") : QObject::tr("in %1"))
        .arg(variationLabel(variation));
}

} // namespace

std::array<QString, 2> Contrast::labels() const {
    if (otherIsSound) {
        return {QObject::tr("Actual, %1").arg(own), QObject::tr("Expected, as %1").arg(other)};
    }
    return {capitalised(own), capitalised(other)};
}

ReportRun& ReportRun::otherRun(const Variation& against) {
    if (m_owner != nullptr) {
        return *m_owner;
    }
    if (m_otherVariation != against) {
        m_other = std::make_unique<ReportRun>(varied(m_given, against));
        m_otherVariation = against;
        m_other->m_owner = this;
        m_other->m_capturers = m_capturers;
        m_othersRedactor.reset();
        if (std::holds_alternative<OtherScenario>(against)) {
            m_othersRedactor = m_other->m_redactor;
            m_other->m_othersRedactor = m_redactor;
        }
    }
    m_other->setMonitor(m_monitor);
    return *m_other;
}

const Debugger& ReportRun::counterpartAt(const Variation& against, Moment moment) {
    const Debugger& own = debuggerAt(moment);
    ReportRun& other = otherRun(against);
    const Debugger& started = other.debuggerAt({own.cursor().tick, 0});
    if (started.cursor().tick != own.cursor().tick) {
        return other.debuggerAt({started.cursor().tick, noStep});
    }
    return other.debuggerAt(
        {own.cursor().tick, counterpartOf(own.journal(), own.cursor().step, started.journal()).step});
}

bool ReportRun::hasFinding(FindingKind kind, int lastTick) {
    m_debugger.explore(lastTick, m_monitor);
    return std::ranges::any_of(m_debugger.findings(), [&](const Finding& finding) {
        return finding.kind == kind && finding.cause.tick <= lastTick;
    });
}

std::optional<Finding> ReportRun::ownFindingOf(const ReportPlan& plan, const Variation& against) {
    const int horizon = horizonOf(plan);
    const Moment at = momentOf(plan.at);
    std::array<bool, findingKindNames.size()> isOwn{};
    for (std::size_t index = 0; index < isOwn.size(); ++index) {
        const auto kind = static_cast<FindingKind>(index);
        isOwn.at(index) = kind != FindingKind::Unmodelled && hasFinding(kind, horizon) &&
                          !otherRun(against).hasFinding(kind, horizon);
    }
    const auto rankOf = [at](const Finding& finding) {
        return std::tuple(finding.cause == at, gravityOf(finding.kind), finding.showsAt(at),
                          -std::abs(finding.cause.tick - at.tick));
    };
    const Finding* best = nullptr;
    for (const Finding& finding : m_debugger.findings()) {
        if (isOwn.at(static_cast<std::size_t>(finding.kind)) && finding.cause.tick <= horizon &&
            (best == nullptr || rankOf(finding) > rankOf(*best))) {
            best = &finding;
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::optional<Finding> ReportRun::findingOf(const ReportPlan& plan) {
    const std::optional<Finding> nearest = nearestFindingOf(plan);
    const std::optional<Finding> own = plan.against ? ownFindingOf(plan, *plan.against) : std::nullopt;
    const bool prefersOwn =
        own && (!nearest || own->cause == momentOf(plan.at) || gravityOf(own->kind) >= gravityOf(nearest->kind));
    return prefersOwn ? own : nearest;
}

int ReportRun::blameOf(const ReportPlan& plan, const Variation& against) {
    const std::optional<Finding> finding = findingOf(plan);
    if (!finding || otherRun(against).hasFinding(finding->kind, horizonOf(plan))) {
        return 0;
    }
    const bool stays = std::ranges::any_of(m_debugger.findings(),
                                           [&](const Finding& its) { return its.kind == finding->kind && !its.ended; });
    // Whoever has gone to a finding's very step means that one. Otherwise, a fault that mends itself counts for less.
    constexpr int meant = 100;
    return (finding->cause == momentOf(plan.at) ? meant : 0) + 2 * gravityOf(finding->kind) + (stays ? 1 : 0);
}

ReportPlan ReportRun::turned(ReportPlan plan, const Variation& against) {
    const Place at = plan.at;
    plan.at = plan.againstAt ? *plan.againstAt : counterpartAt(against, momentOf(at)).place();
    plan.againstAt = at;
    if (plan.to) {
        plan.to = counterpartAt(against, momentOf(*plan.to)).place();
    }
    plan.against = ownChoiceFor(m_given, against);
    if (plan.faulty) {
        plan.faulty = otherThan(*plan.faulty);
    }
    for (Note& note : plan.shot.notes) {
        note.side = otherThan(note.side);
    }
    std::ranges::transform(plan.marks, plan.marks.begin(), onOtherSide);
    return plan;
}

ReportRun::Aim ReportRun::aimed(const ReportPlan& plan) {
    if (!plan.against || plan.faulty == ReportSide::Own) {
        return {*this, plan};
    }
    ReportRun& other = otherRun(*plan.against);
    const ReportPlan theirs = turned(plan, *plan.against);
    const bool turns =
        plan.faulty || other.blameOf(theirs, ownChoiceFor(m_given, *plan.against)) > blameOf(plan, *plan.against);
    return turns ? Aim{other, theirs, true} : Aim{*this, plan};
}

std::optional<Contrast> ReportRun::contrastOf(const ReportPlan& plan) {
    if (!plan.against) {
        return std::nullopt;
    }
    // The name of a file stays out of a report.
    Contrast contrast{QObject::tr("in this scenario"), QObject::tr("in the other scenario")};
    ReportRun& other = otherRun(*plan.against);
    if (!std::holds_alternative<OtherScenario>(*plan.against)) {
        contrast.own = runPhrase(ownChoiceFor(scenario(), *plan.against));
        contrast.other = runPhrase(ownChoiceFor(other.scenario(), *plan.against));
    }
    if (const std::optional<Finding> finding = findingOf(plan)) {
        contrast.otherIsSound = !other.hasFinding(finding->kind, horizonOf(plan));
        if (const std::optional<Finding> its = other.nearestFindingOf(plan)) {
            contrast.othersFinding = its->kind;
        }
        return contrast;
    }
    std::array both{scenario(), other.scenario()};
    both[0].ticks = both[1].ticks = horizonOf(plan);
    contrast.difference = compareOutcomes(both, m_monitor).value_or(OutcomeComparison{}).first;
    contrast.otherIsSound = contrast.difference.has_value();
    return contrast;
}

} // namespace tickscope::ui
