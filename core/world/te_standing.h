#pragma once

#include <cstdint>

namespace tickscope {

/// Where a TE stands with the game's bookkeeping. The first that applies wins.
enum class TeStanding : std::uint8_t {
    Invalid,   ///< Dead, and waiting to be swept.
    Postponed, ///< In the postponed list.
    Mapped,    ///< The chunk map's TE at its position.
    Orphaned,  ///< In the loaded list, but lookups do not find it.
    Detached,  ///< In no list and no map: just constructed, or gone.
};

} // namespace tickscope
