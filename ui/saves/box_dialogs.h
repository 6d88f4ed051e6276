#pragma once

#include "core/blocks/position.h"

#include <optional>

// Each dialog returns at once, and starts with `box`.
namespace tickscope::ui {

class MainWindow;
class SaveSession;

/// Writes the moment at the cursor as a scenario, a schematic or a new save.
void openExportDialog(MainWindow& window, const SaveSession& session, const std::optional<BlockBox>& box);

/// Opens a box as a scenario of its own: as it is at the cursor if it is simulated, else as the save has it.
void openCutDialog(MainWindow& window, const SaveSession& session, const std::optional<BlockBox>& box);

} // namespace tickscope::ui
