#pragma once

namespace tickscope::ui {

class MainWindow;

/// Opens a form that says what one id of a mod's blocks is taken for, the selected cell's at first. Returns at once.
void askAboutModBlock(MainWindow& window);

} // namespace tickscope::ui
