#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QMenu>

namespace tickscope::ui {

void addViewCommands(MainWindow& window) {
    const auto tr = [](const char* text) { return MainWindow::tr(text); };
    Viewport& viewport = window.scene().viewport();
    Controller& controller = window.controller();

    window.addCommand({Menu::View, tr("&Frame the selection"), "F", "frame"}, [&] { viewport.frameSelection(); });
    window.addCommand({Menu::View, tr("Frame &all"), "Shift+F"}, [&] { viewport.frameAll(); });
    window.addCommand({Menu::View, tr("&Reset the camera"), "0"}, [&] { viewport.resetCamera(); });
    window.addCommand({Menu::View, tr("Select &nothing"), "Ctrl+Shift+A"}, [&] { controller.select({}); });
    window.menu(Menu::View).addSeparator();

    window.addToggle({Menu::View, tr("Marker &legend"), "L"}, "view/legend", true,
                     [&](bool on) { viewport.setLegendVisible(on); });
    window.addToggle({Menu::View, tr("&Chunk borders"), "G"}, "view/chunkBorders", true,
                     [&](bool on) { viewport.setChunkBordersVisible(on); });
    window.addToggle({Menu::View, tr("Scenario &description"), "Ctrl+I"}, "view/description", true,
                     [&](bool on) { window.scene().setDescriptionVisible(on); });
    window.addToggle({Menu::View, tr("Fold &updates that did nothing"), "Ctrl+U"}, "view/foldIdleUpdates", true,
                     [&](bool on) { controller.setFoldsIdleUpdates(on); });
    window.menu(Menu::View).addSeparator();

    window.addToggle({.menu = Menu::View, .text = tr("Dark &theme"), .keys = "Ctrl+D", .worksOnPages = true},
                     "view/dark", Theme::of(QApplication::palette()).isDark,
                     [](bool dark) { applyFlatTheme(dark ? Theme::dark() : Theme::light()); });
}

} // namespace tickscope::ui
