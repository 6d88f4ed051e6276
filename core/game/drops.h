#pragma once

#include "core/game/game.h"

namespace tickscope {

constexpr ItemStack stackOf(int item, int damage = 0, int count = 1) {
    return {static_cast<std::int16_t>(item), static_cast<std::int16_t>(damage), static_cast<std::int8_t>(count), true};
}

/// Tells an observer where the items and entities come from that appear while it lives. No hook may run meanwhile.
class Dropping {
public:
    Dropping(const Game& game, const MatterEvent& source) : m_game(game) { game.tell(source); }
    ~Dropping() { m_game.tell({MatterEvent::Kind::Done}); }
    Dropping(const Dropping&) = delete;
    Dropping& operator=(const Dropping&) = delete;

private:
    const Game& m_game;
};

/// Drops a stack at a point, with a motion of its own or else the small random one of any new item.
void dropItemAt(Game& game, const Vec3& point, ItemStack stack, std::optional<Vec3> motion = {});
/// Drops it somewhere in a cell.
void dropItem(Game& game, Site pos, ItemStack stack);
/// How far from the cell's corner that is, along each axis.
double dropOffset(const Game& game);
/// Drops what was in a slot, in pieces of up to 30. `placeAt` makes a point of a random offset.
void spillStack(Game& game, ItemStack stack, const std::function<Vec3(float offset)>& placeAt);

/// Drops what a block gives when it breaks.
void dropBlock(Game& game, Site pos, Cell block, DropCause cause = DropCause::Broken);
/// Drops so many of an item, one by one. An explosion destroys most of them.
void dropEach(Game& game, Site pos, DropCause cause, int count, ItemStack item);
/// Whether one item outlasts what broke its block.
bool survives(Game& game, Site pos, DropCause cause);

/// Drops the block and then clears its cell, with updates.
void popOff(Game& game, Site pos, BlockId block, const Reason& reason = poppingOff);
/// Pops the block off unless its BlockBehaviour::canStay holds.
void popUnlessItCanStay(Game& game, Site pos, BlockId self);
/// Makes a block pop off at any update at which it cannot stay.
void needSupport(BlockBehaviour& block, bool (*canStay)(Game& game, Site pos, BlockId self));

} // namespace tickscope
