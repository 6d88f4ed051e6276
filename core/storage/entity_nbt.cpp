#include "core/storage/entity_nbt.h"

#include "core/nbt/writer.h"
#include "core/storage/te_nbt.h"

namespace tickscope {
namespace {

using nbt::Type;

/// From 1.5 each kind of cart has an id of its own. In the order of CartType.
constexpr auto laterCartIds = std::to_array<std::string_view>({"MinecartRideable", "MinecartChest", "MinecartFurnace"});

/// What the list lacks is 0.
Vec3 storedVector(nbt::Value list) {
    std::array<double, 3> numbers{};
    std::size_t index = 0;
    list.forEachElement([&](nbt::Value number) {
        if (index < numbers.size()) {
            numbers[index++] = number.real();
        }
    });
    return {numbers[0], numbers[1], numbers[2]};
}

BlockId storedTile(nbt::Value stored) {
    // 1.8 names the block.
    const nbt::Value name = stored["Block"];
    return name.type() == Type::String ? SaveBlocks::named(name.text()).value_or(BlockId::Air)
                                       : static_cast<BlockId>(stored["Tile"].integer() & 255);
}

CartData storedCart(nbt::Value stored, CartType type) {
    CartData cart{type};
    if (type == CartType::Chest) {
        cart.items = stacksFromNbt(stored["Items"], CartData::slotCount);
    } else if (type == CartType::Furnace) {
        cart.fuel = static_cast<std::int16_t>(stored["Fuel"].integer());
        cart.push = {stored["PushX"].real(), 0, stored["PushZ"].real()};
    }
    return cart;
}

std::optional<EntityData> storedData(nbt::Value stored) {
    const std::string id = stored["id"].text();
    if (id == nameOf(EntityType::Item)) {
        return ItemData{stackFromNbt(stored["Item"]), stored["Health"].integer() & 255,
                        static_cast<std::int16_t>(stored["Age"].integer())};
    }
    if (id == nameOf(EntityType::FallingBlock)) {
        return FallingData{storedTile(stored)};
    }
    if (id == nameOf(EntityType::PrimedTnt)) {
        return TntData{static_cast<std::int8_t>(stored["Fuse"].integer())};
    }
    if (id == nameOf(EntityType::Cart)) {
        return storedCart(stored, static_cast<CartType>(stored["Type"].integer()));
    }
    if (const auto later = std::ranges::find(laterCartIds, id); later != laterCartIds.end()) {
        return storedCart(stored, static_cast<CartType>(later - laterCartIds.begin()));
    }
    return std::nullopt;
}

void writeEntityData(nbt::Writer& writer, const EntityData& data, nbt::Value original) {
    if (const auto* item = std::get_if<ItemData>(&data)) {
        writer.integer("Health", Type::Short, static_cast<std::int8_t>(item->health))
            .integer("Age", Type::Short, item->age)
            .value("Item", stackToNbt(item->item, original["Item"]).view());
    } else if (const auto* falling = std::get_if<FallingData>(&data)) {
        writer.integer("Tile", Type::Byte, numberOf(falling->tile));
    } else if (const auto* tnt = std::get_if<TntData>(&data)) {
        writer.integer("Fuse", Type::Byte, tnt->fuse);
    } else if (const auto* cart = std::get_if<CartData>(&data)) {
        writer.integer("Type", Type::Int, static_cast<int>(cart->type));
        if (cart->type == CartType::Chest) {
            writer.list("Items", stacksToNbt(cart->items, original["Items"]));
        } else if (cart->type == CartType::Furnace) {
            writer.real("PushX", Type::Double, cart->push.x).real("PushZ", Type::Double, cart->push.z);
            writer.integer("Fuel", Type::Short, cart->fuel);
        }
    }
}

bool isInsideLimit(const Vec3& vector, double limit) {
    return std::abs(vector.x) <= limit && std::abs(vector.y) <= limit && std::abs(vector.z) <= limit;
}

} // namespace

bool isStorable(const SavedEntity& entity) {
    constexpr double edge = 30'000'001;
    constexpr double largest = 1e30;
    const auto* cart = std::get_if<CartData>(&entity.data);
    return isInsideLimit(entity.pos, edge) && isInsideLimit(entity.motion, largest) &&
           isInsideLimit({entity.yaw, entity.pitch, 0}, largest) &&
           (cart == nullptr || isInsideLimit(cart->push, largest));
}

std::optional<SavedEntity> entityFromNbt(nbt::Value stored) {
    std::optional<EntityData> data = storedData(stored);
    if (!data || stored["Pos"].size() < 3) {
        return std::nullopt;
    }
    const Vec3 rotation = storedVector(stored["Rotation"]);
    if (!isInsideLimit(rotation, std::numeric_limits<float>::max())) {
        return std::nullopt;
    }
    SavedEntity entity{storedVector(stored["Pos"]),
                       storedVector(stored["Motion"]),
                       static_cast<float>(rotation.x),
                       static_cast<float>(rotation.y),
                       static_cast<std::int16_t>(stored["Fire"].integer()),
                       stored["OnGround"].integer() != 0,
                       std::move(*data)};
    return isStorable(entity) ? std::optional(std::move(entity)) : std::nullopt;
}

nbt::Compound entityToNbt(const SavedEntity& entity, nbt::Value original) {
    const std::optional<SavedEntity> before = entityFromNbt(original);
    if (before == entity) {
        return nbt::Compound(original);
    }
    const nbt::Value kept = before && before->type() == entity.type() ? original : nbt::Value();
    nbt::Writer writer;
    writer.reals("Pos", Type::Double, {entity.pos.x, entity.pos.y, entity.pos.z})
        .reals("Motion", Type::Double, {entity.motion.x, entity.motion.y, entity.motion.z})
        .reals("Rotation", Type::Float, {entity.yaw, entity.pitch})
        .integer("Fire", Type::Short, entity.fire)
        .integer("OnGround", Type::Byte, entity.onGround ? 1 : 0);
    writeEntityData(writer, entity.data, kept);
    const nbt::Compound defaults = nbt::Writer()
                                       .text("id", nameOf(entity.type()))
                                       .real("FallDistance", Type::Float, 0)
                                       .integer("Air", Type::Short, 300)
                                       .finish();
    return writer.rest(kept).rest(defaults.view()).finish();
}

} // namespace tickscope
