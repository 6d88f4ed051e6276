#pragma once

#include "core/blocks/custom_blocks.h"
#include "core/scenario/json_document.h"

#include <memory>

namespace tickscope {

/// Reads a scenario's "block_types". Null if it is empty. Throws InputError naming the path and the reason.
std::shared_ptr<const CustomBlocks> readCustomBlocks(JsonValue list, GameVersion version);

/// On one line.
std::string customBlockJson(const CustomBlock& block);

} // namespace tickscope
