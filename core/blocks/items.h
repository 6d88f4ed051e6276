#pragma once

#include "core/blocks/game_version.h"

#include <optional>
#include <string>
#include <vector>

namespace tickscope {

/// Every block but air is an item too, under its own id.
bool itemExists(int id, GameVersion version);

/// Ascending.
std::vector<int> itemIds(GameVersion version);

/// A name that parseItem reads back, such as "iron_ingot"; the number if no version up to 1.8 has the item.
/// Where a block and the item that places it share their name in 1.8, the block's ends in "_block".
std::string itemName(int id);

/// The name as it reads in a sentence: "iron ingot".
std::string itemLabel(int id);

/// By its name alone, with or without "minecraft:".
std::optional<int> findItem(std::string_view text);

/// Reads "263", "coal" or "minecraft:coal", in any letter case. Any id that the game can save is taken, as a save may
/// hold items that its version lacks. Throws InputError giving the nearest name.
int parseItem(std::string_view text);

/// What tells one kind of item from another.
struct ItemKind {
    std::int16_t id = 0;
    std::int16_t damage = 0;

    friend bool operator==(ItemKind, ItemKind) = default;
};

/// An item as parseItem reads it, with or without a damage: "35:14" or "wool:14". Throws InputError.
ItemKind parseItemKind(std::string_view text);

} // namespace tickscope
