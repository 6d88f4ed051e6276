#pragma once

#include "core/game/game.h"
#include "core/game/hand.h"

namespace tickscope::hands {

inline constexpr Reason usingItem{"else use the item on the block", "The player puts the {block} down at {pos}."};
inline constexpr Reason aiming{"else use a bucket along the line of sight",
                               "The player's line of sight picks {pos}, where the item does its work."};

/// Returns whether the item takes the click.
bool useItemOnBlock(Game& game, Site clicked, const Hand& hand);
/// For buckets and lily pads, which go by the player's line of sight.
void useItemAlongSight(Game& game, const Hand& hand);

} // namespace tickscope::hands
