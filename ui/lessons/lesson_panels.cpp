#include "ui/lessons/lesson_panels.h"

#include "ui/panels/list_panel.h"
#include "ui/panels/rule_panel.h"
#include "ui/sync/sync_feature.h"

namespace tickscope::ui {
namespace {

Panel* makeFullPanel(LessonPanel which, Controller& controller) {
    switch (which) {
    case LessonPanel::Steps:
        return makeStepsPanel(controller);
    case LessonPanel::Rule:
        return new RulePanel(controller);
    case LessonPanel::Inspector:
        return makeInspectorPanel(controller);
    case LessonPanel::Sequence:
        return makeSequencePanel(controller);
    case LessonPanel::Manager:
        return makeManagerPanel(controller);
    case LessonPanel::Loaded:
        return makeLoadedPanel(controller);
    case LessonPanel::Postponed:
        return makePostponedPanel(controller);
    case LessonPanel::ChunkMap:
        return makeChunkMapPanel(controller);
    case LessonPanel::SyncDeltas:
        return makeSyncDeltaPanel(controller);
    case LessonPanel::Entities:
        return makeEntitiesPanel(controller);
    case LessonPanel::ScheduledTicks:
        return makeScheduledTicksPanel(controller);
    case LessonPanel::UndoList:
        return makeUndoPanel(controller);
    case LessonPanel::Copies:
        return makeCopiesPanel(controller);
    case LessonPanel::Packets:
        break;
    }
    return makePacketsPanel(controller);
}

} // namespace

Panel* makeLessonPanel(LessonPanel which, Controller& controller) {
    Panel* panel = makeFullPanel(which, controller);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    refuseFocus(*panel);
    panel->hideHeaderFields();
    return panel;
}

void refuseFocus(QWidget& widget) {
    for (QWidget* part : widget.findChildren<QWidget*>()) {
        part->setFocusPolicy(Qt::NoFocus);
    }
}

QString pausedSentence() {
    return Panel::tr("The run is paused here until you have made your prediction.");
}

} // namespace tickscope::ui
