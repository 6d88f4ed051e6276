#pragma once

#include "core/blocks/block_set.h"

#include <QImage>

namespace tickscope::ui {

/// The block seen from the south-east and above, `size` logical pixels square, on nothing. Needs no OpenGL.
QImage blockIcon(Cell cell, const BlockSet& blocks, int size, qreal devicePixelRatio = 1);

} // namespace tickscope::ui
