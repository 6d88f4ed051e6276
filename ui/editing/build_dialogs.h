#pragma once

#include "core/scenario/scenario.h"

#include <functional>

namespace tickscope::ui {

class FormDialog;
class MainWindow;

/// Rows for a block and its TE. Returns what reads them back, as an entry without a box.
std::function<BlockEntry()> addContentRows(FormDialog& dialog, const BlockEntry& entry, const BlockSet& blocks);

// Each opens a form and returns at once. Accepting it makes one edit.

/// The block and the TE of one cell of the start state.
void askToEditCell(MainWindow& window, BlockPos pos);
void askToFill(MainWindow& window, const BlockEntry& proposal);
/// The title, description, credit, length, greatest depth of calls, luck, light and drops.
void askForDetails(MainWindow& window);

} // namespace tickscope::ui
