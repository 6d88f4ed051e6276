#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"

#include <vector>

namespace tickscope {

/// The materials that rules tell apart. The first five are numbered as the instrument of a note block on them.
enum class Material : std::uint8_t { Other, Stone, Sand, Glass, Wood, Water, Lava, Ice, Portal, Pumpkin };

/// How a block meets fluids, fire, explosions and entities in one version; see resources/blocks/physics.tsv.
struct BlockPhysics {
    Material material = Material::Other;
    /// Its material stops movement: it is solid, and no web.
    bool obstructs : 1 = false;
    /// It holds fluids back.
    bool dams : 1 = false;
    /// It is drawn as a whole cube, though it may be clear.
    bool cube : 1 = false;
    /// Lava sets fire to it.
    bool burnable : 1 = false;
    /// A falling block may land in it.
    bool replaceable : 1 = false;
    bool takesRandomTicks : 1 = false;
    /// How well fire appears beside it, and how well it burns.
    std::uint8_t fireSpread = 0;
    std::uint8_t fireBurn = 0;
    float blastResistance = 0;
    float friction = 0.6F;
};

/// Of each block that the version has.
std::vector<std::pair<BlockId, BlockPhysics>> blockPhysicsOf(GameVersion version);

} // namespace tickscope
