#pragma once

#include "core/scenario/scenario.h"

namespace tickscope {

// Each edit gives the scenario with another start state, in which the TEs of all other cells keep their order in the
// loaded list. One that would pass a limit, or needs what the version lacks, throws InputError.

/// What the start state shows at this cell, as an entry of that one cell. Empty if no entry reaches it.
std::optional<BlockEntry> entryAt(const Scenario& scenario, BlockPos pos);

/// Nothing is left in the box: no block, and no TE.
Scenario withBoxCleared(Scenario scenario, const BlockBox& box);

/// Clears the entry's box and adds the entry, so its TEs come last in the loaded list.
Scenario withBoxFilled(Scenario scenario, const BlockEntry& entry);

/// Changes what entryAt gives, so the cell's TE keeps its rank in the loaded list. Fills a cell that has no entry.
Scenario withCellReplaced(Scenario scenario, BlockPos pos, Cell cell, TeSetup te);

/// It joins the world last.
Scenario withEntityAdded(Scenario scenario, const SavedEntity& entity);
/// `index` must be one of Scenario::entities.
Scenario withEntityReplaced(Scenario scenario, std::size_t index, const SavedEntity& entity);
Scenario withEntityRemoved(Scenario scenario, std::size_t index);

/// A piece of a start state, moved so that the smallest box around it starts at 0,0,0.
struct BlockClipboard {
    std::vector<BlockEntry> blocks;

    friend bool operator==(const BlockClipboard&, const BlockClipboard&) = default;
};

BlockClipboard copyBox(const Scenario& scenario, const BlockBox& box);

/// The cells that a paste with its lowest corner at `corner` replaces. Empty for an empty clipboard.
std::optional<BlockBox> pastedBox(const BlockClipboard& clipboard, BlockPos corner);

Scenario withPasted(Scenario scenario, const BlockClipboard& clipboard, BlockPos corner);

/// The text is a scenario file, so the blocks of any scenario can be pasted too.
std::string clipboardText(const BlockClipboard& clipboard, const GameSettings& settings);
/// Throws InputError.
BlockClipboard parseClipboard(std::string_view text);

} // namespace tickscope
