#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/search/search_feature.h"
#include "ui/travel/finding_model.h"
#include "ui/travel/time_travel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QLineEdit>
#include <QStyle>
#include <QTextBrowser>

namespace tickscope::ui {
namespace {

/// The current finding's two sentences and its button. It takes the height that they need, but leaves the list two
/// rows.
class FindingDetail : public QTextBrowser {
public:
    FindingDetail(FindingModel& model, ListPanel& panel, QToolButton* button)
        : m_model(model), m_panel(panel), m_button(button) {
        setAccessibleName(tr("What is wrong"));
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFont(uiFont(12));
        setAcceptDrops(false);
        document()->setDocumentMargin(7);
        document()->setUndoRedoEnabled(false);
        viewport()->setBackgroundRole(QPalette::AlternateBase);
        setViewportMargins(0, 0, buttonRoom, 0);
        setAutoFillBackground(true);
        setBackgroundRole(QPalette::AlternateBase);
        button->setParent(this);
        panel.addContent(this, 0);
        panel.installEventFilter(this);
        connect(&model, &RowModel::refreshed, this, [this] { refresh(); });
        refresh();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == &m_panel && (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)) {
            refresh();
        }
        return QTextBrowser::eventFilter(watched, event);
    }

    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        m_button->setGeometry(viewport()->width(), 4, buttonRoom - 4, buttonRoom - 4);
    }

private:
    static constexpr int buttonRoom = 28;

    void refresh() {
        const Finding* finding = m_model.current();
        setVisible(finding != nullptr);
        if (finding == nullptr) {
            return;
        }
        const Theme& theme = Theme::of(m_panel.palette());
        document()->clear();
        QTextCursor cursor(document());
        QTextCharFormat format;
        const QString problem = tr("Tick %1: %2").arg(countText(finding->cause.tick), qText(finding->problem));
        for (const TextRun& run : splitAtBadges(problem)) {
            format.setForeground(!run.id ? theme.text : badgeTextColour(run.id, theme));
            format.setFontWeight(!run.id ? QFont::Normal : QFont::Bold);
            cursor.insertText(run.text, format);
        }
        format.setForeground(theme.mutedText);
        cursor.insertText(' ' + qText(finding->symptom), format);
        moveCursor(QTextCursor::Start);
        // Measured with room for a scroll bar, or one that once appears would wrap the text and stay.
        document()->setTextWidth(m_panel.width() - buttonRoom - style()->pixelMetric(QStyle::PM_ScrollBarExtent));
        const int room = std::max(m_panel.height() - 3 * RowList::rowHeight, RowList::rowHeight);
        setFixedHeight(std::min(qCeil(document()->size().height()), room));
    }

    FindingModel& m_model;
    ListPanel& m_panel;
    QToolButton* m_button;
};

/// Cuts the ground away above a cell that is buried, and turns the view to one that is out of it.
void reveal(Viewport& viewport, const World& world, const BlockSet& blocks, BlockPos pos) {
    constexpr int depthOfGround = 2;
    int cover = 0;
    for (BlockPos above = pos + Facing::Up; above.y < Chunk::sectionCount * Section::size; ++above.y) {
        cover += blocks.traits(world.cell(above).id()).opaque ? 1 : 0;
    }
    const bool isWalledIn = std::ranges::all_of(
        horizontalFacings, [&](Facing side) { return blocks.traits(world.cell(pos + side).id()).opaque; });
    if (ViewOptions options = viewport.options();
        cover > depthOfGround || (cover > 0 && isWalledIn) || options.isCutAway(pos.y)) {
        options.slice = pos.y;
        viewport.setOptions(options);
    }
    if (const std::optional<QPointF> point = viewport.pointOf(pos);
        viewport.isVisible() && (!point || !viewport.rect().contains(point->toPoint()))) {
        viewport.frame(BlockBox::around(pos, 3));
    }
}

void revealOnArrival(MainWindow& window, FindingModel& model) {
    QObject::connect(
        &model, &RowModel::refreshed, &window.scene(), [&window, &model, last = std::optional<BlockPos>()]() mutable {
            const Controller& controller = window.controller();
            const Finding* finding = model.current();
            const bool isThere =
                finding != nullptr && finding->cause == controller.debugger().cursor() && finding->cause != Moment{};
            const bool isChosen = finding != nullptr &&
                                  controller.selection() == (finding->te != TeId::None ? Selection::of(finding->te)
                                                                                       : Selection::of(finding->pos));
            if (const std::optional<BlockPos> pos = isThere || isChosen ? std::optional(finding->pos) : std::nullopt;
                std::exchange(last, pos) != pos && pos) {
                reveal(window.scene().viewport(), controller.world(), controller.scenario().settings.blockSet(), *pos);
            }
        });
}

/// Below the list: what it leaves out, and the buttons that mute the current finding's cause and bring all back.
void addMuting(MainWindow& window, FindingModel& model, ListPanel& panel) {
    Controller& controller = window.controller();
    QAction* mute = window.addCommand({Menu::Debug, Panel::tr("&Mute this unmodelled cause"), "Z, M", "mute"}, [&] {
        Scenario scenario = controller.scenario();
        scenario.muted.push_back(model.current()->unmodelled);
        controller.edit(Panel::tr("mute a cause"), std::move(scenario));
    });
    QAction* unmute = window.addCommand({Menu::Debug, Panel::tr("&Unmute all causes"), "Z, U"}, [&] {
        Scenario scenario = controller.scenario();
        scenario.muted.clear();
        controller.edit(Panel::tr("unmute all causes"), std::move(scenario));
    });
    mute->setIconText(Panel::tr("Mute"));
    unmute->setIconText(Panel::tr("Unmute"));

    auto* strip = new QWidget;
    strip->setBackgroundRole(QPalette::AlternateBase);
    strip->setAutoFillBackground(true);
    auto* totals = new ElidedLabel;
    totals->setObjectName("findingTotals");
    totals->setFont(uiFont(12));
    totals->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(totals, 1);
    strip->setFixedHeight(RowList::rowHeight);
    for (QAction* action : {mute, unmute}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFont(uiFont(12));
        button->setFixedHeight(RowList::rowHeight);
        row->addWidget(button);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    panel.addContent(strip, 0);
    const auto refresh = [=, &model, &controller] {
        mute->setEnabled(model.current() != nullptr && model.current()->kind == FindingKind::Unmodelled);
        unmute->setEnabled(!controller.scenario().muted.empty());
        totals->setText(qText(toString(controller.debugger().findingTotals())));
        strip->setVisible(!totals->text().isEmpty() || unmute->isEnabled());
    };
    QObject::connect(&model, &RowModel::refreshed, strip, refresh);
    refresh();
}

} // namespace

ListPanel* addFindings(MainWindow& window) {
    auto* model = new FindingModel(window.controller());
    auto* panel = new ListPanel(Panel::tr("Findings"), model);
    QAction* minimise = window.addCommand(
        {Menu::Tools, Panel::tr("&Minimise to this finding"), "Ctrl+Shift+M", "shrink"}, [model, &window] {
            if (const Finding* finding = model->current()) {
                minimiseToFinding(window, *finding);
            } else {
                window.scene().notify(Panel::tr("Go to a finding first: F8 runs to the next one."));
            }
        });
    QToolButton* minimiseButton = iconButton("shrink", minimise->iconText());
    minimiseButton->setDefaultAction(minimise);
    new FindingDetail(*model, *panel, minimiseButton);
    revealOnArrival(window, *model);
    panel->addFilter(Panel::tr("Words that a finding must hold, such as: orphan, #2, 0,64,0"));
    panel->filterField()->setMaximumWidth(84);
    QToolButton* previous = iconButton("-right", Panel::tr("Previous finding"));
    QToolButton* next = iconButton("right", Panel::tr("Next finding"));
    panel->addHeaderWidget(previous);
    panel->addHeaderWidget(next);
    QDockWidget* dock = window.addPanel("findings", panel, DockPlace::LowerRight, "Ctrl+F8");

    const auto showCount = [=] {
        const auto count = static_cast<qint64>(model->reached());
        dock->setWindowTitle(count == 0 ? panel->title() : QString("%1 (%2)").arg(panel->title(), countText(count)));
    };
    QObject::connect(model, &RowModel::refreshed, dock, showCount);
    showCount();

    const auto addSearch = [&](const Command& command, QToolButton* button, Direction direction, const QString& none) {
        QAction* action = window.addCommand(command, [=, &window] {
            panel->applyFilter();
            dock->show();
            dock->raise();
            model->goToNearest(direction, [=, &window] {
                window.scene().notify(model->isFiltered() ? Panel::tr("%1 that passes the filter").arg(none) : none);
            });
        });
        button->setToolTip(action->toolTip());
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    };
    addSearch({Menu::Debug, Panel::tr("Run to the next &finding"), "F8", "warning"}, next, Direction::Forward,
              Panel::tr("The rest of the run has no finding"));
    addSearch({Menu::Debug, Panel::tr("&Previous finding"), "Shift+F8"}, previous, Direction::Backward,
              Panel::tr("There is no earlier finding"));
    addMuting(window, *model, *panel);
    return panel;
}

} // namespace tickscope::ui
