#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/game_memory.h"
#include "core/scenario/json_document.h"

namespace tickscope {

/// Throws InputError naming the path.
GameMemory readMemory(JsonValue value, const BlockSet& blocks);

/// For a key of the scenario itself.
std::string memoryJson(const GameMemory& memory);

} // namespace tickscope
