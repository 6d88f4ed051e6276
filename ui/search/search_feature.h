#pragma once

namespace tickscope {
struct Finding;
}

namespace tickscope::ui {

class MainWindow;

/// The search panel and its commands.
void addSearch(MainWindow& window);

/// Shrinks the window's scenario to what that finding needs, as one edit that can be undone.
void minimiseToFinding(MainWindow& window, const Finding& finding);

} // namespace tickscope::ui
