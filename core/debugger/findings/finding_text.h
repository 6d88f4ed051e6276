#pragma once

#include "core/blocks/block_set.h"
#include "core/debugger/findings/finding.h"
#include "core/game/observer.h"
#include "core/world/world.h"

namespace tickscope {

struct Wording {
    std::string problem;
    std::string_view symptom;
};

/// A state that holds now of a TE, or of a cell if `te` is null. The cause is left for the caller to set.
Finding describeState(FindingKind kind, TeRef te, BlockPos pos, const World& world, const BlockSet& blocks);

/// A state of a cell alone. `block` is its label, and `version` the name of the version that it is judged by.
Wording wordingOfCell(FindingKind kind, Cell cell, BlockPos pos, std::string_view block, std::string_view version);

inline constexpr std::string_view wrongTypeSymptom =
    "Using or breaking most containers in this state crashes the game with a ClassCastException.";

Finding describeIncident(const Incident& incident, const World& world);

} // namespace tickscope
