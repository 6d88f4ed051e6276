#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"
#include "ui/viewport/blocks/tile_atlas.h"

#include <QRgb>

namespace tickscope::ui {

struct Paint {
    TileId tile = TileId::Unknown;
    /// Multiplies the tile. Its alpha makes a face see-through.
    QRgb tint = 0xffffffff;
    /// Barely shaded, and not darkened in corners.
    bool glows = false;
};

class ModelBuilder;
struct ShapeInput;
struct Surroundings;

/// Bits that tell a shape how it joins its neighbours. Each shape gives them its own meaning.
using Links = std::uint8_t;

/// A family of blocks that share their geometry and the meaning of their metadata.
struct Shape {
    const char* name;
    void (*build)(ModelBuilder&, const ShapeInput&);
    /// Null for a shape that ignores its neighbours.
    Links (*links)(const Surroundings&) = nullptr;
    /// It does not fill its cell, yet runs on into its like without a face between.
    bool merges = false;
};

/// One line of resources/textures/looks.txt.
struct BlockLook {
    const Shape* shape = nullptr;
    Paint side;
    Paint top;
    Paint bottom;
    Paint front;
};

/// A block that the table lacks is a cube with a question mark.
const BlockLook& lookOf(Cell cell);

/// Where versions differ in how blocks look.
struct LookRules {
    /// A chest fills its cell and turns away from walls, whatever its metadata.
    bool chestIsCube;
    bool wireJoinsRepeaterOutput;
    /// Wire bends towards any source of power one level up or down, not only towards wire.
    bool wireJoinsDiagonalSources;
    bool fenceJoinsBlocks;
    bool slabsAndStairsFlip;
    /// A door's lower half holds its facing and the upper its hinge. Before, each half held the facing.
    bool doorHalvesShareState;

    static const LookRules& of(GameVersion version);
};

} // namespace tickscope::ui
