#include "ui/report/forms/headline.h"

#include "core/debugger/explain/explanation.h"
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
     "A player sees the blocks that the server has.",
     "One block or item stays one.",
     "A block or item goes only when a rule uses it up, breaks it or drops it.",
     "A block that is moved arrives as the same block.",
     "Changes that are made together reach a player together, in one packet.",
     "Only what has changed is sent.",
     "Only values are sent, and not the objects that hold them.",
     "Sending one change does not set off more sending.",
     "A player is not sent what they have already.",
     "A player's copy of a TARDIS agrees with the server's.",
     "A player knows a TARDIS before they need it."});
static_assert(expectations.size() == findingKindNames.size());

QString soundnessText(const Contrast& contrast) {
    return contrast.othersFinding ? QObject::tr("There is no such fault %1, though there is another: %2.")
                                        .arg(contrast.other, qText(nameOf(*contrast.othersFinding)))
                                  : QObject::tr("There is no such fault %1.").arg(contrast.other);
}

Headline wordsOnFinding(const Finding& finding, const std::optional<Contrast>& contrast, Moment lastShown) {
    const QString when = (lastShown < finding.cause ? QObject::tr("later, in tick %1") : QObject::tr("tick %1"))
                             .arg(countText(finding.cause.tick));
    const QString rule = QObject::tr(expectations.at(static_cast<std::size_t>(finding.kind)));
    return {.expected = contrast && contrast->otherIsSound ? rule + ' ' + soundnessText(*contrast) : rule,
            .actual = capitalised((contrast ? contrast->own + ", " : QString()) + when + ", " + problemText(finding)),
            .toldProblem = problemText(finding)};
}

Headline wordsOnDifference(const Outcome& difference, const Contrast& contrast) {
    const OutcomeRow& row = difference.rows.front();
    const auto stateIn = [&](std::size_t run) {
        return (row.kind == OutcomeRow::Kind::Entity ? QObject::tr(", after tick %1, the %2 are: %3.")
                                                     : QObject::tr(", after tick %1, %2 is %3."))
            .arg(countText(difference.tick), qText(row.label), qText(row.values.at(run)));
    };
    return {.expected = QObject::tr("As %1").arg(contrast.other) + stateIn(1),
            .actual = capitalised(contrast.own) + stateIn(0)};
}

} // namespace

Headline headlineOf(ReportRun& run, const ReportPlan& plan, Moment lastShown) {
    const std::optional<Contrast> contrast = run.contrastOf(plan);
    Headline headline;
    if (const std::optional<Finding> finding = run.findingOf(plan)) {
        headline = wordsOnFinding(*finding, contrast, lastShown);
    } else if (contrast && contrast->difference) {
        headline = wordsOnDifference(*contrast->difference, *contrast);
    }
    if (const QString typed = run.redacted(plan.expected).simplified(); !typed.isEmpty()) {
        headline.expected = typed;
    }
    if (const QString typed = run.redacted(plan.actual).simplified(); !typed.isEmpty()) {
        headline.actual = typed;
        headline.toldProblem.clear();
    } else if (headline.actual.isEmpty() && !headline.expected.isEmpty()) {
        headline.actual = qText(sentenceAt(run.debuggerAt(run.momentOf(plan.at))));
    }
    headline.title = run.title(plan);
    headline.summary = run.summary(plan);
    headline.credit = qText(run.scenario().credit).simplified();
    return headline;
}

} // namespace tickscope::ui
