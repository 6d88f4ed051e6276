#pragma once

#include "core/game/game.h"

// What each block family offers to the rest of the rules.
namespace tickscope {

void defineSimpleContainers(BehaviourTable& table, const VersionRules& rules);
void defineFurnaces(BehaviourTable& table, const VersionRules& rules);
void defineChests(BehaviourTable& table, const VersionRules& rules);
void defineDispensers(BehaviourTable& table, const VersionRules& rules);
void defineMusicBlocks(BehaviourTable& table, const VersionRules& rules);
void defineBrewingStands(BehaviourTable& table, const VersionRules& rules);
void definePistons(BehaviourTable& table, const VersionRules& rules);
void defineMovingBlock(BehaviourTable& table, const VersionRules& rules);
void defineWire(BehaviourTable& table, const VersionRules& rules);
void defineTorches(BehaviourTable& table, const VersionRules& rules);
void defineSwitches(BehaviourTable& table, const VersionRules& rules);
void defineRepeaters(BehaviourTable& table, const VersionRules& rules);
void definePoweredBlocks(BehaviourTable& table, const VersionRules& rules);
void defineTerrain(BehaviourTable& table, const VersionRules& rules);
void defineGaps(BehaviourTable& table, const VersionRules& rules);

void tickChest(Game& game, TeRef te);
void tickForeignTe(Game& game, TeRef te);
void tickBrewingStand(Game& game, TeRef te);

/// Has a chest look up the chests beside it, unless it knows them already.
void findNeighbourChests(Game& game, TeRef te);
/// Tells a piston TE to land its block now.
void finishMove(Game& game, TeRef te);

/// Wire passes power on by a recursion that is no call of the trace, so `max_depth` does not bound it. A JVM gives
/// up long before this depth.
inline constexpr std::uint32_t deepestWireRecursion = 50'000;

} // namespace tickscope
