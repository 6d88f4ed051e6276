#pragma once

#include "core/scenario/report/report_setup.h"
#include "ui/theme/badge_id.h"

#include <QString>

#include <optional>
#include <span>

class QPainter;

namespace tickscope::ui {

class Viewport;
struct SceneContent;

Pin pinOn(BadgeId id);

struct Note {
    Pin pin;
    /// With none, the note only outlines what it is pinned to.
    QString text;
    ReportSide side = ReportSide::Own;
};

/// "#2", "@2" or "0,64,0"
QString pinText(const Pin& pin);

/// Nothing for a TE or an entity that the scene does not hold.
std::optional<BlockPos> cellOfPin(const Pin& pin, const SceneContent& scene);

/// Over a picture of the view, each clear of the others and of the view's own markers.
void paintPinnedNotes(QPainter& painter, const Viewport& view, std::span<const Note> notes);

} // namespace tickscope::ui
