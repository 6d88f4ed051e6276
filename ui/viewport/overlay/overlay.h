#pragma once

#include "ui/theme/theme.h"
#include "ui/viewport/cell_pick.h"
#include "ui/viewport/overlay/marker_layout.h"
#include "ui/viewport/render/shown_blocks.h"

class QPainter;

namespace tickscope::ui {

/// What is painted over the blocks and belongs to cells and entities: outlines, the ghost block, markers and flags.
struct Overlay {
    const SceneContent& content;
    const MarkerLayout& layout;
    ShownBlocks& blocks;
    const Camera& camera;
    const Theme& theme;
    int groundLevel;
    std::optional<CellPick> hovered;
    BadgeId hoveredMarker;
    std::optional<GhostBlock> ghost;

    void paint(QPainter& painter) const;

private:
    void paintChunkLabels(QPainter& painter) const;
    void paintTrackerLabels(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintEntities(QPainter& painter) const;
    void paintStems(QPainter& painter) const;
    void paintMarker(QPainter& painter, const PlacedBadge& badge) const;
    void paintStrongOutline(QPainter& painter, const Aabb& box, const QColor& colour, Qt::PenStyle style) const;
};

} // namespace tickscope::ui
