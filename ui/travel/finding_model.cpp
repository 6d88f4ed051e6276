#include "ui/travel/finding_model.h"

#include "core/game/words/words.h"
#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

std::size_t countUpTo(const std::vector<Finding>& findings, Moment moment) {
    return static_cast<std::size_t>(std::ranges::upper_bound(findings, moment, {}, &Finding::cause) - findings.begin());
}

QString detailOf(const Finding& finding, const World& world) {
    if (finding.kind == FindingKind::Unmodelled) {
        return qText(gapText(finding.unmodelled.gap, finding.unmodelled.id, world.foreignIds()));
    }
    const QString place = FindingModel::tr("at %1").arg(qText(toString(finding.pos)));
    if (finding.side == Side::Client && !finding.ghost) {
        return FindingModel::tr("of the client, %1").arg(place);
    }
    return finding.te == TeId::None ? place : badgeText(finding.te) + ' ' + place;
}

bool passes(const Finding& finding, const TextFilter& filter) {
    return filter.empty() || filter.matches(std::string(nameOf(finding.kind)) + ' ' + finding.problem);
}

std::optional<Moment> earlierCause(const Debugger& debugger, const TextFilter& filter) {
    const std::vector<Finding>& findings = debugger.findings();
    for (std::size_t index = countUpTo(findings, debugger.cursor()); index-- > 0;) {
        if (findings[index].cause < debugger.cursor() && passes(findings[index], filter)) {
            return findings[index].cause;
        }
    }
    return std::nullopt;
}

std::optional<Moment> laterCause(Debugger& debugger, const TextFilter& filter, const Monitor& monitor) {
    const std::vector<Finding>& findings = debugger.findings();
    std::size_t index = countUpTo(findings, debugger.cursor());
    const auto isStillLooking = [&] {
        // A ghost may turn up ahead of those that were passed over.
        index = debugger.scenario().settings.client ? countUpTo(findings, debugger.cursor()) : index;
        while (index < findings.size() && !passes(findings[index], filter)) {
            ++index;
        }
        return index == findings.size();
    };
    if (isStillLooking()) {
        debugger.explore(debugger.lastTick(), [&](int tick) { return monitor(tick) && isStillLooking(); });
    }
    return isStillLooking() ? std::nullopt : std::optional(findings[index].cause);
}

} // namespace

FindingModel::FindingModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor);
}

std::size_t FindingModel::reload(Changes changes, Summary& summary) {
    const std::vector<Finding>& findings = debugger().findings();
    if (changes.testAnyFlags(Changed::Scenario | Changed::Folding)) {
        m_clickedRow.reset();
    }
    // A ghost may have turned up among those that are filtered already.
    if (changes.testAnyFlags(Changed::Scenario | Changed::Folding) || debugger().scenario().settings.client) {
        m_passing.clear();
        m_filtered = 0;
    }
    m_reached = countUpTo(findings, debugger().cursor());
    for (; isFiltered() && m_filtered < m_reached; ++m_filtered) {
        if (passes(findings[m_filtered], filter())) {
            m_passing.push_back(m_filtered);
        }
    }
    const std::size_t shown =
        isFiltered() ? static_cast<std::size_t>(std::ranges::lower_bound(m_passing, m_reached) - m_passing.begin())
                     : m_reached;

    const Finding* clicked = m_clickedRow && *m_clickedRow < shown ? findingAt(*m_clickedRow) : nullptr;
    if (clicked == nullptr || clicked->cause != debugger().cursor()) {
        m_clickedRow.reset();
    }
    if (shown > 0) {
        summary.focusRow = static_cast<int>(m_clickedRow.value_or(shown - 1));
    }
    const auto later = static_cast<qint64>(findings.size() - m_reached);
    summary.caption = countCaption(shown, m_reached);
    if (later > 0) {
        summary.caption += tr(" (+%1 later)").arg(countText(later));
    }
    summary.emptyText = tr("Nothing has gone wrong up to here. F8 runs to the next finding.");
    return shown;
}

const Finding* FindingModel::findingAt(std::size_t row) const {
    // Between an edit and its refresh, the debugger may have fewer findings than there are rows.
    const std::size_t index = isFiltered() ? m_passing[row] : row;
    return index < debugger().findings().size() ? &debugger().findings()[index] : nullptr;
}

const Finding* FindingModel::current() const {
    const std::optional<int> row = summary().focusRow;
    return row ? findingAt(static_cast<std::size_t>(*row)) : nullptr;
}

Row FindingModel::makeRow(std::size_t index) const {
    const Finding* finding = findingAt(index);
    if (finding == nullptr) {
        return {};
    }
    const Moment cursor = debugger().cursor();
    const bool ended = finding->ended && *finding->ended <= cursor;
    const QString tick = countText(finding->cause.tick);
    const QString times = finding->count > 1 ? " ×" + countText(static_cast<qint64>(finding->count)) : QString();
    return {.mark = finding->cause == cursor ? Row::Mark::Current : Row::Mark::Blank,
            .style = finding->kind == FindingKind::Crash ? Row::Style::Danger
                     : finding->showsAt(cursor)          ? Row::Style::Heading
                     : ended                             ? Row::Style::Muted
                                                         : Row::Style::Plain,
            .title = qText(nameOf(finding->kind)) + times,
            .detail = detailOf(*finding, debugger().world()),
            .tag = ended ? tr("tick %1, ended").arg(tick) : tr("tick %1").arg(tick),
            .term = qText(nameOf(finding->kind)),
            .selected = finding == current()};
}

void FindingModel::activateRow(std::size_t index) {
    if (const Finding* finding = findingAt(index); finding != nullptr) {
        m_clickedRow = index;
        controller().select(finding->te != TeId::None ? Selection::of(finding->te) : Selection::of(finding->pos));
        controller().seek(finding->cause);
    }
}

void FindingModel::goToNearest(Direction direction, const std::function<void()>& noneLeft) {
    const auto search = [direction, wanted = filter()](Debugger& debugger, const Monitor& monitor) {
        bool isStopped = false;
        const std::optional<Moment> cause = direction == Direction::Backward
                                                ? earlierCause(debugger, wanted)
                                                : laterCause(debugger, wanted, [&](int tick) {
                                                      isStopped = !monitor(tick);
                                                      return !isStopped;
                                                  });
        if (cause) {
            debugger.seek(*cause);
        }
        return !cause && !isStopped;
    };
    controller().ask(Controller::Purpose::Jump, search, this, [noneLeft](bool isNoneLeft) {
        if (isNoneLeft) {
            noneLeft();
        }
    });
}

} // namespace tickscope::ui
