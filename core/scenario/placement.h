#pragma once

#include "core/scenario/scenario.h"
#include "core/world/world.h"

namespace tickscope {

/// From where a builder looks at a block, in degrees, as in SavedCamera.
struct Gaze {
    double yaw = 0;
    double pitch = 0;
};

/// The click of a player who looks as the camera does, and wants to fill `cell`.
Hand handFor(ItemKind item, BlockPos cell, Facing clickedFace, Gaze camera);

/// The block, turned as the game turns it when that player places it.
Cell turnedAsByPlayer(Cell cell, const BlockSet& blocks, Facing clickedFace, Gaze camera);

/// The top of a door or the head of a bed, for the half at `pos`.
std::optional<BlockEntry> otherHalfOf(Cell cell, BlockPos pos, const BlockSet& blocks);

/// If `cell` is a rail that has been placed at `pos` of `start`, it and the rails beside it take the shapes that the
/// game would give them.
Scenario withRailsJoined(Scenario scenario, const World& start, BlockPos pos, Cell cell);

struct TurnedBox {
    Scenario scenario;
    BlockBox box;
};
/// The start state with all that is in the box turned a quarter clockwise, keeping the box's lowest corner. It replaces
/// what the turned box covers, as a paste does. Throws InputError past a limit.
TurnedBox withBoxTurned(const Scenario& scenario, const BlockBox& box);

} // namespace tickscope
