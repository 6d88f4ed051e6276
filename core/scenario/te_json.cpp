#include "core/scenario/te_json.h"

#include "core/blocks/items.h"
#include "core/scenario/json_reading.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/scenario_limits.h"
#include "core/world/te_fields.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;
using Stacks = std::vector<ItemStack>;

TeType readType(JsonValue te) {
    const std::optional<JsonValue> id = te.peek("id");
    if (!id) {
        te.fail(R"(the key "id" is missing; it gives the type of TE, such as "Furnace")");
    }
    // Few would guess that a dispenser is saved as "Trap".
    std::string word = normalised(id->text());
    std::ranges::replace(word, '_', ' ');
    const auto label = std::ranges::find(teTypeLabels, word);
    if (label != teTypeLabels.end()) {
        const std::string_view name = nameOf(static_cast<TeType>(label - teTypeLabels.begin()));
        if (normalised(name) != word) {
            id->fail(unknownNameMessage("TE type", id->text(), {&name, 1}));
        }
    }
    return static_cast<TeType>(id->oneOf("TE type", teTypeNames));
}

void readField(const std::optional<JsonValue>& value, TeType type, TeField& field) {
    if (auto* number = std::get_if<int>(&field.value)) {
        *number = value ? value->integer(field.min, field.max) : 0;
    } else if (auto* flag = std::get_if<bool>(&field.value)) {
        *flag = value && readFlag(*value);
    } else if (auto* real = std::get_if<float>(&field.value)) {
        *real = value ? static_cast<float>(value->number(field.min, field.max)) : 0;
    } else if (auto* text = std::get_if<std::string>(&field.value)) {
        *text = value ? value->text() : "";
    } else if (value) {
        readStacks(*value, labelOf(type), std::get<Stacks>(field.value));
    }
}

std::string fieldJson(const TeFieldValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return jsonString(*text);
    }
    const auto* stacks = std::get_if<Stacks>(&value);
    return stacks != nullptr ? stacksJson(*stacks) : toString(value);
}

} // namespace

ItemStack readStack(const JsonObject& item) {
    ItemStack stack{.damage = integerOrZero<std::int16_t>(item, "Damage"), .count = 1, .present = true};
    readOptional(item, "Count", stack.count, readInteger<std::int8_t>);
    if (const std::optional<JsonValue> id = item.find("id"); id && id->is(Kind::Text)) {
        stack.id = static_cast<std::int16_t>(id->blamedFor([&] { return parseItem(id->text()); }));
    } else {
        stack.id = integerOrZero<std::int16_t>(item, "id");
    }
    return stack;
}

SlotContents readItem(JsonValue value) {
    const JsonObject item{value, keys::item};
    return {integerOrZero<std::int8_t>(item, "Slot"), readStack(item)};
}

void readStacks(JsonValue list, std::string_view holder, Stacks& stacks) {
    list.forEachElement([&](JsonValue element) {
        const SlotContents item = readItem(element);
        if (item.slot < 0 || item.slot >= std::ssize(stacks)) {
            element.fail(
                fmt::format("a {} has no slot {}; its slots go from 0 to {}", holder, item.slot, stacks.size() - 1));
        }
        stacks[static_cast<std::size_t>(item.slot)] = item.stack;
    });
}

TeData readTe(JsonValue value, const BlockSet& blocks) {
    const TeType type = readType(value);
    std::vector<TeField> fields = fieldsOf(defaultTeData(type));
    std::vector<std::string_view> names;
    std::ranges::transform(fields, std::back_inserter(names), &TeField::name);
    names.insert(names.end(), keys::te.begin(), keys::te.end());

    const JsonObject object{value, names};
    // The game saves a TE's position with it, but here the entry or the action says where it goes.
    for (const std::string_view axis : {"x", "y", "z"}) {
        integerOrZero<int>(object, axis);
    }
    for (TeField& field : fields) {
        readField(object.find(field.name), type, field);
    }
    TeData te = teFromFields(type, fields);
    value.blamedFor([&] { checkTe(te, blocks); });
    return te;
}

std::string stackJson(const ItemStack& stack) {
    return fmt::format(R"({{"id": {}, "Damage": {}, "Count": {}}})", stack.id, stack.damage, stack.count);
}

std::string itemJson(const SlotContents& item) {
    return fmt::format(R"({{"Slot": {}, {})", item.slot, stackJson(item.stack).substr(1));
}

std::string stacksJson(const Stacks& stacks) {
    std::string list;
    int slot = 0;
    for (const ItemStack& stack : stacks) {
        if (stack.present) {
            list += (list.empty() ? "" : ", ") + itemJson({slot, stack});
        }
        ++slot;
    }
    return '[' + list + ']';
}

std::string teJson(const TeData& te) {
    std::string json = fmt::format(R"({{"id": "{}")", nameOf(typeOf(te)));
    for (const TeField& field : fieldsOf(te)) {
        if (!field.omitted) {
            json += fmt::format(R"(, "{}": {})", field.name, fieldJson(field.value));
        }
    }
    return json + '}';
}

} // namespace tickscope
