#include "core/storage/readable_tags.h"

#include "core/nbt/writer.h"
#include "core/storage/saved_tags.h"

#include <algorithm>

namespace tickscope {
namespace {

using nbt::Type;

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
    const SavedKind* kind = SavedTags::of(reader.rules).entity(entity["id"].text());
    const auto fits = [&](const TagRule& tag) {
        return !entity[tag.name].exists() || entity[tag.name].type() == tag.type;
    };
    // A later game is only ever written for when the entity came from it.
    return reader.isLater() || (kind != nullptr && std::ranges::all_of(kind->tags, fits));
}

} // namespace tickscope
