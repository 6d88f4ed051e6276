#include "core/storage/te_nbt.h"

#include "core/blocks/items.h"
#include "core/nbt/writer.h"
#include "core/world/te_fields.h"

#include <cmath>

namespace tickscope {
namespace {

using nbt::Type;
using Stacks = std::vector<ItemStack>;

/// No version has this item, so a stack that we cannot name stays inert.
constexpr int unknownItem = 32767;

std::string savedIdOf(const TeData& data) {
    const auto* foreign = std::get_if<ForeignData>(&data);
    return foreign != nullptr ? foreign->name : std::string(nameOf(typeOf(data)));
}

/// By slot. The game passes over an item whose slot the TE lacks.
std::vector<nbt::Value> itemsBySlot(nbt::Value items, std::size_t slotCount) {
    std::vector<nbt::Value> slots(slotCount);
    items.forEachElement([&](nbt::Value item) {
        if (const auto slot = static_cast<std::size_t>(item["Slot"].integer() & 0xff);
            slot < slotCount && item.type() == Type::Compound) {
            slots[slot] = item;
        }
    });
    return slots;
}

void readField(TeField& field, nbt::Value stored, bool signsAreJson) {
    if (auto* number = std::get_if<int>(&field.value)) {
        *number = std::clamp(stored.integer(), field.min, field.max);
    } else if (auto* flag = std::get_if<bool>(&field.value)) {
        *flag = stored.integer() != 0;
    } else if (auto* real = std::get_if<float>(&field.value)) {
        *real =
            std::isnan(stored.real()) ? 0 : static_cast<float>(std::clamp<double>(stored.real(), field.min, field.max));
    } else if (auto* text = std::get_if<std::string>(&field.value)) {
        *text = signsAreJson ? plainSignText(stored.text()) : stored.text();
    } else {
        auto& stacks = std::get<Stacks>(field.value);
        stacks = stacksFromNbt(stored, stacks.size());
    }
}

Type integerTypeOf(TeType owner) {
    return owner == TeType::Note                                 ? Type::Byte
           : owner == TeType::Jukebox || owner == TeType::Piston ? Type::Int
                                                                 : Type::Short;
}

void writeField(nbt::Writer& writer, const TeField& field, TeType owner, nbt::Value original) {
    if (const auto* number = std::get_if<int>(&field.value)) {
        writer.integer(field.name, integerTypeOf(owner), *number);
    } else if (const auto* flag = std::get_if<bool>(&field.value)) {
        writer.integer(field.name, Type::Byte, *flag ? 1 : 0);
    } else if (const auto* real = std::get_if<float>(&field.value)) {
        writer.real(field.name, Type::Float, *real);
    } else if (const auto* text = std::get_if<std::string>(&field.value)) {
        writer.text(field.name, *text);
    } else {
        writer.list(field.name, stacksToNbt(std::get<Stacks>(field.value), original[field.name]));
    }
}

} // namespace

std::optional<int> itemIdOf(nbt::Value stack) {
    const nbt::Value id = stack["id"];
    if (id.type() != Type::String) {
        return id.integer();
    }
    return findItem(id.text());
}

ItemStack stackFromNbt(nbt::Value item) {
    return {static_cast<std::int16_t>(itemIdOf(item).value_or(unknownItem)),
            static_cast<std::int16_t>(item["Damage"].integer()), static_cast<std::int8_t>(item["Count"].integer()),
            true};
}

Stacks stacksFromNbt(nbt::Value items, std::size_t slotCount) {
    Stacks stacks(slotCount);
    std::ranges::transform(itemsBySlot(items, slotCount), stacks.begin(),
                           [](nbt::Value item) { return item.exists() ? stackFromNbt(item) : ItemStack{}; });
    return stacks;
}

nbt::Compound stackToNbt(const ItemStack& stack, nbt::Value original) {
    nbt::Writer item;
    item.integer("Count", Type::Byte, stack.count).integer("Damage", Type::Short, stack.damage);
    const bool continues = original.exists() && stackFromNbt(original).id == stack.id;
    return (continues ? item.rest(original) : item.integer("id", Type::Short, stack.id)).finish();
}

std::vector<nbt::Compound> stacksToNbt(const Stacks& stacks, nbt::Value originalItems) {
    const std::vector<nbt::Value> originals = itemsBySlot(originalItems, stacks.size());
    std::vector<nbt::Compound> items;
    for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
        if (stacks[slot].present) {
            items.push_back(nbt::Writer()
                                .integer("Slot", Type::Byte, static_cast<int>(slot))
                                .rest(stackToNbt(stacks[slot], originals[slot]).view())
                                .finish());
        }
    }
    return items;
}

TeData teFromNbt(nbt::Value te, SaveVersion version) {
    std::string id = te["id"].text();
    const auto known = std::span(teTypeNames).first(static_cast<std::size_t>(TeType::EndPortal) + 1);
    const auto name = std::ranges::find(known, id);
    if (name == known.end()) {
        return ForeignData{std::move(id)};
    }
    const auto type = static_cast<TeType>(name - known.begin());
    std::vector<TeField> fields = fieldsOf(defaultTeData(type));
    for (TeField& field : fields) {
        readField(field, te[field.name], type == TeType::Sign && version.later == LaterGame::Release18);
    }
    return teFromFields(type, fields);
}

nbt::Compound teToNbt(const TeData& data, BlockPos pos, nbt::Value original, SaveVersion version) {
    const std::string id = savedIdOf(data);
    const TeType type = typeOf(data);
    const bool continues = original.exists() && original["id"].text() == id;
    const nbt::Value kept = continues ? original : nbt::Value();
    nbt::Writer writer;
    writer.text("id", id).integer("x", Type::Int, pos.x).integer("y", Type::Int, pos.y).integer("z", Type::Int, pos.z);
    std::vector<std::string_view> omitted;
    if (type != TeType::Foreign) {
        const std::vector<TeField> now = fieldsOf(data);
        const std::vector<TeField> before = continues ? fieldsOf(teFromNbt(kept, version)) : now;
        for (std::size_t index = 0; index < now.size(); ++index) {
            // What has not changed stays as it was stored, which may be more than the rules see of it.
            if (continues && now[index].value == before[index].value) {
                continue;
            }
            now[index].omitted ? omitted.push_back(now[index].name) : writeField(writer, now[index], type, kept);
        }
    }
    return writer.rest(kept, omitted).finish();
}

} // namespace tickscope
