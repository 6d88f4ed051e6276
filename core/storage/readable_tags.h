#pragma once

#include "core/storage/save_version.h"

// One tag that a game cannot read makes it throw the whole chunk away.
namespace tickscope {

/// Without the kinds of array, at any depth, that this version's NBT lacks.
nbt::Compound withoutUnreadableArrays(nbt::Value compound, SaveVersion reader);

/// Whether that version has entities of this id, and its fields have the types that it asks for.
bool canReadEntity(nbt::Value entity, SaveVersion reader);

} // namespace tickscope
