#pragma once

namespace tickscope::ui {

class BuildMode;
class MainWindow;
struct WorldLists;

/// The commands that add, edit and delete the start state's entities and scheduled ticks, with buttons on their lists.
void addStartStateLists(MainWindow& window, BuildMode& building, const WorldLists& lists);

} // namespace tickscope::ui
