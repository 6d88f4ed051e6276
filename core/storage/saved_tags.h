#pragma once

#include "core/blocks/game_version.h"
#include "core/nbt/value.h"

#include <map>

namespace tickscope {

/// A tag that the game reads. If it is there with any other type, the game throws.
struct TagRule {
    std::string_view name;
    nbt::Type type = nbt::Type::End;
};

/// What the game reads of one kind of TE or entity.
struct SavedKind {
    std::vector<TagRule> tags;
    /// Of a TE: its class, as CraftBukkit's stack traces name it, and how many slots it has.
    std::string_view javaClass;
    std::size_t slotCount = 0;
    bool isMob = false;
};

/// The TEs and entities that a version can load, by their saved ids.
class SavedTags {
public:
    explicit SavedTags(GameVersion version);
    static const SavedTags& of(GameVersion version);

    // Null for one that the game skips.
    const SavedKind* te(std::string_view id) const;
    const SavedKind* entity(std::string_view id) const;

private:
    std::map<std::string_view, SavedKind> m_tes;
    std::map<std::string_view, SavedKind> m_entities;
};

} // namespace tickscope
