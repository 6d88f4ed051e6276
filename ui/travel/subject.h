#pragma once

#include "ui/controller.h"
#include "ui/models/current_step.h"

namespace tickscope::ui {

/// What a command about "this" means: the selection, else the current step's TE, else its cell.
inline Selection subjectOf(const Controller& controller) {
    if (!controller.selection().empty()) {
        return controller.selection();
    }
    const TeId te = currentTe(controller.debugger());
    const std::optional<BlockPos> cell = currentCell(controller.debugger());
    return te == TeId::None && cell ? Selection::of(*cell) : Selection::of(te);
}

} // namespace tickscope::ui
