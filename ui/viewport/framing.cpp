#include "ui/viewport/framing.h"

#include "ui/viewport/blocks/block_models.h"
#include "ui/viewport/chosen_area.h"

#include <algorithm>
#include <vector>

namespace tickscope::ui {
namespace {

template <typename Visit>
void forEachBlock(const SceneSection& section, const Visit& visit) {
    for (int i = 0; section.cells && i < 4096; ++i) {
        if (const Cell cell = section.cells->cells[static_cast<std::size_t>(i)]; !cell.isAir()) {
            visit(section.origin + BlockPos{i & 15, i >> 8, i >> 4 & 15}, cell);
        }
    }
}

int distanceBetween(BlockPos a, BlockPos b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

std::vector<BlockPos> machinery(const SceneContent& content) {
    std::vector<BlockPos> cells;
    std::ranges::transform(content.markers, std::back_inserter(cells), &SceneMarker::pos);
    std::ranges::transform(content.flags, std::back_inserter(cells), &SceneFlag::pos);
    const BlockModels models(content.blockSet());
    for (const SceneSection& section : content.sections) {
        if (!isInArea(content.area, section.origin)) {
            continue;
        }
        forEachBlock(section, [&](BlockPos pos, Cell cell) {
            if (models.isMachinery(cell.id())) {
                cells.push_back(pos);
            }
        });
    }
    return cells;
}

/// The cells that are not much further from the middle one than most are.
BlockBox mainGroup(std::vector<BlockPos> cells) {
    const auto middle = cells.begin() + (std::ssize(cells) - 1) / 2;
    const auto median = [&](const auto& key) {
        std::ranges::nth_element(cells, middle, {}, key);
        return std::invoke(key, *middle);
    };
    const BlockPos medians{median(&BlockPos::x), median(&BlockPos::y), median(&BlockPos::z)};
    const BlockPos centre = std::ranges::min(cells, {}, [&](BlockPos pos) { return distanceBetween(pos, medians); });
    const auto fromCentre = [&](BlockPos pos) { return distanceBetween(pos, centre); };
    const int reach = std::clamp(3 * median(fromCentre), 40, 150);
    BlockBox box{centre, centre};
    for (const BlockPos pos : cells) {
        if (fromCentre(pos) <= reach) {
            box = grownTo(box, pos);
        }
    }
    return box;
}

/// Adds the blocks that stand around the machinery, such as a piston's load, unless they are a whole landscape.
BlockBox withSurroundings(const BlockBox& box, const SceneContent& content) {
    constexpr int pushLimit = 13;
    constexpr int landscape = 150;
    const BlockBox around{box.min - BlockPos{pushLimit, 0, pushLimit},
                          box.max + BlockPos{pushLimit, pushLimit, pushLimit}};
    const BlockBox corners{around.min - BlockPos{15, 15, 15}, around.max};
    BlockBox grown = box;
    int added = 0;
    for (const SceneSection& section : content.sections) {
        if (corners.contains(section.origin)) {
            forEachBlock(section, [&](BlockPos pos, Cell) {
                if (around.contains(pos) && !box.contains(pos)) {
                    grown = grownTo(grown, pos);
                    ++added;
                }
            });
        }
    }
    return added < landscape ? grown : box;
}

} // namespace

BlockBox grownTo(const std::optional<BlockBox>& box, BlockPos pos) {
    return box ? BlockBox{BlockBox::spanning(box->min, pos).min, BlockBox::spanning(box->max, pos).max}
               : BlockBox{pos, pos};
}

std::optional<BlockBox> boxOfInterest(const SceneContent& content) {
    std::vector<BlockPos> cells = machinery(content);
    if (!cells.empty()) {
        return withSurroundings(mainGroup(std::move(cells)), content);
    }
    for (const SceneSection& section : content.sections) {
        std::optional<BlockBox> filled;
        forEachBlock(section, [&](BlockPos pos, Cell) { filled = grownTo(filled, pos); });
        if (filled && isInArea(content.area, section.origin)) {
            cells.insert(cells.end(), {filled->min, filled->max});
        }
    }
    return cells.empty() ? std::nullopt : std::optional(mainGroup(std::move(cells)));
}

std::optional<BlockBox> boxOfSelection(const SceneContent& content) {
    const auto marker = std::ranges::find(content.markers, content.selected, &SceneMarker::id);
    if (marker != content.markers.end()) {
        return BlockBox{marker->pos, marker->pos};
    }
    if (!content.selectedCells && content.activeCell) {
        return BlockBox{*content.activeCell, *content.activeCell};
    }
    return content.selectedCells;
}

} // namespace tickscope::ui
