#pragma once

#include "ui/viewport/render/mesher.h"

namespace tickscope::ui {

/// The same surface in far fewer quads, for a moving camera that is far away. Whole faces of one look that lie side by
/// side become one, with their texture stretched over it and no shadows in the corners. They must lie in one section.
std::vector<Vertex> withFacesMerged(std::span<const Vertex> vertices);

} // namespace tickscope::ui
