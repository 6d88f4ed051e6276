#pragma once

#include "ui/models/row_model.h"
#include "ui/viewport/scene_light.h"

namespace tickscope::ui {

/// What the inspector says of a cell's place: its light, and where a save keeps it.
class PlaceFields {
public:
    std::vector<Row> at(BlockPos pos, const Debugger& debugger);

private:
    SceneLight m_light;
};

} // namespace tickscope::ui
