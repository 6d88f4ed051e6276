#include "core/blocks/items.h"

#include "core/blocks/block_registry.h"
#include "core/blocks/block_tables.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <limits>
#include <map>

namespace tickscope {
namespace {

struct ItemInfo {
    std::string name;
    std::string label;
    GameVersion since = GameVersion::Beta173;
};

std::map<int, ItemInfo> readItems() {
    std::map<int, ItemInfo> items;
    for (const std::string_view line : split(blockTable("items.tsv"), '\n')) {
        const std::vector<std::string_view> columns = split(line, '\t');
        if (const auto id = parseInteger(columns.front())) {
            std::string label{columns.at(1)};
            std::ranges::replace(label, '_', ' ');
            items[static_cast<int>(*id)] = {std::string{columns.at(1)}, label, parseGameVersion(columns.at(2))};
        }
    }
    for (const GameVersion version : allGameVersions) {
        for (const BlockType& type : BlockRegistry::of(version).types()) {
            if (type.id() != BlockId::Air && !isLinkedBlock(type.id()) && !items.contains(numberOf(type.id()))) {
                const bool taken =
                    std::ranges::any_of(items, [&](const auto& item) { return item.second.name == type.name(); });
                items[numberOf(type.id())] = {type.name() + (taken ? "_block" : ""),
                                              type.label() + (taken ? " block" : ""), version};
            }
        }
    }
    return items;
}

const std::map<int, ItemInfo>& allItems() {
    static const std::map<int, ItemInfo> items = readItems();
    return items;
}

std::string bareName(std::string_view text) {
    constexpr std::string_view prefix = "minecraft:";
    const std::string name = normalised(text);
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

} // namespace

bool itemExists(int id, GameVersion version) {
    const auto item = allItems().find(id);
    return item != allItems().end() && item->second.since <= version;
}

std::vector<int> itemIds(GameVersion version) {
    std::vector<int> ids;
    for (const auto& [id, item] : allItems()) {
        if (item.since <= version) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::string itemName(int id) {
    return allItems().contains(id) ? allItems().at(id).name : std::to_string(id);
}

std::string itemLabel(int id) {
    return allItems().contains(id) ? allItems().at(id).label : fmt::format("item {}", id);
}

std::optional<int> findItem(std::string_view text) {
    const std::string name = bareName(text);
    const auto found = std::ranges::find_if(allItems(), [&](const auto& item) { return item.second.name == name; });
    return found == allItems().end() ? std::nullopt : std::optional(found->first);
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

} // namespace tickscope
