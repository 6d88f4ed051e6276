#include "ui/search/marks.h"

#include "core/debugger/search/space.h"
#include "core/scenario/action_text.h"
#include "core/scenario/start_state_edits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/editing/target.h"
#include "ui/main_window.h"
#include "ui/search/choice_editor.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>

#include <limits>

namespace tickscope::ui {
namespace {

/// Adds a form's rows, and returns what writes their values into a scenario.
using MarkReader = std::function<void(Scenario&)>;

QWidget* sideBySide(const QList<QWidget*>& widgets) {
    auto* pane = new QWidget;
    auto* row = new QHBoxLayout(pane);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    pane->setFocusProxy(widgets.first());
    return pane;
}

QCheckBox* checkBox(const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setChecked(checked);
    return box;
}

class RangeEditor : public QWidget {
public:
    RangeEditor(const QString& name, NumberRange range, int limit)
        : m_min(numberBox(tr("Lowest %1").arg(name), 0, limit, range.min)),
          m_max(numberBox(tr("Highest %1").arg(name), 0, limit, range.max)) {
        m_min->setPrefix(tr("from  "));
        m_max->setPrefix(tr("to  "));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(m_min);
        row->addWidget(m_max);
        setFocusProxy(m_min);
    }

    NumberRange range() const {
        return {std::min(m_min->value(), m_max->value()), std::max(m_min->value(), m_max->value())};
    }

private:
    QSpinBox* m_min;
    QSpinBox* m_max;
};

template <typename Mark>
void storeMark(std::vector<Mark>& marks, std::optional<std::size_t> index, Mark mark) {
    (index ? marks.at(*index) : marks.emplace_back()) = std::move(mark);
}

MarkReader addCellRows(FormDialog& dialog, const Scenario& scenario, std::optional<std::size_t> index,
                       const BlockBox& selected) {
    const Cell there = entryAt(scenario, selected.min).value_or(BlockEntry{}).cell;
    const VariedCells cells = index           ? scenario.search.cells.at(*index)
                              : there.isAir() ? VariedCells{selected, {{}}}
                                              : VariedCells{selected, {{}, {there}}};
    auto* from = new PositionEditor(QObject::tr("From"), cells.box.min, scenario.settings.version);
    auto* to = new PositionEditor(QObject::tr("To"), cells.box.max, scenario.settings.version);
    auto* choices = new ChoiceEditor(cells.choices, scenario.settings.blockSet());
    dialog.addRow(QObject::tr("From"), from);
    dialog.addRow(QObject::tr("To"), to);
    dialog.addRow(QObject::tr("Each may be"), choices);
    return [=](Scenario& edited) {
        const VariedCells mark{BlockBox::spanning(from->position(), to->position()), choices->choices()};
        if (mark.choices.empty() || mark.box.volume() > maxVariedCells) {
            throw InputError(QObject::tr("give at least one block to choose from, for up to %1 cells")
                                 .arg(countText(maxVariedCells))
                                 .toStdString());
        }
        storeMark(edited.search.cells, index, mark);
    };
}

MarkReader addBurnTimeRows(FormDialog& dialog, const Scenario& scenario, std::optional<std::size_t> index,
                           BlockPos selected) {
    const VariedBurnTime furnace = index ? scenario.search.burnTimes.at(*index)
                                         : VariedBurnTime{selected, {0, std::min(scenario.ticks, longestBurnTime)}};
    auto* pos = new PositionEditor(QObject::tr("Furnace"), furnace.pos, scenario.settings.version);
    auto* ticks = new RangeEditor(QObject::tr("burn time"), furnace.ticks, longestBurnTime);
    dialog.addRow(QObject::tr("Furnace"), pos);
    dialog.addRow(QObject::tr("Burn time"), ticks);
    dialog.addRow({}, mutedLabel(QObject::tr("In ticks. With 0 it starts unlit.")));
    return [=](Scenario& edited) { storeMark(edited.search.burnTimes, index, {pos->position(), ticks->range()}); };
}

/// The fields are enabled while the box is checked.
QCheckBox* addOptionalRows(FormDialog& dialog, const QString& text, bool checked, const QList<QWidget*>& fields) {
    QCheckBox* box = checkBox(text, checked);
    dialog.addRow({}, box);
    for (QWidget* field : fields) {
        dialog.addRow({}, field);
        field->setEnabled(checked);
        QObject::connect(box, &QCheckBox::toggled, field, &QWidget::setEnabled);
    }
    return box;
}

MarkReader addActionMarkRows(FormDialog& dialog, const Scenario& scenario, std::optional<std::size_t> index,
                             BlockPos selected) {
    QComboBox* which = choiceBox(QObject::tr("Action"));
    for (const TimedAction& timed : scenario.actions) {
        which->addItem(QObject::tr("Tick %1: %2").arg(countText(timed.tick), qText(actionText(timed.action))));
    }
    const auto there =
        std::ranges::find(scenario.actions, selected, [](const TimedAction& timed) { return timed.action.pos; });
    const std::size_t first = index.value_or(
        there == scenario.actions.end() ? 0 : static_cast<std::size_t>(there - scenario.actions.begin()));
    which->setCurrentIndex(static_cast<int>(first));
    dialog.addRow(QObject::tr("Action"), which);

    const TimedAction& timed = scenario.actions.at(first);
    const ActionVariation& vary = timed.vary;
    const BlockBox box = vary.box.value_or(BlockBox{timed.action.pos, timed.action.pos});
    auto* tick =
        new RangeEditor(QObject::tr("tick"), vary.tick.value_or(NumberRange{0, scenario.ticks}), scenario.ticks);
    auto* place = new RangeEditor(QObject::tr("place"), vary.afterTe.value_or(NumberRange{0, 3}), maxTicks);
    auto* from = new PositionEditor(QObject::tr("From"), box.min, scenario.settings.version);
    auto* to = new PositionEditor(QObject::tr("To"), box.max, scenario.settings.version);
    QCheckBox* variesTick =
        addOptionalRows(dialog, QObject::tr("In any of these ticks"), vary.tick || vary.empty(), {tick});
    QCheckBox* variesPlace =
        addOptionalRows(dialog, QObject::tr("In the TE phase, after so many TEs"), vary.afterTe.has_value(), {place});
    QCheckBox* variesPos =
        addOptionalRows(dialog, QObject::tr("At any cell between two corners"), vary.box.has_value(), {from, to});
    QCheckBox* isOptional = addOptionalRows(dialog, QObject::tr("Or not at all"), vary.optional, {});
    return [=](Scenario& edited) {
        if (index) {
            edited.actions.at(*index).vary = {};
        }
        const auto given = [](const QCheckBox* wanted, auto value) {
            return wanted->isChecked() ? std::optional(value) : std::nullopt;
        };
        edited.actions.at(static_cast<std::size_t>(which->currentIndex())).vary = {
            given(variesTick, tick->range()), given(variesPlace, place->range()),
            given(variesPos, BlockBox::spanning(from->position(), to->position())), isOptional->isChecked()};
    };
}

MarkReader addVersionRows(FormDialog& dialog, const std::vector<GameVersion>& marked) {
    QList<QWidget*> boxes;
    for (const GameVersion version : allGameVersions) {
        boxes.append(checkBox(qText(nameOf(version)), marked.empty() || std::ranges::count(marked, version) != 0));
    }
    dialog.addRow(QObject::tr("Versions"), sideBySide(boxes));
    return [=](Scenario& edited) {
        edited.search.versions.clear();
        std::ranges::copy_if(allGameVersions, std::back_inserter(edited.search.versions), [&](GameVersion version) {
            return qobject_cast<QCheckBox*>(boxes.at(static_cast<qsizetype>(version)))->isChecked();
        });
    };
}

void askToEditSearch(FormDialog& dialog, Controller& controller, const QString& text, MarkReader read) {
    dialog.ask([&controller, text, read = std::move(read)] {
        Scenario edited = controller.scenario();
        read(edited);
        controller.edit(text, std::move(edited));
    });
}

} // namespace

std::vector<SearchMark> marksOf(const Scenario& scenario) {
    using enum SearchMark::Kind;
    std::vector<SearchMark> marks;
    const auto add = [&](SearchMark::Kind kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            if (kind != Action || !scenario.actions[index].vary.empty()) {
                marks.push_back({kind, index});
            }
        }
    };
    add(Cells, scenario.search.cells.size());
    add(BurnTime, scenario.search.burnTimes.size());
    add(Action, scenario.actions.size());
    add(Versions, scenario.search.versions.empty() ? 0 : 1);
    return marks;
}

Scenario withoutMark(Scenario scenario, const SearchMark& mark) {
    const auto offset = static_cast<std::ptrdiff_t>(mark.index.value());
    switch (mark.kind) {
    case SearchMark::Kind::Cells:
        scenario.search.cells.erase(scenario.search.cells.begin() + offset);
        break;
    case SearchMark::Kind::BurnTime:
        scenario.search.burnTimes.erase(scenario.search.burnTimes.begin() + offset);
        break;
    case SearchMark::Kind::Action:
        scenario.actions.at(*mark.index).vary = {};
        break;
    case SearchMark::Kind::Versions:
        scenario.search.versions.clear();
        break;
    }
    return scenario;
}

void askForMark(MainWindow& window, const SearchMark& mark) {
    const Scenario& scenario = window.controller().scenario();
    if (mark.kind == SearchMark::Kind::Action && scenario.actions.empty()) {
        window.showError(QObject::tr("The scenario has no action to vary. Add one in the Actions panel first."));
        return;
    }
    const BlockBox selected = selectedBox(window.controller()).value_or(BlockBox{{0, 64, 0}, {0, 64, 0}});
    const QStringList titles{QObject::tr("Vary cells"), QObject::tr("Vary a burn time"), QObject::tr("Vary an action"),
                             QObject::tr("Vary the version")};
    const QString& title = titles.at(static_cast<qsizetype>(mark.kind));
    auto& dialog = *new FormDialog(window, title, QObject::tr("Apply"));
    askToEditSearch(
        dialog, window.controller(), title.toLower(),
        mark.kind == SearchMark::Kind::Cells      ? addCellRows(dialog, scenario, mark.index, selected)
        : mark.kind == SearchMark::Kind::BurnTime ? addBurnTimeRows(dialog, scenario, mark.index, selected.min)
        : mark.kind == SearchMark::Kind::Action   ? addActionMarkRows(dialog, scenario, mark.index, selected.min)
                                                  : addVersionRows(dialog, scenario.search.versions));
}

void askForSearchLimits(MainWindow& window) {
    constexpr int largest = std::numeric_limits<int>::max();
    const SearchSetup& setup = window.controller().scenario().search;
    auto& dialog = *new FormDialog(window, QObject::tr("Candidates and seed"), QObject::tr("Apply"));
    QSpinBox* candidates = numberBox(QObject::tr("Candidates"), 1, largest, setup.candidates);
    QSpinBox* seed = numberBox(QObject::tr("Seed"), 0, largest, setup.seed);
    dialog.addRow(QObject::tr("Candidates"), candidates);
    dialog.addRow({}, mutedLabel(QObject::tr("A space of no more than this is searched whole.")));
    dialog.addRow(QObject::tr("Seed"), seed);
    dialog.addRow({}, mutedLabel(QObject::tr("It decides which are drawn from a larger one.")));
    askToEditSearch(dialog, window.controller(), QObject::tr("change the search"), [=](Scenario& edited) {
        edited.search.candidates = candidates->value();
        edited.search.seed = seed->value();
    });
}

} // namespace tickscope::ui
