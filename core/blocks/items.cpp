#include "core/blocks/items.h"

#include "core/blocks/block_registry.h"
#include "core/blocks/block_set.h"
#include "core/blocks/block_tables.h"
#include "core/support/input_error.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <limits>
#include <map>

namespace tickscope {
namespace {

struct ItemInfo {
    std::string name;
    std::string label;
    /// None for an item of 1.3 to 1.8.
    std::optional<GameVersion> since;

    bool isIn(GameVersion version) const { return since && *since <= version; }
};

void addBlockItem(std::map<int, ItemInfo>& items, const BlockType& type, std::optional<GameVersion> since) {
    if (type.id() != BlockId::Air && !isLinkedBlock(type.id()) && !items.contains(numberOf(type.id()))) {
        const bool taken =
            std::ranges::any_of(items, [&](const auto& item) { return item.second.name == type.name(); });
        items[numberOf(type.id())] = {type.name() + (taken ? "_block" : ""), type.label() + (taken ? " block" : ""),
                                      since};
    }
}

std::map<int, ItemInfo> readItems() {
    std::map<int, ItemInfo> items;
    for (const std::string_view line : split(blockTable("items.tsv"), '\n')) {
        const std::vector<std::string_view> columns = split(line, '\t');
        if (const auto id = parseInteger(columns.front())) {
            std::string label{columns.at(1)};
            std::ranges::replace(label, '_', ' ');
            items[static_cast<int>(*id)] = {std::string{columns.at(1)}, label,
                                            columns.at(2) == "later" ? std::nullopt
                                                                     : std::optional(parseGameVersion(columns.at(2)))};
        }
    }
    for (const GameVersion version : allGameVersions) {
        for (const BlockType& type : BlockRegistry::of(version).types()) {
            addBlockItem(items, type, version);
        }
    }
    return items;
}

/// Without the blocks of 1.3 to 1.8, whose table a run has no need to read.
const std::map<int, ItemInfo>& listedItems() {
    static const std::map<int, ItemInfo> items = readItems();
    return items;
}

const std::map<int, ItemInfo>& allItems() {
    static const std::map<int, ItemInfo> items = [] {
        std::map<int, ItemInfo> all = listedItems();
        for (const BlockType* type : BlockSet::release18().types()) {
            addBlockItem(all, *type, std::nullopt);
        }
        return all;
    }();
    return items;
}

/// Null if no version has it.
const ItemInfo* infoOf(int id) {
    const std::map<int, ItemInfo>& items = listedItems().contains(id) ? listedItems() : allItems();
    const auto found = items.find(id);
    return found == items.end() ? nullptr : &found->second;
}

std::optional<int> idIn(const std::map<int, ItemInfo>& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.second.name == name; });
    return found == items.end() ? std::nullopt : std::optional(found->first);
}

std::string bareName(std::string_view text) {
    constexpr std::string_view prefix = "minecraft:";
    const std::string name = normalised(text);
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

} // namespace

bool itemExists(int id, GameVersion version) {
    const auto item = listedItems().find(id);
    return item != listedItems().end() && item->second.isIn(version);
}

std::vector<int> itemIds(GameVersion version) {
    std::vector<int> ids;
    for (const auto& [id, item] : listedItems()) {
        if (item.isIn(version)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::string itemName(int id) {
    return infoOf(id) != nullptr ? infoOf(id)->name : std::to_string(id);
}

std::string itemLabel(int id) {
    return infoOf(id) != nullptr ? infoOf(id)->label : fmt::format("item {}", id);
}

std::optional<int> findItem(std::string_view text) {
    const std::string name = bareName(text);
    if (const std::optional<int> id = idIn(listedItems(), name)) {
        return id;
    }
    // By the block first, since 1.8 has given some older ids to other blocks.
    const BlockType* block = BlockSet::release18().find(name);
    return block != nullptr && block->id() != BlockId::Air ? numberOf(block->id()) : idIn(allItems(), name);
}

int parseItem(std::string_view text) {
    if (const auto number = parseInteger(text)) {
        using Limits = std::numeric_limits<std::int16_t>;
        if (*number < 0 || *number > Limits::max()) {
            throw InputError(fmt::format("item id {} is outside 0 to {}", *number, Limits::max()));
        }
        return static_cast<int>(*number);
    }
    if (const std::optional<int> id = findItem(text)) {
        return *id;
    }
    std::vector<std::string_view> names;
    for (const auto& [id, item] : allItems()) {
        names.emplace_back(item.name);
    }
    throw InputError(unknownNameMessage("item", bareName(text), names));
}

ItemKind parseItemKind(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const auto damage = colon == std::string_view::npos ? std::nullopt : parseInteger(trimmed(text.substr(colon + 1)));
    if (damage && (*damage < 0 || *damage > std::numeric_limits<std::int16_t>::max())) {
        throw InputError("an item's damage is from 0 to 32767");
    }
    return {static_cast<std::int16_t>(parseItem(damage ? text.substr(0, colon) : text)),
            static_cast<std::int16_t>(damage.value_or(0))};
}

} // namespace tickscope
