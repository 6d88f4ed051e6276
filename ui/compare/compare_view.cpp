#include "ui/compare/compare_view.h"

#include "ui/compare/run_column.h"
#include "ui/compare/version_panel.h"
#include "ui/display_text.h"
#include "ui/models/variations.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/world_views.h"
#include "ui/viewport/shared_camera.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSplitter>

namespace tickscope::ui {
namespace {

constexpr int gapBetweenRuns = 5;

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
        return line && line->text != "state" ? qText(line->text).left(60) : CompareView::tr("nothing more");
    };
    return CompareView::tr("Tick %1: %2  ≠  %3").arg(countText(step.tick), textOf(0), textOf(1));
}

QString outcomeNote(const Outcome& outcome) {
    const OutcomeRow& row = outcome.rows.front();
    return CompareView::tr("Tick %1, %2: %3  ≠  %4")
        .arg(countText(outcome.tick), qText(row.label), qText(row.values[0]), qText(row.values[1]));
}

QString findingsNote(const Outcome& outcome) {
    const auto row = std::ranges::find(outcome.rows, OutcomeRow::Kind::Findings, &OutcomeRow::kind);
    return CompareView::tr("Findings: %1  %2  %3")
        .arg(qText(row->values[0]), row->differs() ? "≠" : "=", qText(row->values[1]));
}

} // namespace

CompareView::CompareView(Controller& controller, SceneView& scene, Variation variation, const Actions& actions)
    : m_comparison(controller, std::move(variation)), m_actions(actions), m_versions(new VersionPanel(m_comparison)),
      m_choice(new QComboBox), m_stepNote(new ElidedLabel), m_outcomeNote(new ElidedLabel) {
    setAccessibleName(tr("Comparison"));
    auto* otherScene = new SceneView(m_comparison.controller(RunSide::Other));
    otherScene->setHeadingVisible(false);
    otherScene->viewport().setLegendVisible(false);
    shareCamera(scene.viewport(), otherScene->viewport());
    otherScene->views().setMode(scene.views().mode());
    for (const auto& [from, to] :
         {std::pair(&scene.views(), &otherScene->views()), std::pair(&otherScene->views(), &scene.views())}) {
        connect(from, &WorldViews::modeChanged, to,
                [leader = from, follower = to] { follower->setMode(leader->mode()); });
    }
    connect(&m_comparison.controller(RunSide::Other), &Controller::failed, otherScene, &SceneView::notify);

    auto* runs = new QWidget;
    runs->setAutoFillBackground(true);
    runs->setBackgroundRole(QPalette::Mid);
    auto* row = new QHBoxLayout(runs);
    row->setContentsMargins(0, 1, 0, 0);
    row->setSpacing(gapBetweenRuns);
    m_columns = {new RunColumn(m_comparison, RunSide::Own, &scene),
                 new RunColumn(m_comparison, RunSide::Other, otherScene)};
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

    auto* dependence = new Banner(Banner::Tone::Info);
    dependence->setObjectName("dependence");
    connect(&m_comparison.analysis(), &Analysis::changed, dependence, [this, dependence] {
        QStringList sentences;
        if (const std::optional<VersionTable>& table = m_comparison.analysis().results().versions) {
            std::ranges::transform(dependenceText(table->dependence, table->java), std::back_inserter(sentences),
                                   qText);
        }
        dependence->setMessage(sentences.join(' '));
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createBar());
    column->addWidget(unmodelled);
    column->addWidget(dependence);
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
    m_choice->setAccessibleName(tr("Compare with"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_choice->setMaxVisibleItems(20);
    m_choice->setFocusPolicy(Qt::TabFocus);
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        if (std::cmp_less(index, m_variations.size())) {
            m_comparison.setVariation(m_variations.at(static_cast<std::size_t>(index)));
        } else {
            listVariations();
            // It takes this view away.
            QMetaObject::invokeMethod(m_actions.withFile, &QAction::trigger, Qt::QueuedConnection);
        }
    });
    QToolButton* close = iconButton("close", tr("Stop comparing"));
    // Queued, since it destroys the button.
    connect(close, &QToolButton::clicked, m_actions.compare, &QAction::trigger, Qt::QueuedConnection);
    m_stepNote->setObjectName("firstStep");
    m_outcomeNote->setObjectName("firstOutcome");

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 3, 6, 3);
    row->addWidget(mutedLabel(tr("Compare with")));
    row->addWidget(m_choice);
    // One above the other, as side by side neither has the room.
    auto* notes = new QGridLayout;
    notes->setVerticalSpacing(0);
    notes->setColumnStretch(1, 1);
    const auto addJump = [row, notes](QAction& action, const QString& text, const QString& heading, QLabel* note) {
        QLabel* label = mutedLabel(heading);
        label->setFont(uiFont(12));
        note->setFont(uiFont(12));
        note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const int line = notes->count() / 2;
        notes->addWidget(label, line, 0);
        notes->addWidget(note, line, 1);
        row->addWidget(buttonFor(action, text));
    };
    addJump(*m_actions.firstStep, tr("First differing step"), tr("Step"), m_stepNote);
    addJump(*m_actions.firstOutcome, tr("First differing outcome"), tr("Outcome"), m_outcomeNote);
    row->addSpacing(4);
    row->addLayout(notes, 1);
    row->addWidget(buttonFor(*m_actions.allVersions, tr("All versions")));
    row->addWidget(close);
    return bar;
}

void CompareView::listVariations() {
    const Scenario& scenario = m_comparison.controller(RunSide::Own).scenario();
    std::vector<Variation> variations = variationsOf(scenario);
    for (const Branch& branch : scenario.otherBranches) {
        variations.emplace_back(BranchName{branch.name});
    }
    if (std::ranges::count(variations, m_comparison.variation()) == 0) {
        variations.push_back(m_comparison.variation());
    }
    if (variations != m_variations) {
        m_variations = std::move(variations);
        m_choice->clear();
        for (const Variation& variation : m_variations) {
            m_choice->addItem(variationLabel(variation));
        }
        m_choice->addItem(tr("A file…"));
    }
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_variations, m_comparison.variation()) - m_variations.begin()));
}

void CompareView::showFindings() {
    const Analysis& analysis = m_comparison.analysis();
    const auto& [steps, outcomes, versions, failure] = analysis.results();
    const QString pending = !m_comparison.refusal().isEmpty() ? QString()
                            : !failure.isEmpty()              ? failure
                                                 : tr("Looking: tick %1").arg(countText(analysis.tickReached()));
    const bool comparesProtocols = std::holds_alternative<ProtocolName>(m_comparison.variation());
    listVariations();
    m_stepNote->setText(!steps              ? pending
                        : steps->step       ? stepNote(*steps->step)
                        : comparesProtocols ? tr("None in the game; see their sync steps")
                                            : tr("None: they take the same steps"));
    m_outcomeNote->setText(!outcomes                                ? pending
                           : m_comparison.firstOutcome() != nullptr ? outcomeNote(*m_comparison.firstOutcome())
                           : comparesProtocols                      ? findingsNote(outcomes->last)
                                                                    : tr("None: every tick ends the same"));
    m_actions.firstStep->setEnabled(steps && steps->step);
    m_actions.firstOutcome->setEnabled(m_comparison.firstOutcome() != nullptr);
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
