#include "ui/features/features.h"

#include "ui/editing/editing.h"
#include "ui/lessons/lessons.h"
#include "ui/main_window.h"
#include "ui/saves/saves.h"
#include "ui/search/search_feature.h"
#include "ui/sync/sync_feature.h"
#include "ui/travel/time_travel.h"

#include <QMenu>

namespace tickscope::ui {

void addFeatures(MainWindow& window) {
    addFileOpening(window);
    addSaving(window);
    addScreenshots(window);
    addUndo(window);
    addStepping(window);
    addPlayback(window);
    addGameChoice(window);
    addViewCommands(window);
    addTerrainView(window);
    addStandardPanels(window);
    const WorldLists lists = addWorldLists(window);
    addTimeTravel(window);
    addComparing(window);
    addEditing(window, lists);
    addSync(window);
    addSaves(window);
    addChosenArea(window);
    addSearch(window);
    addLessons(window);
    addHelp(window);

    // These close their menus.
    window.menu(Menu::Panels).addSeparator();
    window.addCommand({Menu::Panels, MainWindow::tr("&Reset layout"), "Ctrl+0"}, [&window] { window.resetLayout(); });
    window.menu(Menu::File).addSeparator();
    window.addCommand({.menu = Menu::File,
                       .text = MainWindow::tr("&Quit"),
                       .keys = "Ctrl+Q",
                       .worksWhileBusy = true,
                       .worksOnPages = true},
                      [&window] { window.close(); });
}

} // namespace tickscope::ui
