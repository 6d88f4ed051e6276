#include "ui/compare/compare_view.h"

#include "ui/compare/run_column.h"
#include "ui/compare/version_panel.h"
#include "ui/display_text.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>

namespace tickscope::ui {
namespace {

constexpr int versionCount = allGameVersions.size();
constexpr int gapBetweenRuns = 5;

Variation variationAt(int index) {
    return index < versionCount ? Variation(static_cast<GameVersion>(index))
                                : Variation(static_cast<TickOrder>(index - versionCount));
}

int indexOf(Variation variation) {
    const auto* version = std::get_if<GameVersion>(&variation);
    return version != nullptr ? static_cast<int>(*version)
                              : versionCount + static_cast<int>(std::get<TickOrder>(variation));
}

QPushButton* buttonFor(QAction& action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 22);
    button->setToolTip(action.toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(action.isCheckable());
    const auto mirror = [button, &action] {
        button->setEnabled(action.isEnabled());
        button->setChecked(action.isChecked());
    };
    mirror();
    QObject::connect(&action, &QAction::changed, button, mirror);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

QString stepNote(const StepDifference& step) {
    const auto textOf = [&](std::size_t side) {
        const std::optional<NumberedLine>& line = step.lines.at(side);
        return line ? qText(line->text).left(60) : CompareView::tr("nothing more");
    };
    return CompareView::tr("Tick %1: %2  ≠  %3").arg(countText(step.tick), textOf(0), textOf(1));
}

QString outcomeNote(const Outcome& outcome) {
    const OutcomeRow& row = outcome.rows.front();
    return CompareView::tr("Tick %1, %2: %3  ≠  %4")
        .arg(countText(outcome.tick), qText(row.label), qText(row.values[0]), qText(row.values[1]));
}

} // namespace

CompareView::CompareView(Controller& controller, SceneView& scene, Variation variation, const Actions& actions)
    : m_comparison(controller, variation), m_actions(actions), m_versions(new VersionPanel(m_comparison)),
      m_choice(new QComboBox), m_stepNote(new ElidedLabel), m_outcomeNote(new ElidedLabel) {
    setAccessibleName(tr("Comparison"));
    auto* otherScene = new SceneView(m_comparison.controller(Side::Other));
    otherScene->setHeadingVisible(false);
    otherScene->viewport().setLegendVisible(false);
    otherScene->viewport().setCameraPose(scene.viewport().cameraPose());
    for (const auto& [from, to] : {std::pair(&scene, otherScene), std::pair(otherScene, &scene)}) {
        connect(&from->viewport(), &Viewport::cameraChanged, this,
                [this, view = &to->viewport()](const CameraPose& pose) {
                    // An echo would end the first view's framing, which follows its size.
                    if (!m_movingCamera) {
                        const QScopedValueRollback moving(m_movingCamera, true);
                        view->setCameraPose(pose);
                    }
                });
    }
    connect(&m_comparison.controller(Side::Other), &Controller::failed, otherScene, &SceneView::notify);

    auto* runs = new QWidget;
    runs->setAutoFillBackground(true);
    runs->setBackgroundRole(QPalette::Mid);
    auto* row = new QHBoxLayout(runs);
    row->setContentsMargins(0, 1, 0, 0);
    row->setSpacing(gapBetweenRuns);
    m_columns = {new RunColumn(m_comparison, Side::Own, &scene), new RunColumn(m_comparison, Side::Other, otherScene)};
    for (RunColumn* column : m_columns) {
        row->addWidget(column, 1);
    }
    auto* body = new QSplitter(Qt::Vertical);
    body->setChildrenCollapsible(false);
    body->addWidget(runs);
    body->addWidget(m_versions);
    body->setSizes({7100, 2900});

    auto* unmodelled = new Banner(Banner::Tone::Warning);
    connect(&m_comparison.analysis(), &Analysis::changed, unmodelled, [this, unmodelled] {
        const std::optional<OutcomeComparison>& outcomes = m_comparison.analysis().results().outcomes;
        unmodelled->setMessage(outcomes && std::ranges::max(outcomes->unmodelledSteps) != 0
                                   ? tr("These runs have unmodelled steps, so the game may differ in other ways.")
                                   : QString());
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createBar());
    column->addWidget(unmodelled);
    column->addWidget(body, 1);

    connect(&m_comparison.analysis(), &Analysis::changed, this, &CompareView::showFindings);
    connect(&m_comparison.analysis(), &Analysis::progressed, this, &CompareView::showFindings);
    showFindings();
    setVersionsVisible(actions.allVersions->isChecked());
}

CompareView::~CompareView() {
    // They look at the comparison, which as a member would go first.
    delete m_columns[0]->parentWidget()->parentWidget();
}

QWidget* CompareView::createBar() {
    for (const std::string_view name : gameVersionNames) {
        m_choice->addItem(qText(name));
    }
    for (const std::string_view name : tickOrderNames) {
        m_choice->addItem(tr("%1 order").arg(qText(name)));
    }
    m_choice->setAccessibleName(tr("Compare with"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    connect(m_choice, &QComboBox::activated, this,
            [this](int index) { m_comparison.setVariation(variationAt(index)); });
    QToolButton* close = iconButton("close", tr("Stop comparing"));
    // Queued, since it destroys the button.
    connect(close, &QToolButton::clicked, m_actions.compare, &QAction::trigger, Qt::QueuedConnection);
    m_stepNote->setObjectName("firstStep");
    m_outcomeNote->setObjectName("firstOutcome");

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(mutedLabel(tr("Compare with")));
    row->addWidget(m_choice);
    const auto addJump = [row](QAction& action, const QString& text, QLabel* note) {
        note->setFont(uiFont(12));
        note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addSpacing(6);
        row->addWidget(buttonFor(action, text));
        row->addWidget(note, 1);
    };
    addJump(*m_actions.firstStep, tr("First differing step"), m_stepNote);
    addJump(*m_actions.firstOutcome, tr("First differing outcome"), m_outcomeNote);
    row->addWidget(buttonFor(*m_actions.allVersions, tr("All versions")));
    row->addWidget(close);
    return bar;
}

void CompareView::showFindings() {
    const Analysis& analysis = m_comparison.analysis();
    const auto& [steps, outcomes, versions, failure] = analysis.results();
    const QString pending = !m_comparison.refusal().isEmpty() ? QString()
                            : !failure.isEmpty()              ? failure
                                                 : tr("Looking: tick %1").arg(countText(analysis.tickReached()));
    m_choice->setCurrentIndex(indexOf(m_comparison.variation()));
    m_stepNote->setText(!steps ? pending : steps->step ? stepNote(*steps->step) : tr("None: they take the same steps"));
    m_outcomeNote->setText(!outcomes         ? pending
                           : outcomes->first ? outcomeNote(*outcomes->first)
                                             : tr("None: every tick ends the same"));
    m_actions.firstStep->setEnabled(steps && steps->step);
    m_actions.firstOutcome->setEnabled(outcomes && outcomes->first);
}

void CompareView::setVersionsVisible(bool visible) {
    m_versions->setVisible(visible);
    for (RunColumn* column : m_columns) {
        column->setListsVisible(!visible);
    }
}

void CompareView::chooseVariation() {
    m_choice->showPopup();
}

} // namespace tickscope::ui
