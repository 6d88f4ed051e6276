#include "ui/workbench.h"

#include "ui/compare/open_run.h"
#include "ui/editing/build_mode.h"
#include "ui/editing/editing.h"
#include "ui/features/features.h"
#include "ui/lessons/lessons.h"
#include "ui/report/dialog/report_dialog.h"
#include "ui/saves/saves.h"
#include "ui/search/search_feature.h"
#include "ui/sync/sync_feature.h"
#include "ui/travel/time_travel.h"

#include <QMenu>

namespace tickscope::ui {

// The order is that of the entries in the menus.
Workbench::Workbench(Controller& controller, QSettings* settings, QSize size) : MainWindow(controller, settings) {
    addFileOpening(*this);
    m_scenarioFile = &addSaving(*this, [this] { m_building->start(); });
    addReporting(*this, [this] { return comparedRunOf(*this); });
    addScreenshots(*this);
    addUndo(*this);
    addStepping(*this);
    addPlayback(*this);
    addGameChoice(*this);
    addViewCommands(*this);
    addTerrainView(*this);
    const StandardPanels panels = addStandardPanels(*this);
    const WorldLists lists = addWorldLists(*this);
    const QList<QAction*> selectionCommands =
        addTimeTravel(*this, panels.lists + QList{&lists.entities, &lists.scheduledTicks});
    addComparing(*this);
    m_building = &addEditing(*this, lists, panels.steps, selectionCommands);
    addSync(*this, panels);
    addSaves(*this);
    addChosenArea(*this);
    addSearch(*this);
    m_lessons = new Lessons(*this);
    addHelp(*this);

    menu(Menu::Panels).addSeparator();
    addCommand({Menu::Panels, tr("&Reset layout"), "Ctrl+0"}, [this] { resetLayout(); });
    menu(Menu::File).addSeparator();
    addCommand({.menu = Menu::File, .text = tr("&Quit"), .keys = "Ctrl+Q", .worksOnPages = true}, [this] { close(); });
    arrange(size);
}

bool Workbench::startRecovery(const QString& folder) {
    return addRecovery(*this, folder, {m_scenarioFile, m_lessons});
}

} // namespace tickscope::ui
