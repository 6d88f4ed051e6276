#pragma once

#include "core/blocks/block_traits.h"
#include "ui/viewport/blocks/tile_atlas.h"

#include <QRgb>

#include <optional>

namespace tickscope::ui {

struct Paint {
    TileId tile = TileId::Unknown;
    /// Multiplies the tile. Its alpha makes a face see-through.
    QRgb tint = 0xffffffff;
    /// Barely shaded, and not darkened in corners.
    bool glows = false;
    /// The tile is one of the user's terrain.png.
    bool isUsers = false;
};

class ModelBuilder;
struct ShapeInput;
struct Surroundings;

/// Bits that tell a shape how it joins its neighbours. Each shape gives them its own meaning.
using Links = std::uint32_t;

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
/// As lookOf, in the blocks of 1.8.
const BlockLook& laterLookOf(Cell cell);
/// How an item that is no block lies on the ground.
const BlockLook& itemLookOf(int id, int damage);
/// The look with the tiles that the block has in a terrain.png.
const BlockLook& withTerrainPng(const BlockLook& look, Cell cell);
/// For a mod's or a user's block: a plain panel in a colour of its own. A container has a hatch in front.
BlockLook standInLook(BlockId id, const BlockTraits& traits, std::optional<QRgb> colour);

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
