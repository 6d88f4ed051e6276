#include "ui/lessons/captured_panels.h"

#include "core/debugger/explain/explanation.h"
#include "ui/display_text.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/panels/list_panel.h"

#include <QComboBox>
#include <QTableWidget>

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

/// A row for each of the table's, with each column's heading before its value.
CapturedList capturedTable(const Panel& panel) {
    const QTableWidget& table = *panel.findChild<QTableWidget*>();
    CapturedList list{.title = panel.title(),
                      .caption = panel.findChild<QComboBox*>()->currentText() + "  " + panel.caption()};
    for (int row = 0; row < std::min(table.rowCount(), rowsCaptured); ++row) {
        QStringList values;
        for (int column = 1; column < table.columnCount(); ++column) {
            values << table.horizontalHeaderItem(column)->text() + ": " + table.item(row, column)->text();
        }
        list.rows.push_back({.title = table.item(row, 0)->text(),
                             .tag = values.join(" · "),
                             .alarming = values.join(' ').contains(u'≠')});
    }
    return list;
}

CapturedList capturedPanel(LessonPanel which, Controller& controller) {
    if (which == LessonPanel::Steps || which == LessonPanel::Rule) {
        return (which == LessonPanel::Steps ? capturedStack : capturedRule)(controller.debugger());
    }
    const std::unique_ptr<Panel> panel(
        makeLessonPanel(which == LessonPanel::Sequence ? LessonPanel::Packets : which, controller));
    return which == LessonPanel::Copies
               ? capturedTable(*panel)
               : capturedList(panel->title(), panel->findChild<RowList*>()->rows(), rowsCaptured);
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
