#pragma once

#include "core/game/hand.h"
#include "core/scenario/json_document.h"
#include "core/scenario/json_writing.h"

// The keys of a `place` action.
namespace tickscope {

/// Throws InputError naming the path.
Hand readHand(const JsonObject& action, GameVersion version);
void addHand(ObjectText& action, const Hand& hand);

} // namespace tickscope
