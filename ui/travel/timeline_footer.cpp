#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/theme/theme.h"
#include "ui/travel/time_travel.h"
#include "ui/travel/timeline_bar.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolBar>

namespace tickscope::ui {
namespace {

constexpr double zoomPerPress = 4;

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = iconButton({}, action->iconText());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QSpinBox* makeTicksField(MainWindow& window) {
    Controller& controller = window.controller();
    auto* field = new QSpinBox;
    field->setAccessibleName(QSpinBox::tr("Ticks to run"));
    field->setToolTip(QSpinBox::tr("How many ticks run after tick 0"));
    field->setRange(0, maxTicks);
    field->setLocale(QLocale::English);
    field->setGroupSeparatorShown(true);
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setAlignment(Qt::AlignRight);
    field->setKeyboardTracking(false);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setFont(uiFont(12));
    field->setFixedSize(92, 23);

    const auto showTicks = [field, &controller] {
        const QSignalBlocker blocker(field);
        field->setValue(controller.scenario().ticks);
    };
    QObject::connect(field, &QSpinBox::valueChanged, field, [&controller, showTicks](int ticks) {
        Scenario scenario = controller.scenario();
        scenario.ticks = ticks;
        controller.edit(QSpinBox::tr("change the number of ticks"), std::move(scenario));
        showTicks();
    });
    // The stepping keys would be typed into it.
    QObject::connect(field, &QSpinBox::editingFinished, field, [field, &window] {
        if (field->hasFocus()) {
            window.scene().setFocus();
        }
    });
    controller.watch(field, Changed::Scenario, showTicks);
    return field;
}

} // namespace

void addTimeline(MainWindow& window, QAction* bookmark, QAction* runOn) {
    auto* timeline = new TimelineBar(window.controller());
    QSpinBox* ticks = makeTicksField(window);
    auto* footer = new QToolBar(QToolBar::tr("Timeline"));
    footer->setObjectName("timeline");
    footer->setMovable(false);
    window.addToolBar(Qt::BottomToolBarArea, footer);

    QAction* zoomIn =
        window.addCommand({Menu::Debug, QToolBar::tr("Zoom the timeline &in"), "Ctrl+=; Ctrl++", "zoom-in"},
                          [timeline] { timeline->zoom(zoomPerPress); });
    QAction* zoomOut = window.addCommand({Menu::Debug, QToolBar::tr("Zoom the timeline &out"), "Ctrl+-", "zoom-out"},
                                         [timeline] { timeline->zoom(1 / zoomPerPress); });
    const auto enableZooms = [=] {
        zoomIn->setEnabled(timeline->scale().span() > 1);
        zoomOut->setEnabled(timeline->scale().isZoomed());
    };
    QObject::connect(timeline, &TimelineBar::zoomed, timeline, enableZooms);
    enableZooms();
    window.addCommand({Menu::Debug, QToolBar::tr("Set the number of &ticks"), "Ctrl+T"}, [ticks] {
        ticks->setFocus();
        ticks->selectAll();
    });

    QAction* lanes = window.addToggle({Menu::Debug, QToolBar::tr("Lanes of activity"), "Z, V", "lanes"},
                                      "timeline/lanes", false, [timeline](bool on) { timeline->setLanesVisible(on); });

    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(buttonFor(bookmark));
    row->addWidget(timeline, 1);
    row->addWidget(buttonFor(lanes));
    row->addWidget(buttonFor(zoomOut));
    row->addWidget(buttonFor(zoomIn));
    row->addSpacing(10);
    row->addWidget(mutedLabel(QToolBar::tr("Last tick")));
    row->addSpacing(4);
    row->addWidget(ticks);
    row->addWidget(buttonFor(runOn));
    footer->addWidget(content);
    footer->layout()->setContentsMargins({});
}

} // namespace tickscope::ui
