#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/scene_content.h"

#include <QRectF>

#include <vector>

namespace tickscope::ui {

struct PlacedBadge {
    SceneMarker marker;
    QRectF rect;
    /// Where the foot of its stem shows.
    QPointF anchor;
    /// Empty where its caption has no room.
    QRectF captionRect;
};

/// Stands for markers that have no room of their own.
struct PlacedCount {
    int count = 0;
    int entities = 0;
    /// How many of them are TEs that are not mapped.
    int unusual = 0;
    /// Around their cells.
    BlockBox box;
    QString text;
    QRectF rect;
    /// Where they show, on average.
    QPointF anchor;
};

struct PlacedFlag {
    BlockPos pos;
    /// Empty where there is room for the sign alone.
    QString text;
    QRectF rect;
    QPointF anchor;
};

/// Where the markers and flags in view go, without covering each other. Every marker in view is either a badge or
/// part of one count, and the active and the selected one are always badges.
struct MarkerLayout {
    static MarkerLayout of(const SceneContent& content, const Camera& camera);

    const PlacedBadge* badgeAt(QPointF point) const;
    const PlacedCount* countAt(QPointF point) const;

    std::vector<PlacedBadge> badges;
    std::vector<PlacedCount> counts;
    std::vector<PlacedFlag> flags;
};

} // namespace tickscope::ui
