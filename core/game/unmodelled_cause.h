#pragma once

#include "core/journal/step.h"

namespace tickscope {

/// What many `unmodelled` steps have in common.
struct UnmodelledCause {
    Gap gap{};
    /// The block or item concerned.
    std::uint16_t id = 0;

    friend auto operator<=>(const UnmodelledCause&, const UnmodelledCause&) = default;
};

} // namespace tickscope
