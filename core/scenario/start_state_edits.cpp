#include "core/scenario/start_state_edits.h"

#include "core/blocks/block_traits.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_limits.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/terrain.h"

namespace tickscope {
namespace {

bool isEmpty(const BlockBox& box) {
    return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z;
}

BlockBox moved(const BlockBox& box, BlockPos offset) {
    return {box.min + offset, box.max + offset};
}

/// Collects the boxes that are left of `box` around `hole`, which lies inside it. Kept in order, they give their cells
/// in the order in which the whole box did; that takes more of them.
void cutAround(BlockBox box, const BlockBox& hole, bool keepOrder, std::vector<BlockBox>& pieces,
               std::size_t level = 0) {
    constexpr std::array axes{&BlockPos::x, &BlockPos::y, &BlockPos::z};
    if (level == axes.size()) {
        return;
    }
    int BlockPos::* const axis = axes[level];
    const auto slice = [axis](BlockBox whole, int first, int last) {
        whole.min.*axis = first;
        whole.max.*axis = last;
        return whole;
    };
    const int first = hole.min.*axis;
    const int last = hole.max.*axis;

    if (box.min.*axis < first) {
        pieces.push_back(slice(box, box.min.*axis, first - 1));
    }
    std::vector<BlockBox> beside;
    cutAround(slice(box, first, last), hole, keepOrder, beside, level + 1);
    if (keepOrder && beside.size() > 1) {
        for (int layer = first; layer <= last; ++layer) {
            std::ranges::transform(beside, std::back_inserter(pieces),
                                   [&](const BlockBox& piece) { return slice(piece, layer, layer); });
        }
    } else {
        pieces.insert(pieces.end(), beside.begin(), beside.end());
    }
    if (box.max.*axis > last) {
        pieces.push_back(slice(box, last + 1, box.max.*axis));
    }
}

void appendRemains(std::vector<BlockEntry>& entries, BlockEntry entry, const BlockBox& box, const BlockSet& blocks) {
    const BlockBox hole = overlapOf(entry.box, box);
    if (isEmpty(hole)) {
        entries.push_back(std::move(entry));
        return;
    }
    std::vector<BlockBox> pieces;
    cutAround(entry.box, hole, makesTes(entry, blocks), pieces);
    for (const BlockBox& piece : pieces) {
        entries.push_back({piece, entry.cell, entry.te});
    }
}

/// Adds entries whose cells have been cleared.
Scenario withEntries(Scenario scenario, const std::vector<BlockEntry>& entries) {
    const BlockSet blocks = scenario.settings.blockSet();
    for (const BlockEntry& entry : entries) {
        checkEntry(entry, blocks);
        scenario.blocks.push_back(entry);
    }
    EntryBudget budget(scenario.terrain.get());
    for (const BlockEntry& entry : scenario.blocks) {
        budget.spendOn(entry, blocks);
    }
    return scenario;
}

std::optional<std::size_t> lastEntryAt(const Scenario& scenario, BlockPos pos) {
    for (std::size_t index = scenario.blocks.size(); index-- > 0;) {
        if (scenario.blocks[index].box.contains(pos)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<BlockBox> boundsOf(const std::vector<BlockEntry>& entries) {
    std::optional<BlockBox> bounds;
    for (const BlockEntry& entry : entries) {
        const BlockBox soFar = bounds.value_or(entry.box);
        bounds = {BlockBox::spanning(soFar.min, entry.box.min).min, BlockBox::spanning(soFar.max, entry.box.max).max};
    }
    return bounds;
}

std::vector<BlockEntry> moved(std::vector<BlockEntry> entries, BlockPos offset) {
    for (BlockEntry& entry : entries) {
        entry.box = moved(entry.box, offset);
    }
    return entries;
}

BlockClipboard clipboardOf(std::vector<BlockEntry> entries) {
    const BlockPos corner = boundsOf(entries).value_or(BlockBox{}).min;
    return {moved(std::move(entries), corner * -1)};
}

} // namespace

std::optional<BlockEntry> entryAt(const Scenario& scenario, BlockPos pos) {
    const std::optional<std::size_t> index = lastEntryAt(scenario, pos);
    if (!index) {
        return scenario.terrain ? terrainEntryAt(*scenario.terrain, pos) : std::nullopt;
    }
    return BlockEntry{{pos, pos}, scenario.blocks[*index].cell, scenario.blocks[*index].te};
}

Scenario withBoxCleared(Scenario scenario, const BlockBox& box) {
    std::vector<BlockEntry> entries;
    for (BlockEntry& entry : scenario.blocks) {
        appendRemains(entries, std::move(entry), box, scenario.settings.blockSet());
    }
    scenario.blocks = std::move(entries);
    std::erase_if(scenario.memory.tes, [&](const RememberedTe& te) { return box.contains(te.pos); });
    if (scenario.terrain) {
        scenario.terrain = std::make_shared<const Terrain>(withoutBox(*scenario.terrain, box));
    }
    return scenario;
}

Scenario withBoxFilled(Scenario scenario, const BlockEntry& entry) {
    scenario = withBoxCleared(std::move(scenario), entry.box);
    const bool isVoid = entry.cell == Cell{} && !makesTes(entry, scenario.settings.blockSet());
    return isVoid ? scenario : withEntries(std::move(scenario), {entry});
}

Scenario withCellReplaced(Scenario scenario, BlockPos pos, Cell cell, TeSetup te) {
    const BlockEntry replacement{{pos, pos}, cell, std::move(te)};
    const std::optional<std::size_t> index = lastEntryAt(scenario, pos);
    if (!index) {
        return withBoxFilled(std::move(scenario), replacement);
    }
    checkEntry(replacement, scenario.settings.blockSet());
    std::vector<BlockEntry> pieces;
    appendRemains(pieces, scenario.blocks[*index], replacement.box, scenario.settings.blockSet());
    pieces.insert(std::ranges::find_if(pieces, [&](const BlockEntry& piece) { return piece.box.min > pos; }),
                  replacement);
    const auto next = scenario.blocks.erase(scenario.blocks.begin() + static_cast<std::ptrdiff_t>(*index));
    scenario.blocks.insert(next, pieces.begin(), pieces.end());
    return scenario;
}

Scenario withEntityAdded(Scenario scenario, const SavedEntity& entity) {
    checkEntity(entity);
    checkEntityCount(std::ssize(scenario.entities) + 1);
    scenario.entities.push_back(entity);
    return scenario;
}

Scenario withEntityReplaced(Scenario scenario, std::size_t index, const SavedEntity& entity) {
    checkEntity(entity);
    scenario.entities.at(index) = entity;
    return scenario;
}

Scenario withEntityRemoved(Scenario scenario, std::size_t index) {
    scenario.entities.erase(scenario.entities.begin() + static_cast<std::ptrdiff_t>(index));
    return scenario;
}

BlockClipboard copyBox(const Scenario& scenario, const BlockBox& box) {
    std::vector<BlockEntry> entries =
        scenario.terrain ? entriesOf(croppedTo(*scenario.terrain, box)) : std::vector<BlockEntry>{};
    for (const BlockEntry& entry : scenario.blocks) {
        if (const BlockBox part = overlapOf(entry.box, box); !isEmpty(part)) {
            entries.push_back({part, entry.cell, entry.te});
        }
    }
    return clipboardOf(std::move(entries));
}

std::optional<BlockBox> pastedBox(const BlockClipboard& clipboard, BlockPos corner) {
    const std::optional<BlockBox> bounds = boundsOf(clipboard.blocks);
    return bounds ? std::optional{moved(*bounds, corner)} : std::nullopt;
}

Scenario withPasted(Scenario scenario, const BlockClipboard& clipboard, BlockPos corner) {
    const std::optional<BlockBox> box = pastedBox(clipboard, corner);
    return box ? withEntries(withBoxCleared(std::move(scenario), *box), moved(clipboard.blocks, corner)) : scenario;
}

std::string clipboardText(const BlockClipboard& clipboard, const GameSettings& settings) {
    Scenario scenario;
    scenario.settings.version = settings.version;
    scenario.settings.customBlocks = settings.customBlocks;
    scenario.blocks = clipboard.blocks;
    return scenarioText(scenario);
}

BlockClipboard parseClipboard(std::string_view text) {
    return clipboardOf(parseScenario(text).blocks);
}

} // namespace tickscope
