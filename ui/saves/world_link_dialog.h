#pragma once

namespace tickscope::ui {

class MainWindow;
class SaveSession;

/// Opens a form for the scenario's `save` and `chunks`, which starts with what runs now. Returns at once.
void askAboutWorldLink(MainWindow& window, const SaveSession& session);

} // namespace tickscope::ui
