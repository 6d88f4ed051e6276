#include "core/world/entity.h"

#include "core/blocks/items.h"
#include "core/world/te_fields.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

EntitySize loadedSizeOf(EntityType type) {
    switch (type) {
    case EntityType::Item:
        return {0.25F, 0.25F, 0.125F};
    case EntityType::PrimedTnt:
        return {0.98F, 0.98F, 0.49F};
    case EntityType::Cart:
        return {0.98F, 0.7F, 0.35F};
    default:
        // The game forgets to give a loaded falling block its size, so it has a player's.
        return {0.6F, 1.8F, 0};
    }
}

} // namespace

Entity entityFrom(const SavedEntity& saved) {
    const EntitySize size = loadedSizeOf(saved.type());
    return {saved, EntityId::None, size, boxAround(saved.pos, size), saved.pos.x};
}

Aabb boxAround(const Vec3& pos, const EntitySize& size) {
    const double half = size.width / 2;
    const double feet = pos.y - size.lift;
    return {{pos.x - half, feet, pos.z - half}, {pos.x + half, feet + size.height, pos.z + half}};
}

SavedEntity savedFormOf(const Entity& entity) {
    SavedEntity saved = static_cast<const SavedEntity&>(entity);
    saved.fire = static_cast<std::int16_t>(saved.fire);
    if (auto* falling = std::get_if<FallingData>(&saved.data)) {
        falling->age = 0;
    } else if (auto* cart = std::get_if<CartData>(&saved.data)) {
        cart->damage = 0;
        cart->reversed = false;
    }
    return saved;
}

std::string labelOf(const SavedEntity& entity) {
    if (const auto* item = std::get_if<ItemData>(&entity.data)) {
        return fmt::format("{} × {}", item->item.count, itemLabel(item->item.id));
    }
    if (const auto* falling = std::get_if<FallingData>(&entity.data); falling && falling->tile != BlockId::Air) {
        return "falling " + itemLabel(numberOf(falling->tile));
    }
    if (const auto* cart = std::get_if<CartData>(&entity.data)) {
        return cart->type == CartType::Chest ? "chest cart" : cart->type == CartType::Furnace ? "furnace cart" : "cart";
    }
    return std::string(labelOf(entity.type()));
}

std::vector<std::pair<std::string_view, std::string>> tracedFieldsOf(const SavedEntity& entity) {
    std::vector<std::pair<std::string_view, std::string>> fields{
        {"Fire", std::to_string(static_cast<std::int16_t>(entity.fire))}, {"OnGround", entity.onGround ? "1" : "0"}};
    if (const auto* item = std::get_if<ItemData>(&entity.data)) {
        fields.emplace_back("Health", std::to_string(static_cast<std::int8_t>(item->health)));
        fields.emplace_back("Item", fmt::format("{}:{}*{}", item->item.id, item->item.damage, item->item.count));
    } else if (const auto* falling = std::get_if<FallingData>(&entity.data)) {
        fields.emplace_back("Tile", std::to_string(static_cast<std::int8_t>(falling->tile)));
    } else if (const auto* tnt = std::get_if<TntData>(&entity.data)) {
        fields.emplace_back("Fuse", std::to_string(static_cast<std::int8_t>(tnt->fuse)));
    } else if (const auto* cart = std::get_if<CartData>(&entity.data)) {
        fields.emplace_back("Type", std::to_string(static_cast<int>(cart->type)));
        if (cart->type == CartType::Chest) {
            fields.emplace_back("Items", toString(TeFieldValue{cart->items}));
        } else if (cart->type == CartType::Furnace) {
            fields.emplace_back("Fuel", std::to_string(static_cast<std::int16_t>(cart->fuel)));
            fields.emplace_back("PushX", traceNumber(cart->push.x));
            fields.emplace_back("PushZ", traceNumber(cart->push.z));
        }
    }
    std::ranges::sort(fields);
    return fields;
}

std::string traceNumber(double value) {
    std::string text = fmt::format("{:.6f}", value);
    return std::isnan(value) ? "NaN" : text == "-0.000000" ? text.substr(1) : text;
}

std::string toString(const Vec3& point) {
    return traceNumber(point.x) + ',' + traceNumber(point.y) + ',' + traceNumber(point.z);
}

} // namespace tickscope
