#pragma once

#include <QList>

class QAction;

namespace tickscope::ui {

class ListPanel;
class MainWindow;

/// Findings, breakpoints, the history panel and the timeline. Returns the commands on a selected TE or entity, which a
/// right click in those lists offers too.
QList<QAction*> addTimeTravel(MainWindow& window, QList<ListPanel*> lists);

// Its parts. Those that return a command do so for the context menus and the timeline's buttons.

/// Continue and reverse-continue. Returns the command that lengthens the run.
QAction* addContinuing(MainWindow& window);
/// Returns the command that toggles a breakpoint on the selection.
QAction* addBreakpoints(MainWindow& window);
ListPanel* addFindings(MainWindow& window);
/// Returns "Why is this here?".
QAction* addHistory(MainWindow& window);
QAction* addLife(MainWindow& window);
/// Returns the command that bookmarks the cursor.
QAction* addBookmarks(MainWindow& window);
void addTimeline(MainWindow& window, QAction* bookmark, QAction* runOn);

} // namespace tickscope::ui
