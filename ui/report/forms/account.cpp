#include "ui/report/forms/account.h"

#include "core/debugger/compare/outcome.h"
#include "core/debugger/stepping/timeline.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

constexpr auto expectations = std::to_array<const char*>(
    {"Every valid TE in the loaded list is the one that the chunk map holds at its position.",
     "Each TE is in the loaded list once, and ticks once a tick.",
     "Every TE in the chunk map is in the loaded list too, and ticks.",
     "Every container has a TE.",
     "The TE at a position is of the kind that the block there needs.",
     "Only containers have TEs.",
     "An extended piston has a head, and a head has an extended piston behind it.",
     "Every block has metadata that the game gives it.",
     "A lookup finds the TE that was set at its position.",
     "A lookup hands out only TEs that have a world.",
     "Sweeping a dead TE removes that TE and no other.",
     "Looking a TE up changes nothing.",
     "The game runs on.",
     "The run stays within the chunks that are loaded.",
     "Tickscope simulates all that happens.",
     "Changes that are made together reach a player together, in one packet.",
     "Only what has changed is sent.",
     "Only values are sent, and not the objects that hold them.",
     "Sending one change does not set off more sending.",
     "A player is not sent what they have already.",
     "A player's copy of a TARDIS agrees with the server's.",
     "A player knows a TARDIS before they need it."});
static_assert(expectations.size() == findingKindNames.size());

QString findingsIn(const Scenario& variant, const Finding& sought, const Monitor& monitor) {
    Timeline timeline(variant, defaultHistoryLimit);
    timeline.explore(variant.ticks, monitor);
    const std::vector<Finding>& findings = timeline.watcher().findings();
    const auto first = std::ranges::find(findings, sought.kind, &Finding::kind);
    const Crash crash = timeline.exploredWorld().registers().crash;
    const QString kind = qText(nameOf(sought.kind));
    const QString crashText =
        QObject::tr("crashes with %1 in tick %2").arg(qText(nameOf(crash)), countText(timeline.exploredTick()));
    if (first == findings.end()) {
        return crash != Crash::None
                   ? QObject::tr("No %1, but the game %2").arg(kind, crashText)
                   : QObject::tr("Not affected: no %1 up to tick %2").arg(kind, countText(variant.ticks));
    }
    if (sought.kind == FindingKind::Crash) {
        return QObject::tr("Affected: the game %1").arg(crashText);
    }
    return QObject::tr("Affected: %1 × %2, from tick %3")
        .arg(countText(std::ranges::count(findings, sought.kind, &Finding::kind)), kind, countText(first->cause.tick));
}

QString outcomeIn(const Scenario& variant, const Scenario& own, const Monitor& monitor) {
    if (variant.settings == own.settings) {
        return QObject::tr("Shown here");
    }
    const std::optional<OutcomeComparison> outcomes = compareOutcomes(std::array{own, variant}, monitor);
    if (!outcomes || !outcomes->first) {
        return QObject::tr("The same blocks, contents and drops up to tick %1").arg(countText(own.ticks));
    }
    const OutcomeRow& row = outcomes->first->rows.front();
    return QObject::tr("Differs from tick %1: %2 is %3, not %4")
        .arg(countText(outcomes->first->tick), qText(row.label), qText(row.values[1]), qText(row.values[0]));
}

std::vector<Account::Version> versionsOf(const Scenario& scenario, const std::optional<Finding>& finding,
                                         const Monitor& monitor) {
    std::vector<Account::Version> versions;
    for (const GameVersion version : allGameVersions) {
        QString result;
        try {
            const Scenario variant = varied(scenario, version);
            result = finding ? findingsIn(variant, *finding, monitor) : outcomeIn(variant, scenario, monitor);
        } catch (const InputError& error) {
            result = QObject::tr("Cannot be run: %1").arg(qText(error.what()));
        }
        versions.push_back({qText(nameOf(version)), result});
    }
    return versions;
}

} // namespace

Account accountOf(ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    const std::optional<Finding> finding = run.findingOf(plan);
    const Capture& shown = plan.against ? stills.captures.front() : stills.captures.back();
    Scenario scenario = run.scenario();
    scenario.ticks = run.horizonOf(plan);
    const int lastTick = std::max(shown.stamp.tick, finding ? finding->cause.tick : 0);
    Account account{
        .title = run.title(plan),
        .symptom = {run.summary(plan), finding ? qText(finding->problem + ' ' + finding->symptom) : QString()},
        .versions = versionsOf(scenario, finding, run.monitor()),
        .steps = stepsToReproduce(run.carried(plan), lastTick),
        .expected = run.redacted(plan.expected).simplified(),
        .actual = finding
                      ? QObject::tr("Tick %1, %2: ").arg(countText(finding->cause.tick), qText(nameOf(finding->kind))) +
                            qText(finding->problem)
                      : shown.sentence,
        .caveats = stills.caveats(),
        .credit = qText(scenario.credit).simplified()};
    account.symptom.removeAll(QString());
    if (account.symptom.isEmpty()) {
        account.symptom << shown.sentence;
    }
    if (account.expected.isEmpty() && finding) {
        account.expected = QObject::tr(expectations.at(static_cast<std::size_t>(finding->kind)));
    }
    return account;
}

} // namespace tickscope::ui
