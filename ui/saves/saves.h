#pragma once

namespace tickscope::ui {

class MainWindow;

/// Opening worlds, their map and lists, cutting out and exporting; see docs/saves.md.
void addSaves(MainWindow& window);

} // namespace tickscope::ui
