#include "core/storage/readable_tags.h"

#include "core/nbt/writer.h"
#include "core/support/text.h"

#include <algorithm>

namespace tickscope {
namespace {

using nbt::Type;

/// The saved ids that each version added.
constexpr std::array<std::pair<GameVersion, std::string_view>, 4> entityIdsAdded{
    {{GameVersion::Beta173, "Arrow Boat Chicken Cow Creeper FallingSand Ghast Giant Item Minecart Mob Monster Painting "
                            "Pig PigZombie PrimedTnt Sheep Skeleton Slime Snowball Spider Squid Wolf Zombie"},
     {GameVersion::Beta181, "CaveSpider Enderman Silverfish XPOrb"},
     {GameVersion::Release100, "Blaze EnderCrystal EnderDragon EyeOfEnderSignal Fireball LavaSlime MushroomCow "
                               "SmallFireball SnowMan ThrownEnderpearl Villager"},
     {GameVersion::Release125, "Ozelot ThrownExpBottle ThrownPotion VillagerGolem"}}};

constexpr auto commonEntityFields = std::to_array<std::pair<std::string_view, Type>>({{"Pos", Type::List},
                                                                                      {"Motion", Type::List},
                                                                                      {"Rotation", Type::List},
                                                                                      {"FallDistance", Type::Float},
                                                                                      {"Fire", Type::Short},
                                                                                      {"Air", Type::Short},
                                                                                      {"OnGround", Type::Byte},
                                                                                      {"Health", Type::Short},
                                                                                      {"inTile", Type::Byte}});

bool holdsUnreadableArray(nbt::Value value, SaveVersion reader) {
    if (value.type() == Type::IntArray || value.type() == Type::LongArray) {
        return value.type() == Type::LongArray || reader.rules < GameVersion::Release125;
    }
    bool holds = false;
    const auto look = [&](nbt::Value part) { holds = holds || holdsUnreadableArray(part, reader); };
    value.forEachElement(look);
    value.forEachMember([&](std::string_view /*name*/, nbt::Value member) { look(member); });
    return holds;
}

} // namespace

nbt::Compound withoutUnreadableArrays(nbt::Value compound, SaveVersion reader) {
    if (!holdsUnreadableArray(compound, reader)) {
        return nbt::Compound(compound);
    }
    nbt::Writer writer;
    compound.forEachMember([&](std::string_view name, nbt::Value member) {
        if (!holdsUnreadableArray(member, reader)) {
            writer.value(name, member);
        } else if (member.type() == Type::Compound) {
            writer.value(name, withoutUnreadableArrays(member, reader).view());
        } else if (member.type() == Type::List) {
            std::vector<nbt::Compound> elements;
            member.forEachElement([&](nbt::Value element) {
                if (element.type() == Type::Compound) {
                    elements.push_back(withoutUnreadableArrays(element, reader));
                }
            });
            writer.list(name, elements);
        }
    });
    return writer.finish();
}

bool canReadEntity(nbt::Value entity, SaveVersion reader) {
    const std::string id = entity["id"].text();
    const auto hasIt = [&](const auto& added) {
        return added.first <= reader.rules && std::ranges::count(split(added.second, ' '), id) != 0;
    };
    const auto fits = [&](const auto& field) {
        return !entity[field.first].exists() || entity[field.first].type() == field.second;
    };
    // A later game is only ever written for when the entity came from it.
    return reader.isLater() ||
           (std::ranges::any_of(entityIdsAdded, hasIt) && std::ranges::all_of(commonEntityFields, fits));
}

} // namespace tickscope
