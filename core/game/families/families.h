#pragma once

#include "core/game/game.h"
#include "core/game/words/words.h"

#include <fmt/core.h>

namespace tickscope {

/// Blocks or entities that share their rules, with the words for those rules. Each has a file in this folder.
struct Family {
    /// Gives its blocks their hooks, shapes and drops, and its TEs and entities their ticks. May be null.
    void (*define)(BehaviourTable& table, const VersionRules& rules);
    Words words;
};

/// In the order in which they define their blocks, and in which their words are tried.
std::span<const Family* const> allFamilies();

} // namespace tickscope
