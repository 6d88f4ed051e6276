#pragma once

#include "core/journal/subject_id.h"
#include "core/world/te_standing.h"
#include "ui/theme/theme.h"

#include <QRectF>
#include <QString>

class QPainter;
class QPainterPath;

namespace tickscope::ui {

/// A TE's number on a plate. The colour tells which TE it is and the shape tells its standing: mapped is a solid
/// plate, orphaned a hollow hexagon, postponed a dashed pill, invalid grey and struck through, detached faint and
/// dotted. A crossed ring on the top right corner means that the TE has no world.
struct TeBadge {
    /// TeId::None gives the bare shape, for legends.
    TeId id = TeId::None;
    TeStanding standing = TeStanding::Mapped;
    bool hasWorld = true;
};

/// The same for every standing, so that a row does not shift when its TE changes.
QSizeF teBadgeSize(TeId id, qreal height = 18);

/// The shape that tells a standing.
QPainterPath teBadgeOutline(const QRectF& rect, TeStanding standing);

/// Fills `rect`, which teBadgeSize measured. The no-world mark overhangs it by a sixth of its height.
void paintTeBadge(QPainter& painter, const QRectF& rect, const TeBadge& badge, const Theme& theme);

/// "mapped", "orphaned" and so on.
QString standingLabel(TeStanding standing);

} // namespace tickscope::ui
