#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"

#include <QImage>

namespace tickscope::ui {

/// The block seen from the south-east and above, `size` logical pixels square, on nothing. Needs no OpenGL.
QImage blockIcon(Cell cell, GameVersion version, int size, qreal devicePixelRatio = 1);

} // namespace tickscope::ui
