#pragma once

#include "core/blocks/position.h"

#include <optional>

namespace tickscope {

/// Both ends are included.
struct NumberRange {
    int min = 0;
    int max = 0;

    friend bool operator==(NumberRange, NumberRange) = default;
};

/// What a search may change about an action. It has no bearing on a run.
struct ActionVariation {
    std::optional<NumberRange> tick;
    /// Its place in the TE phase.
    std::optional<NumberRange> afterTe;
    /// The cells at which it may aim.
    std::optional<BlockBox> box;
    /// It may be left out.
    bool optional = false;

    bool empty() const { return *this == ActionVariation{}; }
    friend bool operator==(const ActionVariation&, const ActionVariation&) = default;
};

} // namespace tickscope
