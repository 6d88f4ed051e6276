#include "ui/lessons/captured_panels.h"

#include "core/debugger/explain/explanation.h"
#include "ui/display_text.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/panels/list_panel.h"

namespace tickscope::ui {
namespace {

constexpr int rowsCaptured = 10;

CapturedList capturedRule(const Debugger& debugger) {
    const RuleText rule = ruleAt(debugger);
    CapturedList list{.title = QObject::tr("Rule"), .caption = qText(rule.title)};
    for (const RuleText::Line& line : rule.lines) {
        list.rows.push_back({.mark = list.rows.size() == rule.current ? Row::Mark::Current : Row::Mark::Blank,
                             .title = QString(line.indent, QChar(u'\u2003')) + qText(line.text)});
    }
    return list;
}

CapturedList capturedPanel(LessonPanel which, Controller& controller) {
    if (which == LessonPanel::Steps || which == LessonPanel::Rule) {
        return (which == LessonPanel::Steps ? capturedStack : capturedRule)(controller.debugger());
    }
    if (which == LessonPanel::Copies) {
        return capturedSyncLists(controller, rowsCaptured).front();
    }
    const std::unique_ptr<Panel> panel(
        makeLessonPanel(which == LessonPanel::Sequence ? LessonPanel::Packets : which, controller));
    return capturedList(panel->title(), panel->findChild<RowList*>()->rows(), rowsCaptured);
}

} // namespace

std::vector<std::pair<LessonPanel, CapturedList>> capturedPanels(const LessonStop& stop, const Debugger& debugger,
                                                                 const Selection& selection) {
    Controller controller(debugger.twin());
    controller.select(selection);
    std::vector<std::pair<LessonPanel, CapturedList>> lists;
    for (const LessonPanel which : stop.panels) {
        if (which != LessonPanel::Sequence || std::ranges::count(stop.panels, LessonPanel::Packets) == 0) {
            lists.emplace_back(which, capturedPanel(which, controller));
        }
    }
    return lists;
}

} // namespace tickscope::ui
