#pragma once

#include "core/blocks/block_set.h"
#include "core/debugger/stepping/moment.h"
#include "core/journal/journal.h"
#include "core/world/entity.h"
#include "core/world/section.h"
#include "core/world/te_standing.h"
#include "ui/theme/badge_id.h"

#include <QStringList>
#include <QVector3D>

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
    BadgeId id;
    BlockPos pos;
    TeStanding standing = TeStanding::Mapped;
    bool hasWorld = true;
    /// The current step is about it.
    bool active = false;
    /// Where its stem stands, from the cell's lowest corner.
    QVector3D foot{0.5, 1, 0.5};
    /// A word or two beside the badge, where there is room: "fuse 37".
    QString caption;
};

struct SceneEntity {
    EntityId id = EntityId::None;
    EntityData data;
    /// The middle of its underside.
    Vec3 feet;
    /// In degrees: anticlockwise from above with 0 to the south, and how far that end is raised.
    float yaw = 0;
    float pitch = 0;
    bool burning = false;

    /// Around what is drawn of it, which for an item or a loaded falling block is not the game's box.
    Aabb shape() const {
        const bool isItem = std::holds_alternative<ItemData>(data);
        const double half = isItem ? 0.2 : 0.49;
        const double height = isItem ? 0.4 : std::holds_alternative<CartData>(data) ? 0.75 : 0.98;
        return {feet - Vec3{half, 0, half}, feet + Vec3{half, height, half}};
    }

    friend bool operator==(const SceneEntity&, const SceneEntity&) = default;
};

/// How the current step moved an entity.
struct SceneMove {
    EntityId id = EntityId::None;
    Vec3 by;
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

/// Something wrong at a cell. Equal ones show as one.
struct SceneFlag {
    BlockPos pos;
    QString label;
};

/// A place that a followed block comes to.
struct ScenePathPoint {
    BlockPos pos;
    Moment reached;

    friend bool operator==(const ScenePathPoint&, const ScenePathPoint&) = default;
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
    /// By number. Each has a marker too.
    std::vector<SceneEntity> entities;
    std::vector<SceneMove> moves;
    /// The explosion that the cursor is in.
    std::optional<Blast> blast;
    std::vector<SceneFlag> flags;
    /// The cells in which the client and the server have different blocks.
    std::vector<BlockPos> differences;
    /// Pistons, lamps and doors that would change at their next update.
    std::vector<BlockPos> waiting;
    /// Of the block that is followed. It has passed the points up to `now`.
    std::vector<ScenePathPoint> path;
    Moment now;
    /// The cells, and the places of the TEs and entities, that enabled breakpoints watch.
    std::vector<BlockBox> breakpoints;
    /// The cell that the current step is about.
    std::optional<BlockPos> activeCell;
    /// That is only where its entity happens to be, so the entity gets the outline.
    bool activeCellIsIncidental = false;
    std::optional<BlockBox> selectedCells;
    BadgeId selected;
    /// Set where the blocks are not just the version's.
    std::optional<BlockSet> blocks;
    /// The part of a save that shows. The sections around it only have a say in the light.
    std::optional<BlockBox> area;
    /// The save that the blocks came from, for its light. May be null.
    std::shared_ptr<const Terrain> terrain;

    BlockSet blockSet() const { return blocks.value_or(version); }
    /// Null if the scene does not hold it.
    const SceneEntity* findEntity(EntityId id) const {
        const auto found = std::ranges::lower_bound(entities, id, {}, &SceneEntity::id);
        return found != entities.end() && found->id == id ? &*found : nullptr;
    }
};

} // namespace tickscope::ui
