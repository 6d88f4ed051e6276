#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/json_document.h"
#include "core/world/entity.h"

namespace tickscope {

/// As the game reads a saved one, a field that is left out is 0 or empty; but an item's health is 5.
/// Throws InputError naming the path.
SavedEntity readEntity(JsonValue value, const BlockSet& blocks);

/// On one line, without the fields that may be left out.
std::string entityJson(const SavedEntity& entity);

} // namespace tickscope
