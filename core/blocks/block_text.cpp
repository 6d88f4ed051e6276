#include "core/blocks/block_text.h"

#include "core/blocks/block_registry.h"
#include "core/blocks/block_traits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace tickscope {
namespace {

/// No block was dropped up to this version, so it knows every name.
const BlockRegistry& newestRegistry() {
    return BlockRegistry::of(allGameVersions.back());
}

/// The text up to the first `separator`, trimmed, and the rest if there is one.
std::pair<std::string_view, std::optional<std::string_view>> cutAt(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) {
        return {trimmed(text), std::nullopt};
    }
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

/// Throws if `version` lacks something that a later one has. `has` asks a version.
template <typename Has>
void refuseIfOnlyLater(std::string_view what, GameVersion version, const Has& has) {
    const auto first = std::ranges::find_if(allGameVersions, has);
    if (first != allGameVersions.end() && *first > version) {
        throw InputError(fmt::format("{} has no {}; it first appears in {}", nameOf(version), what, nameOf(*first)));
    }
}

BlockId idInVersion(long long number, GameVersion version) {
    if (number < 0 || number >= static_cast<long long>(blockIdCount)) {
        throw InputError(fmt::format("block id {} is outside 0 to {}", number, blockIdCount - 1));
    }
    const auto id = static_cast<BlockId>(number);
    const auto has = [id](GameVersion candidate) { return BlockTraitTable::of(candidate)[id].exists; };
    if (!has(version)) {
        refuseIfOnlyLater(fmt::format("{} (block {})", blockName(id), number), version, has);
        throw InputError(fmt::format("no version up to {} has a block {}", gameVersionNames.back(), number));
    }
    return id;
}

BlockId idNamed(std::string_view name, GameVersion version) {
    if (const auto number = parseInteger(name)) {
        return idInVersion(*number, version);
    }
    if (const BlockType* type = BlockRegistry::of(version).find(name)) {
        return type->id();
    }
    if (const BlockType* type = newestRegistry().find(name)) {
        return idInVersion(numberOf(type->id()), version);
    }
    // Someone who types "spawner" or "note block" means the block that goes by that label.
    std::string spaced{name};
    std::ranges::replace(spaced, '_', ' ');
    std::vector<std::string_view> names;
    for (const BlockType& type : newestRegistry().types()) {
        if (type.label() == spaced) {
            names = {type.name()};
            break;
        }
        names.emplace_back(type.name());
    }
    throw InputError(unknownNameMessage("block", name, names));
}

int metaNamed(std::string_view text) {
    const auto meta = parseInteger(text);
    if (!meta || *meta < 0 || *meta >= static_cast<long long>(metaCount)) {
        throw InputError(unknownNameMessage("metadata", text, {}) + "; it goes from 0 to 15");
    }
    return static_cast<int>(*meta);
}

const BlockState& withTypedValue(const BlockState& state, std::string_view name, std::string_view value,
                                 GameVersion version) {
    const auto has = [&](GameVersion candidate) {
        const BlockType* type = BlockRegistry::of(candidate).find(state.type().id());
        const Property* property = type != nullptr ? type->findProperty(name) : nullptr;
        return property != nullptr && property->find(value).has_value();
    };
    if (!has(version)) {
        refuseIfOnlyLater(fmt::format("{}[{}={}]", state.type().name(), name, value), version, has);
    }
    return state.with(name, value);
}

/// `list` is what follows the opening bracket.
Cell cellWithProperties(BlockId id, std::string_view list, GameVersion version) {
    const BlockState* state = &BlockRegistry::of(version).find(id)->defaultState();
    if (!list.ends_with(']')) {
        throw InputError(fmt::format("the properties of {} must end with \"]\"", state->type().name()));
    }
    list.remove_suffix(1);
    std::vector<std::string_view> seen;
    for (const std::string_view entry : split(list, ',')) {
        const auto [name, value] = cutAt(entry, '=');
        if (name.empty() && !value) {
            continue;
        }
        if (!value) {
            throw InputError(fmt::format("{0} needs a value, as in {0}={1}", name, state->get(name)));
        }
        if (std::ranges::count(seen, name) != 0) {
            throw InputError(fmt::format("{} is given twice", name));
        }
        seen.push_back(name);
        state = &withTypedValue(*state, name, *value, version);
    }
    return state->cell();
}

} // namespace

Cell parseBlock(std::string_view text, GameVersion version) {
    const std::string lowered = normalised(text);
    std::string_view rest = lowered;
    if (const auto [prefix, afterPrefix] = cutAt(rest, ':'); prefix == "minecraft" && afterPrefix) {
        rest = *afterPrefix;
    }
    const auto [head, properties] = cutAt(rest, '[');
    const auto [name, meta] = cutAt(head, ':');
    if (name.empty()) {
        throw InputError(R"(a block needs a name or an id, as in "furnace[facing=south]" or "61:3")");
    }
    const BlockId id = idNamed(name, version);
    if (meta && properties) {
        throw InputError(fmt::format("give {} either metadata or properties, not both", blockName(id)));
    }
    if (meta) {
        return Cell{id, metaNamed(*meta)};
    }
    if (properties) {
        return cellWithProperties(id, *properties, version);
    }
    return parseInteger(name) ? Cell{id} : BlockRegistry::of(version).find(id)->defaultState().cell();
}

std::string blockText(Cell cell, GameVersion version) {
    const BlockType* const type = BlockRegistry::of(version).find(cell.id());
    if (type == nullptr) {
        return toString(cell);
    }
    const BlockState* const state = type->stateOf(cell.meta());
    return state != nullptr ? state->text() : fmt::format("{}:{}", type->name(), cell.meta());
}

std::string blockName(BlockId id) {
    const BlockType* const type = newestRegistry().find(id);
    return type != nullptr ? type->name() : std::to_string(numberOf(id));
}

std::string blockLabel(BlockId id) {
    const BlockType* const type = newestRegistry().find(id);
    return type != nullptr ? type->label() : fmt::format("block {}", numberOf(id));
}

} // namespace tickscope
