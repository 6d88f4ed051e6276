#pragma once

#include "core/game/entities/entity_interface.h"
#include "core/game/shapes.h"

namespace tickscope {

/// An entity ticks only while all chunks within so many blocks are loaded.
inline constexpr int entityMargin = 32;
inline constexpr double gravity = 0.04F;
inline constexpr double airDrag = 0.98F;
/// Items die below this height, and in some versions carts do.
inline constexpr double voidLevel = -64;

// The lines of moveEntity, for the rules that call it.
inline constexpr Reason moving{"move until a block is in the way"};
inline constexpr Reason touchingBlocks{"touch the blocks that it is in"};
inline constexpr Reason standingInFire{"if it is in fire or lava: take 1 damage",
                                       "{entity} is in fire or lava, and takes 1 damage.", StepKind::HurtEntity};

inline void placeEntity(Entity& entity, const Vec3& pos) {
    entity.pos = pos;
    entity.box = boxAround(pos, entity.size);
}

/// Moves it as far as blocks allow: up or down first, then along x, then along z. Its motion stops where it is held up.
void moveEntity(Game& game, const EntityEdit& entity, Vec3 wanted);

/// A tick's fall of a block or of TNT.
void fallAndSlow(Game& game, const EntityEdit& entity);
/// What hitting the ground does to their motion.
void bounce(Entity& entity);

/// `older` and `newer` are the burn times of the versions before and since VersionRules::burnTimeOnlyRises.
void setOnFire(const Game& game, Entity& entity, int older, int newer);

/// The game's table of 65,536 sines.
float tableSine(float angle);
float tableCosine(float angle);

} // namespace tickscope
