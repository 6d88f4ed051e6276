#pragma once

#include "ui/controller.h"
#include "ui/models/current_step.h"
#include "ui/viewport/cell_pick.h"

namespace tickscope::ui {

inline std::optional<BlockPos> cellOfTe(const World& world, TeId id) {
    const TeRef te = id == TeId::None ? TeRef::Null : world.tes().find(id);
    return te == TeRef::Null ? std::nullopt : std::optional(world[te].pos);
}

/// The selected cells, or the cell of the selected TE or entity.
inline std::optional<BlockBox> selectedBox(const Controller& controller) {
    const Entity* entity = findEntity(controller.world(), controller.selection().entity);
    const std::optional<BlockPos> pos =
        entity != nullptr
            ? entity->pos.cell()
            : cellOfTe(controller.debugger().worldOf(controller.selection().te), controller.selection().te);
    return pos ? BlockBox{*pos, *pos} : controller.selection().cells;
}

/// On the grid, that is the empty cell that stands on it.
inline BlockPos cellOf(const CellPick& pick) {
    return pick.onGround ? pick.adjacent() : pick.pos;
}

} // namespace tickscope::ui
