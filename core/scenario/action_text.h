#pragma once

#include "core/game/action.h"
#include "core/sync/sync_arguments.h"

#include <fmt/core.h>

namespace tickscope {

/// What it does and to what: "set-block 0,64,0", "set-luck 0.25", "join Amy" or "write Idris speed".
inline std::string actionText(const Action& action) {
    if (action.kind == ActionKind::SetLuck) {
        return fmt::format("set-luck {}{}", action.luck, action.once ? " once" : "");
    }
    if (action.entity) {
        return fmt::format("spawn {} {}", nameOf(action.entity->type()), toString(action.entity->pos.cell()));
    }
    if (!action.sync) {
        return std::string(nameOf(action.kind)) + ' ' + toString(action.pos);
    }
    const SyncAction& sync = *action.sync;
    std::string text{nameOf(sync.verb)};
    for (const std::string& word :
         {sync.player, sync.tardis, sync.property, argumentsOf(sync.verb).pos ? toString(action.pos) : ""}) {
        text += word.empty() ? word : ' ' + word;
    }
    return text;
}

} // namespace tickscope
