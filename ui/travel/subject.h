#pragma once

#include "ui/controller.h"
#include "ui/models/current_step.h"

namespace tickscope::ui {

/// What a command about "this" means: the selection, else the current step's TE or entity, else its cell.
inline Selection subjectOf(const Controller& controller) {
    if (!controller.selection().empty()) {
        return controller.selection();
    }
    const BadgeId id = currentBadge(controller.debugger());
    const std::optional<BlockPos> cell = currentCell(controller.debugger());
    return !id && cell ? Selection::of(*cell) : Selection::of(id);
}

} // namespace tickscope::ui
