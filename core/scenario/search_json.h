#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/json_document.h"
#include "core/scenario/search_setup.h"

#include <functional>

namespace tickscope {

/// A choice may be a block that the version lacks: that stops a search, but no run.
SearchSetup readSearchSetup(JsonValue value, const BlockSet& blocks);
ActionVariation readActionVariation(JsonValue value);

std::string searchSetupJson(const SearchSetup& setup, const std::function<std::string(Cell)>& blockJson);
std::string actionVariationJson(const ActionVariation& variation);

} // namespace tickscope
