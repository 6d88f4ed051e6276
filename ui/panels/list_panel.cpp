#include "ui/panels/list_panel.h"

#include "ui/display_text.h"
#include "ui/models/entity_model.h"
#include "ui/models/inspector_model.h"
#include "ui/models/scheduled_tick_model.h"
#include "ui/models/step_model.h"
#include "ui/models/sync_delta_model.h"
#include "ui/models/te_models.h"
#include "ui/models/undo_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/row_painter.h"

#include <QAction>
#include <QLineEdit>
#include <QPainter>
#include <QTimer>

namespace tickscope::ui {
namespace {

constexpr int typingPauseMs = 150;

/// A removed row cannot be lit, so this lit strip stands in for it.
class RemovalStrip : public QLabel {
public:
    RemovalStrip() {
        setObjectName("removal");
        setFixedHeight(RowList::rowHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        RowPainter({.mark = Row::Mark::Blank, .title = text(), .lit = true}, rect(), 0, Theme::of(palette()))
            .paint(painter, {}, TeId::None);
    }
};

/// The first of a model's alerts, with a count of the rest.
class AlertStrip : public QLabel {
public:
    AlertStrip() {
        setObjectName("alert");
        setTextFormat(Qt::PlainText);
        setFixedHeight(RowList::rowHeight);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setAlerts(const QStringList& alerts) {
        constexpr int mostInToolTip = 20;
        setText((alerts.size() > 1 ? tr("(%1) ").arg(countText(alerts.size())) : QString()) + alerts.value(0));
        setToolTip(plainToolTip(alerts.mid(0, mostInToolTip).join('\n')));
        setVisible(!alerts.isEmpty());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.warningFill);
        paintLineIcon(painter, QRectF(5, 0, 13, height()), "warning", theme.warning);
        painter.setFont(uiFont(12, QFont::Medium));
        painter.setPen(theme.warning);
        const QRect room = rect().adjusted(23, 0, -4, 0);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

ListPanel* withFilter(ListPanel* panel, const char* help) {
    panel->addFilter(ListPanel::tr(help));
    return panel;
}

constexpr auto teFilterHelp = "Words that a row must hold, such as: #2, chest, orphaned, 0,64,0";

} // namespace

ListPanel::ListPanel(const QString& title, RowModel* model, int rowHeight, QWidget* parent)
    : Panel(title, parent), m_list(new RowList(*model, rowHeight)) {
    model->setParent(m_list);
    m_list->setAccessibleName(title);
    auto* removal = new RemovalStrip;
    addContent(m_list);
    auto* alert = new AlertStrip;
    addContent(removal, 0);
    addContent(alert, 0);
    const auto showSummary = [this, model, removal, alert] {
        alert->setAlerts(model->summary().alerts);
        setCaption(model->summary().caption);
        removal->setText(model->summary().removal);
        removal->setVisible(!model->summary().removal.isEmpty());
    };
    connect(model, &RowModel::refreshed, this, showSummary);
    showSummary();
}

void ListPanel::addFilter(const QString& help) {
    m_filter = new QLineEdit;
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter %1").arg(title()));
    m_filter->setToolTip(help);
    m_filter->setFont(uiFont(12));
    m_filter->setTextMargins(3, 0, 3, 0);
    m_filter->setFixedHeight(21);
    // It gives way to the caption, and takes what that leaves.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setHorizontalStretch(255);
    m_filter->setSizePolicy(policy);
    m_filter->setMinimumWidth(44);
    m_filter->setMaximumWidth(116);
    addHeaderField(m_filter);

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMs);
    connect(m_filter, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &ListPanel::applyFilter);
    const auto leave = [this] {
        applyFilter();
        m_list->setFocus();
    };
    connect(m_filter, &QLineEdit::returnPressed, this, leave);
    m_filter
        ->addAction({}, Qt::Key_Escape, this,
                    [this, leave] {
                        m_filter->clear();
                        leave();
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
}

void ListPanel::applyFilter() {
    if (std::exchange(m_applied, m_filter->text()) != m_filter->text()) {
        m_list->rows().setFilter(m_applied);
    }
}

ListPanel* makeStepsPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Steps"), new StepModel(controller)),
                      "Words that a step must hold, such as: map-put #2. F3 goes to the next one.");
}

ListPanel* makeInspectorPanel(Controller& controller) {
    auto* panel = new ListPanel(ListPanel::tr("Inspector"), new InspectorModel(controller));
    auto* follow = new QToolButton;
    follow->setText(ListPanel::tr("Deselect"));
    follow->setToolTip(ListPanel::tr("Select nothing, and follow the current step again"));
    follow->setFont(uiFont(12));
    follow->setFixedHeight(22);
    follow->setAutoRaise(true);
    panel->addHeaderWidget(follow);
    QObject::connect(follow, &QToolButton::clicked, &controller, [&controller] { controller.select({}); });
    controller.watch(follow, Changed::Selection,
                     [&controller, follow] { follow->setVisible(!controller.selection().empty()); });
    return panel;
}

ListPanel* makeLoadedPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Loaded TEs"), new TeListModel(controller, TeListKind::Loaded)),
                      teFilterHelp);
}

ListPanel* makePostponedPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Postponed TEs"), new TeListModel(controller, TeListKind::Postponed)),
                      teFilterHelp);
}

ListPanel* makeChunkMapPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Chunk TE map"), new ChunkMapModel(controller)), teFilterHelp);
}

ListPanel* makeSyncDeltaPanel(Controller& controller) {
    return withFilter(
        new ListPanel(ListPanel::tr("Sync deltas"), new SyncDeltaModel(controller), RowList::tallRowHeight),
        "Words that a row must hold, such as: furnace, 62:3, 0,64,0, a player, a packet");
}

ListPanel* makeUndoPanel(Controller& controller) {
    return new ListPanel(ListPanel::tr("Client's undo list"), new UndoModel(controller));
}

ListPanel* makeEntitiesPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Entities"), new EntityModel(controller)),
                      "Words that a row must hold, such as: @2, cart, item, dead, 0,64,0");
}

ListPanel* makeScheduledTicksPanel(Controller& controller) {
    return withFilter(new ListPanel(ListPanel::tr("Scheduled ticks"), new ScheduledTickModel(controller)),
                      "Words that a row must hold, such as: water, 0,64,0");
}

} // namespace tickscope::ui
