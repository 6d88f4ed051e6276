#include "ui/compare/run_column.h"

#include "core/debugger/stepping/cursor_views.h"
#include "ui/display_text.h"
#include "ui/models/entity_model.h"
#include "ui/models/scheduled_tick_model.h"
#include "ui/models/step_model.h"
#include "ui/models/sync_delta_model.h"
#include "ui/models/te_models.h"
#include "ui/models/variations.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/sync/sync_feature.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QSplitter>

namespace tickscope::ui {
namespace {

/// `shares` are the parts' sizes, relative to each other.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& parts, const QList<int>& shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    splitter->setSizes(shares);
    return splitter;
}

QString placeText(const Debugger& debugger) {
    const std::optional<Phase> phase = phaseAt(debugger);
    const QString part = phase                         ? phaseLabel(*phase)
                         : debugger.cursor().step == 0 ? RunColumn::tr("Start")
                                                       : RunColumn::tr("End");
    return RunColumn::tr("Tick %1 › %2").arg(countText(debugger.cursor().tick), part);
}

} // namespace

RunColumn::RunColumn(Comparison& comparison, RunSide side, SceneView* scene)
    : Panel({}), m_comparison(comparison), m_side(side), m_name(plainLabel()), m_waiting(plainLabel()),
      m_refusal(mutedLabel()) {
    Controller& controller = comparison.controller(side);
    setAccessibleName(side == RunSide::Own ? tr("Left run") : tr("Right run"));
    m_name->setFont(uiFont(15, QFont::DemiBold));
    static_cast<QBoxLayout*>(header()->layout())->insertWidget(0, m_name);
    m_waiting->setObjectName("waiting");
    m_waiting->setFont(uiFont(12, QFont::DemiBold));
    m_waiting->setForegroundRole(QPalette::Link);
    m_waiting->setContentsMargins(0, 0, 8, 0);
    addHeaderWidget(m_waiting);
    addStepButtons();

    m_lists = splitterOf(Qt::Horizontal,
                         {new ListPanel(tr("Loaded TEs"), new TeListModel(controller, TeListKind::Loaded)),
                          new ListPanel(tr("Postponed TEs"), new TeListModel(controller, TeListKind::Postponed)),
                          new ListPanel(tr("Chunk TE map"), new ChunkMapModel(controller)),
                          new ListPanel(tr("Sync deltas"), new SyncDeltaModel(controller), RowList::tallRowHeight),
                          makeCopiesPanel(controller)},
                         {1000, 1000, 1000, 1000, 1000});
    auto* steps = new ListPanel(tr("Steps"), new StepModel(controller));
    m_worldLists = splitterOf(Qt::Horizontal,
                              {new ListPanel(tr("Entities"), new EntityModel(controller)),
                               new ListPanel(tr("Scheduled ticks"), new ScheduledTickModel(controller))},
                              {1000, 1000});
    m_worldLists->hide();
    m_run = splitterOf(Qt::Vertical, {splitterOf(Qt::Horizontal, {scene, steps}, {5800, 4200}), m_lists, m_worldLists},
                       {7400, 2600, 2400});
    addContent(m_run);

    m_refusal->setObjectName("refusal");
    m_refusal->setFont(uiFont(14));
    m_refusal->setAlignment(Qt::AlignCenter);
    m_refusal->setWordWrap(true);
    m_refusal->setMargin(40);
    m_refusal->setAutoFillBackground(true);
    m_refusal->setBackgroundRole(QPalette::Base);
    addContent(m_refusal);

    connect(&comparison, &Comparison::changed, this, &RunColumn::refresh);
    refresh();
}

void RunColumn::setListsVisible(bool visible) {
    m_lists->setVisible(visible);
    refresh();
}

void RunColumn::addStepButtons() {
    const bool isOwn = m_side == RunSide::Own;
    for (const Direction direction : {Direction::Backward, Direction::Forward}) {
        const bool forward = direction == Direction::Forward;
        const QString name = forward ? tr("Step into the %1 run") : tr("Step back in the %1 run");
        QToolButton* button = iconButton(forward ? "into" : "-into", name.arg(isOwn ? tr("left") : tr("right")));
        button->setFocusPolicy(Qt::TabFocus);
        addHeaderWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, direction] { m_comparison.controller(m_side).move(Stride::Into, direction); });
    }
}

void RunColumn::refresh() {
    const Debugger& debugger = m_comparison.controller(m_side).debugger();
    const bool refuses = m_side == RunSide::Other && !m_comparison.refusal().isEmpty();
    const GameSettings& settings = debugger.scenario().settings;
    const bool comparesProtocols = std::holds_alternative<ProtocolName>(m_comparison.variation());
    const Variation& variation = m_comparison.variation();
    const QString version = qText(nameOf(settings.version));
    const QString order = tr("%1 order").arg(qText(nameOf(settings.order)));
    const QString rest = std::holds_alternative<GameVersion>(variation) ? order
                         : std::holds_alternative<TickOrder>(variation) ? tr("order, in %1").arg(version)
                         : comparesProtocols                            ? tr("protocol, in %1").arg(version)
                                                                        : version + ", " + order;
    // Protocols differ in what they send, and all else in the TEs.
    constexpr int teLists = 3;
    for (int index = 0; index < m_lists->count(); ++index) {
        m_lists->widget(index)->setVisible((index >= teLists) == comparesProtocols);
    }
    m_name->setText(std::holds_alternative<JavaVersion>(variation) ? variationLabel(settings.java)
                                                                   : m_comparison.name(m_side).simplified().left(40));
    setCaption(refuses ? QString() : rest + "  ·  " + placeText(debugger));
    m_waiting->setText(m_comparison.waitingSide() != m_side ? QString()
                       : debugger.atEnd()                   ? tr("Its run is over")
                                                            : tr("Waiting: it takes no such step"));
    m_refusal->setText(tr("%1 cannot run this scenario.\n\n%2").arg(m_name->text(), m_comparison.refusal()));
    m_refusal->setVisible(refuses);
    m_run->setVisible(!refuses);
    // Both columns get them at once, and keep them, so that the views stay alike in size from step to step.
    for (const RunSide side : {RunSide::Own, RunSide::Other}) {
        const World& world = m_comparison.controller(side).world();
        m_needsWorldLists = m_needsWorldLists || !world.entities().empty() || !world.tickQueue().ticks().empty();
    }
    m_worldLists->setVisible(m_needsWorldLists && !m_lists->isHidden());
}

} // namespace tickscope::ui
