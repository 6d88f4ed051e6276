#include "ui/search/search_models.h"

#include "core/debugger/search/minimise.h"
#include "core/scenario/action_text.h"
#include "core/support/counted.h"
#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

QString spanText(const BlockBox& box) {
    return box.min == box.max ? qText(toString(box.min))
                              : QObject::tr("%1 to %2").arg(qText(toString(box.min)), qText(toString(box.max)));
}

QString spanText(NumberRange range) {
    return QObject::tr("%1 to %2").arg(countText(range.min), countText(range.max));
}

Row cellsRow(const VariedCells& cells, const BlockSet& blocks) {
    QStringList names;
    for (const BlockChoice& choice : cells.choices) {
        names.append(qText(blocks.labelOf(choice.cell.id())));
    }
    names.removeDuplicates();
    return {.title = qText(counted(cells.box.volume(), "cell")),
            .detail = spanText(cells.box),
            .tag = qText(counted(std::ssize(cells.choices), "choice")),
            .secondLine = names.join(", ")};
}

Row actionRow(const TimedAction& timed) {
    const ActionVariation& vary = timed.vary;
    QStringList ways{vary.tick ? QObject::tr("in tick %1").arg(spanText(*vary.tick)) : QString(),
                     vary.afterTe ? QObject::tr("after %1 TEs").arg(spanText(*vary.afterTe)) : QString(),
                     vary.box ? QObject::tr("at %1").arg(spanText(*vary.box)) : QString(),
                     vary.optional ? QObject::tr("or not at all") : QString()};
    ways.removeAll(QString());
    return {.title = QObject::tr("Action"), .detail = qText(actionText(timed.action)), .secondLine = ways.join(", ")};
}

Row markRow(const Scenario& scenario, const SearchMark& mark) {
    const SearchSetup& setup = scenario.search;
    switch (mark.kind) {
    case SearchMark::Kind::Cells:
        return cellsRow(setup.cells.at(*mark.index), scenario.settings.blockSet());
    case SearchMark::Kind::BurnTime:
        return {.title = QObject::tr("Burn time"),
                .detail = qText(toString(setup.burnTimes.at(*mark.index).pos)),
                .secondLine = QObject::tr("%1 ticks").arg(spanText(setup.burnTimes.at(*mark.index).ticks))};
    case SearchMark::Kind::Action:
        return actionRow(scenario.actions.at(*mark.index));
    default:
        return {.title = QObject::tr("Version"),
                .secondLine = qText(toString(Versions(setup.versions.begin(), setup.versions.end())))};
    }
}

std::optional<BlockBox> cellsOfMark(const Scenario& scenario, const SearchMark& mark) {
    const auto only = [](BlockPos pos) { return BlockBox{pos, pos}; };
    switch (mark.kind) {
    case SearchMark::Kind::Cells:
        return scenario.search.cells.at(*mark.index).box;
    case SearchMark::Kind::BurnTime:
        return only(scenario.search.burnTimes.at(*mark.index).pos);
    case SearchMark::Kind::Action:
        return scenario.actions.at(*mark.index).vary.box.value_or(only(scenario.actions.at(*mark.index).action.pos));
    default:
        return std::nullopt;
    }
}

} // namespace

MarkModel::MarkModel(Controller& controller) : RowModel(controller) {
    follow(Changed::Cursor);
}

std::size_t MarkModel::reload(Changes changes, Summary& summary) {
    const Scenario& scenario = controller().scenario();
    // Finding the marks reads every action, which a mere step must not.
    if (changes.testFlag(Changed::Journal) &&
        (std::exchange(m_marks, marksOf(scenario)) != m_marks || changes.testFlag(Changed::Document))) {
        m_chosen.reset();
    }
    m_rows.clear();
    for (const SearchMark& mark : m_marks) {
        m_rows.push_back(markRow(scenario, mark));
        m_rows.back().selected = mark == m_chosen;
    }
    summary.emptyText = tr("Nothing varies yet. Select cells and click + to mark them, or an action or a burn time.");
    return m_rows.size();
}

void MarkModel::activateRow(std::size_t index) {
    m_chosen = m_marks.at(index);
    controller().select({.cells = cellsOfMark(controller().scenario(), *m_chosen)});
    refresh(Changed::Selection);
}

HitModel::HitModel(Controller& controller, const SearchResults& results, std::function<void(const FoundHit&)> open)
    : RowModel(controller), m_results(results), m_open(std::move(open)) {
    follow(Changed::Cursor);
}

void HitModel::showResults(const QString& emptyText) {
    m_emptyText = emptyText;
    m_lines.clear();
    for (const HitGroup& group : m_results.groups) {
        m_lines.push_back({&group, nullptr});
        for (const FoundHit& hit : group.hits) {
            m_lines.push_back({&group, &hit});
        }
    }
    refresh(Changed::Scenario);
}

void HitModel::openNext() {
    if (!m_lines.empty()) {
        activateRow(m_openLine ? (*m_openLine + 1) % m_lines.size() : 0);
    }
}

std::size_t HitModel::reload(Changes changes, Summary& summary) {
    if (changes.testFlag(Changed::Scenario)) {
        const auto open = std::ranges::find_if(m_lines, [&](const Line& line) {
            return line.hit != nullptr && line.hit->scenario.blocks == controller().scenario().blocks &&
                   line.hit->scenario.description == controller().scenario().description;
        });
        m_openLine = open == m_lines.end() ? std::nullopt : std::optional<std::size_t>(open - m_lines.begin());
        summary.focusRow = m_openLine;
    }
    summary.emptyText = m_emptyText;
    return m_lines.size();
}

Row HitModel::makeRow(std::size_t index) const {
    const auto& [group, hit] = m_lines.at(index);
    if (hit == nullptr) {
        return {.style = Row::Style::Heading,
                .title = qText(group->cause.what),
                .tag = qText(counted(group->count, "hit")),
                .secondLine = qText(group->cause.how)};
    }
    return {.mark = index == m_openLine ? Row::Mark::Current : Row::Mark::Blank,
            .title = qText(toString(sizeOf(hit->scenario))),
            .secondLine = tr("Works in %1").arg(qText(toString(hit->versions)))};
}

void HitModel::activateRow(std::size_t index) {
    if (const auto& [group, hit] = m_lines.at(index); !group->hits.empty()) {
        m_open(hit != nullptr ? *hit : group->hits.front());
    }
}

} // namespace tickscope::ui
