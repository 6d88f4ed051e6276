#include "core/scenario/entity_json.h"

#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/te_json.h"

namespace tickscope {
namespace {

/// Far beyond any motion or angle of the game, and finite in a float.
constexpr double largestEntityValue = 1e30;

double readEntityValue(JsonValue value) {
    return value.number(-largestEntityValue, largestEntityValue);
}

Vec3 readVector(JsonValue value) {
    const auto [x, y, z] = readTriple(value, readEntityValue);
    return {x, y, z};
}

void readRotation(JsonValue value, SavedEntity& entity) {
    if (value.elementCount() != 2) {
        value.fail(fmt::format("expected two numbers, [yaw, pitch], but found {}", value.elementCount()));
    }
    std::vector<float> angles;
    value.forEachElement([&](JsonValue angle) { angles.push_back(static_cast<float>(readEntityValue(angle))); });
    entity.yaw = angles.front();
    entity.pitch = angles.back();
}

EntityType readEntityType(JsonValue entity) {
    const std::optional<JsonValue> id = entity.peek("id");
    if (!id) {
        entity.fail(R"(the key "id" is missing; it is "Item", "FallingSand", "PrimedTnt" or "Minecart")");
    }
    return static_cast<EntityType>(id->oneOf("entity type", std::span(entityTypeNames).first(runningEntityTypeCount)));
}

ItemData readItemData(const JsonObject& object) {
    ItemData data{.item = {.present = true}, .age = integerOrZero<std::int16_t>(object, "Age")};
    readOptional(object, "Item", data.item, [](JsonValue item) { return readStack({item, keys::stack}); });
    // The game keeps only the low byte.
    readOptional(object, "Health", data.health,
                 [](JsonValue health) { return readInteger<std::int16_t>(health) & 255; });
    return data;
}

/// Any number that a save can hold, or a block's name.
BlockId readTile(JsonValue value, const BlockSet& blocks) {
    return value.is(JsonDocument::Kind::Text) ? readBlock(value, blocks).id()
                                              : static_cast<BlockId>(value.integer(-128, 255) & 255);
}

/// As in the game, a cart reads only the fields of its type.
CartData readCart(const JsonObject& object) {
    CartData cart{static_cast<CartType>(integerOrZero<std::int32_t>(object, "Type"))};
    CartData given{.fuel = integerOrZero<std::int16_t>(object, "Fuel"),
                   .items = std::vector<ItemStack>(CartData::slotCount)};
    readOptional(object, "PushX", given.push.x, readEntityValue);
    readOptional(object, "PushZ", given.push.z, readEntityValue);
    if (const std::optional<JsonValue> items = object.find("Items")) {
        readStacks(*items, "chest cart", given.items);
    }
    if (cart.type == CartType::Chest) {
        cart.items = std::move(given.items);
    } else if (cart.type == CartType::Furnace) {
        cart.fuel = given.fuel;
        cart.push = given.push;
    }
    return cart;
}

EntityData readEntityData(const JsonObject& object, EntityType type, const BlockSet& blocks) {
    switch (type) {
    case EntityType::Item:
        return readItemData(object);
    case EntityType::FallingBlock: {
        const std::optional<JsonValue> tile = object.find("Tile");
        return FallingData{tile ? readTile(*tile, blocks) : BlockId::Air};
    }
    case EntityType::PrimedTnt:
        return TntData{integerOrZero<std::int8_t>(object, "Fuse")};
    default:
        return readCart(object);
    }
}

std::string vectorJson(const Vec3& vector) {
    return fmt::format("[{}, {}, {}]", realJson(vector.x), realJson(vector.y), realJson(vector.z));
}

void addEntityData(ObjectText& object, const EntityData& data) {
    if (const auto* item = std::get_if<ItemData>(&data)) {
        object.add("Item", stackJson(item->item))
            .addIf(item->health != ItemData{}.health, "Health", item->health)
            .addIf(item->age != 0, "Age", item->age);
    } else if (const auto* falling = std::get_if<FallingData>(&data)) {
        object.add("Tile", numberOf(falling->tile));
    } else if (const auto* tnt = std::get_if<TntData>(&data)) {
        object.add("Fuse", tnt->fuse);
    } else if (const auto* cart = std::get_if<CartData>(&data)) {
        const bool isFurnace = cart->type == CartType::Furnace;
        object.add("Type", static_cast<int>(cart->type))
            .addIf(cart->type == CartType::Chest, "Items", stacksJson(cart->items))
            .addIf(isFurnace, "PushX", realJson(cart->push.x))
            .addIf(isFurnace, "PushZ", realJson(cart->push.z))
            .addIf(isFurnace, "Fuel", static_cast<std::int16_t>(cart->fuel));
    }
}

} // namespace

SavedEntity readEntity(JsonValue value, const BlockSet& blocks) {
    const EntityType type = readEntityType(value);
    const JsonObject object{value, keys::entityOf(type)};
    SavedEntity entity{.pos = readVector(object["Pos"]),
                       .fire = integerOrZero<std::int16_t>(object, "Fire"),
                       .data = readEntityData(object, type, blocks)};
    object["Pos"].blamedFor([&] { checkEntity(entity); });
    readOptional(object, "Motion", entity.motion, readVector);
    readOptional(object, "OnGround", entity.onGround, readFlag);
    if (const std::optional<JsonValue> rotation = object.find("Rotation")) {
        readRotation(*rotation, entity);
    }
    return entity;
}

std::string entityJson(const SavedEntity& entity) {
    ObjectText object;
    object.addText("id", nameOf(entity.type()))
        .add("Pos", vectorJson(entity.pos))
        // As text, since a zero may be negative.
        .addIf(vectorJson(entity.motion) != vectorJson({}), "Motion", vectorJson(entity.motion))
        .addIf(realJson(entity.yaw) + realJson(entity.pitch) != "00", "Rotation",
               fmt::format("[{}, {}]", realJson(entity.yaw), realJson(entity.pitch)))
        .addIf(entity.fire != 0, "Fire", entity.fire)
        .addIf(entity.onGround, "OnGround", "true");
    addEntityData(object, entity.data);
    return object.json();
}

} // namespace tickscope
