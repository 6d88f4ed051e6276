#pragma once

#include "core/blocks/geometry.h"
#include "core/journal/subject_id.h"
#include "core/world/te_data.h"

namespace tickscope {

struct ItemData {
    ItemStack item;
    std::int32_t health = 5;
    std::int32_t age = 0;

    friend bool operator==(const ItemData&, const ItemData&) = default;
};

struct FallingData {
    BlockId tile = BlockId::Air;
    /// Not saved.
    std::int32_t age = 0;

    friend bool operator==(const FallingData&, const FallingData&) = default;
};

struct TntData {
    std::int32_t fuse = 0;

    friend bool operator==(const TntData&, const TntData&) = default;
};

/// A save may hold any other number, which makes a plain cart.
enum class CartType : std::int32_t { Plain, Chest, Furnace };

struct CartData {
    static constexpr std::size_t slotCount = 27;

    CartType type = CartType::Plain;
    /// For a furnace cart: the ticks that it still burns, and the way that it drives, which has no y.
    std::int32_t fuel = 0;
    Vec3 push;
    /// For a chest cart: up to slotCount slots.
    std::vector<ItemStack> items;
    /// Not saved. It heals by 1 a tick.
    std::int32_t damage = 0;
    /// Not saved. It runs backwards, so its yaw is opposite to its motion.
    bool reversed = false;

    friend bool operator==(const CartData&, const CartData&) = default;
};

/// What is particular to one type of entity, in the order of EntityType.
using EntityData = std::variant<ItemData, FallingData, TntData, CartData>;

enum class EntityType : std::uint8_t {
    Item,
    FallingBlock,
    PrimedTnt,
    Cart,
    // What a dispenser shoots. Each gets a number, and then leaves the run.
    Arrow,
    Egg,
    Snowball,
    Potion,
    ExperienceBottle,
    FireCharge
};

/// The first so many are those that run.
inline constexpr std::size_t runningEntityTypeCount = std::variant_size_v<EntityData>;

/// The ids under which the game saves them.
inline constexpr std::array<std::string_view, 10> entityTypeNames{
    "Item", "FallingSand", "PrimedTnt", "Minecart",        "Arrow",
    "Egg",  "Snowball",    "Potion",    "ThrownExpBottle", "SmallFireball"};

/// As they read in a sentence.
inline constexpr std::array<std::string_view, 10> entityTypeLabels{
    "item",     "falling block", "primed TNT",        "cart",       "arrow", "egg",
    "snowball", "splash potion", "experience bottle", "fire charge"};

constexpr std::string_view nameOf(EntityType type) {
    return entityTypeNames[static_cast<std::size_t>(type)];
}

constexpr std::string_view labelOf(EntityType type) {
    return entityTypeLabels[static_cast<std::size_t>(type)];
}

/// An entity as a save or a scenario holds it.
struct SavedEntity {
    /// The middle of its box, but for a falling block that was loaded, which has it at its feet.
    Vec3 pos;
    Vec3 motion;
    float yaw = 0;
    float pitch = 0;
    /// The ticks that it still burns.
    std::int32_t fire = 0;
    bool onGround = false;
    EntityData data;

    EntityType type() const { return static_cast<EntityType>(data.index()); }
    friend bool operator==(const SavedEntity&, const SavedEntity&) = default;
};

struct EntitySize {
    float width = 0;
    float height = 0;
    /// How far its position lies above its feet.
    float lift = 0;

    friend bool operator==(const EntitySize&, const EntitySize&) = default;
};

/// Where a chunk files an entity. Searches go by it, though it is renewed only at the end of the entity's own tick.
struct EntityShelf {
    ChunkPos chunk;
    /// The 16-block layer, kept within the world.
    int layer = 0;
    /// Its rank among all filings, which is its order on the shelf. 0 if no chunk has it.
    std::uint32_t order = 0;

    friend bool operator==(const EntityShelf&, const EntityShelf&) = default;
};

/// An entity in a world.
struct Entity : SavedEntity {
    EntityId id = EntityId::None;
    EntitySize size;
    Aabb box;
    /// Its x when its last tick began, which the betas' carts read by mistake.
    double lastX = 0;
    EntityShelf shelf;
    /// It is in the world's list. One that has left it can be read until the tick ends.
    bool listed = false;
    /// It leaves the list when the entity phase next reaches it.
    bool dead = false;
    /// Not 0 once its chunk has unloaded: its rank among those that leave the list as the next entity phase begins.
    std::uint32_t leaving = 0;
    bool inWater = false;
    bool inWeb = false;

    friend bool operator==(const Entity&, const Entity&) = default;
};

/// With the size and box that it has when it is loaded. It has no number yet.
Entity entityFrom(const SavedEntity& saved);
Aabb boxAround(const Vec3& pos, const EntitySize& size);

/// What the game would write of it: without what is not saved, and with numbers cut to their saved widths.
SavedEntity savedFormOf(const Entity& entity);

/// What it is, as it reads in a sentence: "3 × diamond", "falling sand", "chest cart".
std::string labelOf(const SavedEntity& entity);

/// The fields of its line in a trace, in that order, with their values as text.
std::vector<std::pair<std::string_view, std::string>> tracedFieldsOf(const SavedEntity& entity);

/// As in a trace: six places, and no minus sign on zero.
std::string traceNumber(double value);
/// "0.500000,64.760000,0.500000"
std::string toString(const Vec3& point);

} // namespace tickscope
