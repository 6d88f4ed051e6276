#include "core/storage/saved_tags.h"

#include <algorithm>

namespace tickscope {
namespace saved_tags {
namespace {

using enum GameVersion;

/// In `tags`, the letter after each name is its type: byte, short, int, float, double, Text, List or Compound.
struct Row {
    std::string_view ids;
    std::string_view tags;
    GameVersion first = Beta173;
    GameVersion last = Release125;
};

struct TeRow {
    Row row;
    std::string_view javaClass;
    std::size_t slots = 0;
};

constexpr auto teRows = std::to_array<TeRow>({
    {{"Furnace", "Items:L BurnTime:s CookTime:s"}, "TileEntityFurnace", 3},
    {{"Chest", "Items:L"}, "TileEntityChest", 27},
    {{"Trap", "Items:L"}, "TileEntityDispenser", 9},
    {{"Music", "note:b"}, "TileEntityNote"},
    {{"RecordPlayer", "Record:i"}, "TileEntityRecordPlayer"},
    {{"Sign", "Text1:T Text2:T Text3:T Text4:T"}, "TileEntitySign"},
    {{"MobSpawner", "EntityId:T Delay:s"}, "TileEntityMobSpawner"},
    {{"Piston", "blockId:i blockData:i facing:i progress:f extending:b"}, "TileEntityPiston"},
    {{"Cauldron", "Items:L BrewTime:s", Release100}, "TileEntityBrewingStand", 4},
    {{"EnchantTable", "", Release100}, "TileEntityEnchantTable"},
    {{"Airportal", "", Release100}, "TileEntityEnderPortal"},
});

constexpr auto mobRows = std::to_array<Row>({
    {"Chicken Cow Creeper Ghast Giant Pig PigZombie Sheep Skeleton Slime Spider Squid Wolf Zombie", ""},
    {"Monster", "", Beta173, Beta173},
    {"CaveSpider Enderman Silverfish", "", Beta181},
    {"Blaze EnderDragon LavaSlime MushroomCow SnowMan Villager", "", Release100},
    {"Ozelot VillagerGolem", "", Release125},
});

/// What a cart reads beyond this goes by its Type.
constexpr auto objectRows = std::to_array<Row>({
    {"Arrow", "xTile:s yTile:s zTile:s inTile:b inData:b shake:b inGround:b player:b"},
    {"Boat", ""},
    {"FallingSand", "Tile:b"},
    {"Item", "Health:s Age:s Item:C"},
    {"Minecart", "Type:i"},
    {"Painting", "Dir:b TileX:i TileY:i TileZ:i Motive:T"},
    {"PrimedTnt", "Fuse:b"},
    {"Snowball", "xTile:s yTile:s zTile:s inTile:b shake:b inGround:b"},
    {"XPOrb", "Health:s Age:s Value:s", Beta181},
    {"EnderCrystal EyeOfEnderSignal", "", Release100},
    {"Fireball SmallFireball", "xTile:s yTile:s zTile:s inTile:b inGround:b", Release100},
    {"ThrownEnderpearl", "xTile:s yTile:s zTile:s inTile:b shake:b inGround:b", Release100},
    {"ThrownExpBottle ThrownPotion", "xTile:s yTile:s zTile:s inTile:b shake:b inGround:b", Release125},
});

/// For those of the ids that the version has.
constexpr auto furtherRows = std::to_array<Row>({
    {"Arrow", "damage:d", Release11},
    {"Chicken Cow MushroomCow Ozelot Pig Sheep Wolf", "Age:i InLove:i", Release100},
    {"Creeper", "powered:b"},
    {"Enderman", "carried:s carryingData:s", Beta181, Beta181},
    {"Enderman", "carried:s carriedData:s", Release100},
    {"LavaSlime Slime", "Size:i"},
    {"Ozelot", "CatType:i"},
    {"Ozelot Wolf", "Owner:T Sitting:b"},
    {"Pig", "Saddle:b"},
    {"PigZombie", "Anger:s"},
    {"Sheep", "Sheared:b Color:b"},
    {"Villager", "Profession:i"},
    {"Villager", "Age:i", Release125},
    {"VillagerGolem", "PlayerCreated:b"},
    {"Wolf", "Angry:b"},
});

void addTags(SavedKind& kind, std::string_view tags) {
    // In the order of nbt::Type.
    constexpr std::string_view letters = "-bsi-fd-TLC";
    for (const std::string_view tag : tags.empty() ? std::vector<std::string_view>() : split(tags, ' ')) {
        kind.tags.push_back({tag.substr(0, tag.size() - 2), static_cast<nbt::Type>(letters.find(tag.back()))});
    }
}

std::vector<std::string_view> idsIn(const Row& row, GameVersion version) {
    return version >= row.first && version <= row.last ? split(row.ids, ' ') : std::vector<std::string_view>();
}

const SavedKind* find(const std::map<std::string_view, SavedKind>& kinds, std::string_view id) {
    const auto found = kinds.find(id);
    return found != kinds.end() ? &found->second : nullptr;
}

} // namespace
} // namespace saved_tags

SavedTags::SavedTags(GameVersion version) {
    using namespace saved_tags;
    for (const auto& [row, javaClass, slots] : teRows) {
        for (const std::string_view id : idsIn(row, version)) {
            m_tes[id] = {.javaClass = javaClass, .slotCount = slots};
            addTags(m_tes[id], "x:i y:i z:i");
            addTags(m_tes[id], row.tags);
        }
    }
    for (const Row& row : mobRows) {
        for (const std::string_view id : idsIn(row, version)) {
            m_entities[id].isMob = true;
            addTags(m_entities[id], "Health:s HurtTime:s DeathTime:s AttackTime:s");
            addTags(m_entities[id], version >= GameVersion::Beta181 ? "ActiveEffects:L" : "");
        }
    }
    for (const Row& row : objectRows) {
        for (const std::string_view id : idsIn(row, version)) {
            addTags(m_entities[id], row.tags);
        }
    }
    for (auto& [id, kind] : m_entities) {
        addTags(kind, "Pos:L Motion:L Rotation:L FallDistance:f Fire:s Air:s OnGround:b");
        for (const Row& row : furtherRows) {
            addTags(kind, std::ranges::count(idsIn(row, version), id) != 0 ? row.tags : "");
        }
    }
}

const SavedTags& SavedTags::of(GameVersion version) {
    static const std::vector<SavedTags> all(allGameVersions.begin(), allGameVersions.end());
    return all[static_cast<std::size_t>(version)];
}

const SavedKind* SavedTags::te(std::string_view id) const {
    return saved_tags::find(m_tes, id);
}

const SavedKind* SavedTags::entity(std::string_view id) const {
    return saved_tags::find(m_entities, id);
}

} // namespace tickscope
