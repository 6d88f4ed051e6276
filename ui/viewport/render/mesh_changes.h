#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/render/shown_blocks.h"

namespace tickscope::ui {

/// A part of the view outside which the two look the same. Empty if they look the same everywhere.
QRectF changedArea(const SectionMeshes& before, const SectionMeshes& after, const Camera& camera);

} // namespace tickscope::ui
