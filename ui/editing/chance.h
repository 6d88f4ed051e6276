#pragma once

namespace tickscope::ui {

class Acting;
class MainWindow;

/// At a draw, offers its other outcomes, each of which forks a branch.
void addChance(MainWindow& window, Acting& acting);

} // namespace tickscope::ui
