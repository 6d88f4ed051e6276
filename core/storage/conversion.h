#pragma once

#include "core/storage/terrain.h"

namespace tickscope {

/// What a version lacks, counted.
struct Lacking {
    std::int64_t blocks = 0;
    std::int64_t tes = 0;
    std::int64_t stacks = 0;
    std::int64_t entities = 0;
};

/// Writes every TE, item and entity as `target` reads it. What it lacks is taken out and counted, or with
/// `keepsUnknown` only counted, for a world whose own game has mods. The chunks whose blocks change lose their light.
Lacking convertTo(Terrain& terrain, SaveVersion target, bool keepsUnknown);

} // namespace tickscope
