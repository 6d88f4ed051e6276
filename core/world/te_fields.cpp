#include "core/world/te_fields.h"

#include "core/support/printable.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace tickscope {
namespace {

constexpr int highestNote = 24;
constexpr std::array<std::string_view, 4> signFieldNames{"Text1", "Text2", "Text3", "Text4"};

TeField shortField(std::string_view name, int value) {
    using Limits = std::numeric_limits<std::int16_t>;
    return {name, int{static_cast<std::int16_t>(value)}, Limits::min(), Limits::max()};
}

/// The game cuts a sign's line at 15 UTF-16 units.
std::string cutToSignWidth(std::string line) {
    int units = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto byte = static_cast<unsigned char>(line[i]);
        units += byte >= 0xf0 ? 2 : (byte & 0xc0) == 0x80 ? 0 : 1;
        if (units > 15) {
            line.resize(i);
        }
    }
    return line;
}

std::string stacksText(const std::vector<ItemStack>& items) {
    std::string text;
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
        if (const ItemStack& stack = items[slot]; stack.present) {
            text += fmt::format("{}{}/{}:{}*{}", text.empty() ? "" : ",", slot, stack.id, stack.damage, stack.count);
        }
    }
    return '[' + text + ']';
}

} // namespace

std::vector<TeField> fieldsOf(const TeData& data) {
    const std::span<const ItemStack> slots = slotsOf(data);
    const TeField items{"Items", std::vector<ItemStack>(slots.begin(), slots.end())};
    switch (typeOf(data)) {
    case TeType::Furnace: {
        const FurnaceData::Clock clock = std::get<FurnaceData>(data).clock;
        return {shortField("BurnTime", clock.burnTime), shortField("CookTime", clock.cookTime), items};
    }
    case TeType::Chest:
    case TeType::Dispenser:
        return {items};
    case TeType::Note:
        return {{"note", std::get<NoteData>(data).note, -128, 127}};
    case TeType::Jukebox: {
        const int record = std::get<JukeboxData>(data).record;
        return {{"Record", record, 0, std::numeric_limits<std::int16_t>::max(), record == 0}};
    }
    case TeType::Sign: {
        std::vector<TeField> fields;
        for (const std::string& line : std::get<SignData>(data).lines) {
            fields.push_back({signFieldNames.at(fields.size()), line});
        }
        return fields;
    }
    case TeType::Spawner: {
        const auto& spawner = std::get<SpawnerData>(data);
        return {shortField("Delay", spawner.delay), {"EntityId", spawner.mob}};
    }
    case TeType::Piston: {
        const auto& piston = std::get<PistonData>(data);
        return {{"blockData", piston.carried.meta(), 0, 15},
                {"blockId", numberOf(piston.carried.id()), 0, static_cast<int>(blockIdCount) - 1},
                {"extending", piston.extending},
                {"facing", static_cast<int>(piston.facing), 0, 5},
                {"progress", piston.clock.lastProgress, 0, 1}};
    }
    case TeType::Brewing:
        return {shortField("BrewTime", std::get<BrewingData>(data).brewTime), items};
    case TeType::Foreign:
        return {{"Name", std::get<ForeignData>(data).name}};
    case TeType::Linked: {
        const auto& link = std::get<LinkedData>(data);
        return {shortField("By", link.by),
                {"Every", int{link.every}, 0, std::numeric_limits<std::int16_t>::max()},
                {"Tardis", link.tardis()},
                {"Writes", link.writes()}};
    }
    case TeType::Enchanting:
    case TeType::EndPortal:
        break;
    }
    return {};
}

std::span<const std::string_view> teFieldNames() {
    static const std::vector<std::string_view> all = [] {
        std::vector<std::string_view> names;
        for (std::size_t type = 0; type < teTypeNames.size(); ++type) {
            std::ranges::transform(fieldsOf(defaultTeData(static_cast<TeType>(type))), std::back_inserter(names),
                                   &TeField::name);
        }
        std::ranges::sort(names);
        names.erase(std::unique(names.begin(), names.end()), names.end());
        return names;
    }();
    return all;
}

TeData teFromFields(TeType type, const std::vector<TeField>& fields) {
    const auto number = [&](std::size_t index) { return std::get<int>(fields.at(index).value); };
    TeData data = defaultTeData(type);
    if (const std::span<ItemStack> slots = slotsOf(data); !slots.empty()) {
        const auto& items = std::get<std::vector<ItemStack>>(fields.back().value);
        std::copy_n(items.begin(), std::min(items.size(), slots.size()), slots.begin());
    }
    if (auto* furnace = std::get_if<FurnaceData>(&data)) {
        furnace->clock = {number(0), number(1)};
    } else if (auto* note = std::get_if<NoteData>(&data)) {
        note->note = std::clamp(number(0), 0, highestNote);
    } else if (auto* jukebox = std::get_if<JukeboxData>(&data)) {
        jukebox->record = number(0);
    } else if (auto* sign = std::get_if<SignData>(&data)) {
        for (std::size_t line = 0; line < sign->lines.size(); ++line) {
            sign->lines[line] = cutToSignWidth(std::get<std::string>(fields.at(line).value));
        }
    } else if (auto* spawner = std::get_if<SpawnerData>(&data)) {
        *spawner = {std::get<std::string>(fields.at(1).value), number(0)};
    } else if (auto* piston = std::get_if<PistonData>(&data)) {
        const float progress = std::get<float>(fields.at(4).value);
        *piston = {.clock = {progress, progress},
                   .carried = Cell{static_cast<BlockId>(number(1)), number(0)},
                   .facing = static_cast<Facing>(number(3)),
                   .extending = std::get<bool>(fields.at(2).value)};
    } else if (auto* stand = std::get_if<BrewingData>(&data)) {
        stand->brewTime = number(0);
    } else if (auto* link = std::get_if<LinkedData>(&data)) {
        link->by = static_cast<std::int16_t>(number(0));
        link->every = static_cast<std::int16_t>(number(1));
        link->names = {std::get<std::string>(fields.at(2).value), std::get<std::string>(fields.at(3).value)};
    } else if (auto* foreign = std::get_if<ForeignData>(&data)) {
        foreign->name = std::get<std::string>(fields.at(0).value);
    }
    return data;
}

std::string toString(const TeFieldValue& value) {
    if (const int* number = std::get_if<int>(&value)) {
        return std::to_string(*number);
    }
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "1" : "0";
    }
    if (const float* real = std::get_if<float>(&value)) {
        const std::string text = fmt::format("{}", *real);
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        // Only control characters are escaped, so that a TE stays on one line.
        return '"' + withControlsSpeltOut(*text) + '"';
    }
    return stacksText(std::get<std::vector<ItemStack>>(value));
}

} // namespace tickscope
