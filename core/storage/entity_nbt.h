#pragma once

#include "core/nbt/value.h"
#include "core/world/entity.h"

#include <optional>

namespace tickscope {

/// Nothing for an entity of a kind that does not run, and for one whose position is no place in a world.
std::optional<SavedEntity> entityFromNbt(nbt::Value stored);

/// As the game saves it. `original` is what it was loaded from, or nothing. Whatever else that holds is kept, such as
/// an item's enchantments.
nbt::Compound entityToNbt(const SavedEntity& entity, nbt::Value original = {});

/// Whether a file can hold its position and motion. A cart may fall for ever, and an explosion can give a motion that
/// is not a number.
bool isStorable(const SavedEntity& entity);

} // namespace tickscope
