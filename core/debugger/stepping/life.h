#pragma once

#include "core/debugger/stepping/history.h"

namespace tickscope {

/// What is to be followed, as it is at the cursor. Only one of them is set.
struct LifeSubject {
    std::optional<BlockPos> cell;
    /// A piston's TE stands for its block, and a container's for its first stack.
    TeId te = TeId::None;
    EntityId entity = EntityId::None;
};

/// Reruns the whole scenario, and lists all that happens to that block or stack, before the cursor and after it.
/// Each entry has a position. There are none for what has no identity, such as air or a fluid.
History lifeOf(const Debugger& debugger, const LifeSubject& subject, const Monitor& monitor = {});

} // namespace tickscope
