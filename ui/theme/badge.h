#pragma once

#include "core/world/te_standing.h"
#include "ui/theme/theme.h"

#include <QRectF>
#include <QString>

class QPainter;
class QPainterPath;

namespace tickscope {
struct Entity;
}

namespace tickscope::ui {

/// A TE's number on a plate. The colour tells which TE it is and the shape tells its standing: mapped is a solid
/// plate, orphaned a hollow hexagon, postponed a dashed pill, invalid grey and struck through, detached faint and
/// dotted. A crossed ring on the top right corner means that the TE has no world.
///
/// An entity's plate is slanted. It is solid too, but like an invalid TE's once it is dead, and like a detached one's
/// once it has left the world's list.
struct Badge {
    /// With none it is the bare shape, for legends.
    BadgeId id;
    TeStanding standing = TeStanding::Mapped;
    bool hasWorld = true;

    static Badge of(const Entity& entity);
};

/// The same for every standing, so that a row does not shift when its TE changes.
QSizeF badgeSize(BadgeId id, qreal height = 18);

/// The shape that tells a standing.
QPainterPath badgeOutline(const QRectF& rect, const Badge& badge);

/// Fills `rect`, which badgeSize measured. The no-world mark overhangs it by a sixth of its height.
void paintBadge(QPainter& painter, const QRectF& rect, const Badge& badge, const Theme& theme);

/// "#12", "#c12" or "@12"
QString badgeText(BadgeId id);

/// The glossary's terms for what a TE's badge shows.
QStringList termsOf(const Badge& badge);
/// "mapped", "orphaned" and so on.
QString standingLabel(TeStanding standing);

} // namespace tickscope::ui
