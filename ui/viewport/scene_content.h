#pragma once

#include "core/blocks/block_set.h"
#include "core/journal/subject_id.h"
#include "core/world/section.h"
#include "core/world/te_standing.h"

#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace tickscope {
struct Terrain;
}

namespace tickscope::ui {

struct SceneSection {
    /// The lowest corner, in blocks.
    BlockPos origin;
    /// Never changes while it is held, so an equal pointer means equal cells.
    std::shared_ptr<const Section> cells;
};

struct SceneMarker {
    TeId id = TeId::None;
    BlockPos pos;
    TeStanding standing = TeStanding::Mapped;
    bool hasWorld = true;
    /// The current step is about this TE.
    bool active = false;
};

/// A piston TE, drawn in place of the moving block (id 36) at `pos`.
struct SceneMovingBlock {
    BlockPos pos;
    Cell carried;
    Facing facing = Facing::Up;
    /// From 0 at the start of the move to 1 at its end.
    float progress = 0;
    bool extending = true;
    /// The piston's own head or body, not a block that it moves.
    bool source = false;

    friend bool operator==(const SceneMovingBlock&, const SceneMovingBlock&) = default;
};

/// Something wrong at a cell.
struct SceneFlag {
    BlockPos pos;
    QString label;
};

/// Everything that the 3D view shows of one moment.
struct SceneContent {
    GameVersion version = GameVersion::Beta173;
    std::vector<SceneSection> sections;
    std::vector<ChunkPos> unloadedChunks;
    /// With the names of the players who track each.
    std::map<ChunkPos, QStringList> trackedChunks;
    std::vector<SceneMarker> markers;
    std::vector<SceneMovingBlock> movingBlocks;
    std::vector<SceneFlag> flags;
    /// The cells, and the places of the TEs, that enabled breakpoints watch.
    std::vector<BlockBox> breakpoints;
    /// The cell that the current step is about.
    std::optional<BlockPos> activeCell;
    std::optional<BlockBox> selectedCells;
    TeId selectedTe = TeId::None;
    /// Set where the blocks are not just the version's.
    std::optional<BlockSet> blocks;
    /// The save that the blocks came from, for its light. May be null.
    std::shared_ptr<const Terrain> terrain;

    BlockSet blockSet() const { return blocks.value_or(version); }
};

} // namespace tickscope::ui
