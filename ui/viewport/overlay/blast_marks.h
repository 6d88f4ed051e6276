#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/render/shown_blocks.h"

#include <QStringList>

class QPainter;

namespace tickscope::ui {

inline constexpr QColor blastColour(0xff, 0x7a, 0x1a);

/// A star at its centre, a glow over the cells that its rays reach, an outline on each block that still stands among
/// them, and a ring at the distance up to which it throws entities.
void paintBlast(QPainter& painter, const Camera& camera, const Blast& blast, ShownBlocks& blocks);

/// What those marks mean.
QStringList blastNotes(const Blast& blast);

} // namespace tickscope::ui
