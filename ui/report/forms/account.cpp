#include "ui/report/forms/account.h"

#include "core/debugger/compare/outcome.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/sync_meter.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/models/variations.h"

namespace tickscope::ui {
namespace {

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
    if (first->kind == FindingKind::Crash && first->side == Side::Client) {
        return QObject::tr("Affected: the client crashes in tick %1").arg(countText(first->cause.tick));
    }
    if (first->kicks) {
        return QObject::tr("Affected: the player is kicked in tick %1").arg(countText(first->cause.tick));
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

Account::Affected versionsOf(const Scenario& scenario, const std::optional<Finding>& finding, const Monitor& monitor) {
    Account::Affected versions{QObject::tr("Versions affected"), QObject::tr("Version")};
    for (const GameVersion version : allGameVersions) {
        QString result;
        try {
            const Scenario variant = varied(scenario, version);
            result = finding ? findingsIn(variant, *finding, monitor) : outcomeIn(variant, scenario, monitor);
            if (variant.settings.client && !rulesOf(version).isClientRecorded) {
                result += QObject::tr(" (its client was read, not recorded)");
            }
        } catch (const InputError& error) {
            result = QObject::tr("Cannot be run: %1").arg(qText(error.what()));
        }
        versions.rows.emplace_back(qText(nameOf(version)), result);
    }
    const JavaVersion java = otherThan(scenario.settings.java);
    const Scenario onOtherJava = varied(scenario, java);
    versions.rows.emplace_back(qText(nameOf(scenario.settings.version)) + ", " + variationLabel(java),
                               finding ? findingsIn(onOtherJava, *finding, monitor)
                                       : outcomeIn(onOtherJava, scenario, monitor));
    const std::optional<int> differing = positionsThatDiffer(scenario, monitor);
    versions.rows.emplace_back(
        QObject::tr("Other positions"),
        !differing        ? QObject::tr("Not tried")
        : *differing == 0 ? QObject::tr("It ends the same at %1 positions from west to east").arg(Dependence::positions)
                          : QObject::tr("It ends differently at %1 of %2 positions from west to east")
                                .arg(*differing)
                                .arg(Dependence::positions));
    return versions;
}

QString trafficIn(const Scenario& variant, const Monitor& monitor) {
    SyncMeter meter(variant, false);
    meter.runTo(variant.ticks, monitor);
    return QObject::tr("Packets: %1. Bytes: %2")
        .arg(countText(meter.totals().all.packets), countText(meter.totals().all.bytes));
}

Account::Affected protocolsOf(const Scenario& scenario, const std::optional<Finding>& finding, const Monitor& monitor) {
    std::vector<std::string> names(protocolNames.begin(), protocolNames.end());
    if (std::ranges::count(names, scenario.sync.protocol) == 0) {
        names.push_back(scenario.sync.protocol);
    }
    Account::Affected protocols{QObject::tr("Protocols affected"), QObject::tr("Protocol")};
    for (const std::string& name : names) {
        const Scenario variant = underProtocol(scenario, name);
        protocols.rows.emplace_back(qText(name),
                                    finding ? findingsIn(variant, *finding, monitor) : trafficIn(variant, monitor));
    }
    return protocols;
}

Account::Affected writersOf(Scenario scenario, const Finding& finding, const Monitor& monitor) {
    Account::Affected writers{QObject::tr("Packet orders affected"), QObject::tr("Packets leave")};
    const int latency = scenario.settings.client.value_or(ClientSettings{}).latency;
    for (const WriterOrder writer : {WriterOrder::Queued, WriterOrder::Turns}) {
        scenario.settings.client = {latency, writer};
        writers.rows.emplace_back(writer == WriterOrder::Queued ? QObject::tr("In the order queued")
                                                                : QObject::tr("In turns"),
                                  findingsIn(scenario, finding, monitor));
    }
    return writers;
}

std::vector<Account::Affected> affectedBy(const std::optional<Finding>& finding, const Scenario& scenario,
                                          const Monitor& monitor) {
    // The TARDIS Manager is the same in every version of the game.
    if (finding ? isSync(finding->kind) : !scenario.sync.empty()) {
        return {protocolsOf(scenario, finding, monitor)};
    }
    if (finding && finding->side == Side::Client) {
        return {writersOf(scenario, *finding, monitor), versionsOf(scenario, finding, monitor)};
    }
    return {versionsOf(scenario, finding, monitor)};
}

} // namespace

Account accountOf(ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    const std::optional<Finding> finding = run.findingOf(plan);
    const Capture& shown = plan.against ? stills.captures.front() : stills.captures.back();
    Scenario scenario = run.scenario();
    scenario.ticks = run.horizonOf(plan);
    const std::optional<Contrast> contrast = run.contrastOf(plan);
    const int lastTick = std::max({shown.stamp.tick, finding ? finding->knownIn() : 0,
                                   contrast && contrast->difference ? contrast->difference->tick : 0});
    const Scenario carried = run.carried(plan);
    Account account{
        .headline = headlineOf(run, plan, run.endsOf(plan)[1]),
        .symptom = {run.summary(plan), finding ? qText(finding->problem + ' ' + finding->symptom) : QString()},
        .affected = affectedBy(finding, scenario, run.monitor()),
        .steps = stepsToReproduce(carried, lastTick),
        .recipe = recipeOf(carried),
        .caveats = stills.caveats()};
    if (finding && finding->ghost) {
        account.steps << QObject::tr("Look at %1 on the watching player's screen.").arg(qText(toString(finding->pos)));
    }
    if (finding && finding->kind == FindingKind::Dupe) {
        account.steps << QObject::tr("Wait until nothing moves, and count the blocks and the items.");
    }
    if (contrast && contrast->otherIsSound && plan.against && hasSameSteps(*plan.against)) {
        account.steps << QObject::tr("To see what was expected, do the same %1.").arg(contrast->other);
    }
    account.symptom.removeAll(QString());
    if (account.symptom.isEmpty()) {
        account.symptom << shown.sentence;
    }
    if (account.headline.actual.isEmpty()) {
        account.headline.actual = shown.sentence;
    }
    return account;
}

} // namespace tickscope::ui
