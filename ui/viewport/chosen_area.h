#pragma once

#include "core/blocks/position.h"

#include <optional>

namespace tickscope::ui {

/// At any height, since an entity can leave the world. Without an area, everything is in it.
inline bool isInArea(const std::optional<BlockBox>& area, BlockPos pos) {
    return !area || area->contains({pos.x, area->min.y, pos.z});
}

} // namespace tickscope::ui
