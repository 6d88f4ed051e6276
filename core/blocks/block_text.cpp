#include "core/blocks/block_text.h"

#include "core/blocks/block_type.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace tickscope {
namespace {

/// What players call a block, where that is neither its name nor its label.
constexpr auto nicknames = std::to_array<std::pair<std::string_view, int>>({{"cobble", 4},
                                                                            {"wooden planks", 5},
                                                                            {"wood", 17},
                                                                            {"note block", 25},
                                                                            {"powered rail", 27},
                                                                            {"booster rail", 27},
                                                                            {"cobweb", 30},
                                                                            {"dandelion", 37},
                                                                            {"rose", 38},
                                                                            {"slab", 44},
                                                                            {"bricks", 45},
                                                                            {"spawner", 52},
                                                                            {"monster spawner", 52},
                                                                            {"redstone", 55},
                                                                            {"redstone dust", 55},
                                                                            {"dust", 55},
                                                                            {"wire", 55},
                                                                            {"workbench", 58},
                                                                            {"crops", 59},
                                                                            {"sign", 63},
                                                                            {"door", 64},
                                                                            {"pressure plate", 70},
                                                                            {"button", 77},
                                                                            {"sugar cane", 83},
                                                                            {"nether portal", 90},
                                                                            {"jack o lantern", 91},
                                                                            {"repeater", 93},
                                                                            {"redstone repeater", 93},
                                                                            {"diode", 93},
                                                                            {"lily pad", 111},
                                                                            {"lamp", 123},
                                                                            {"comparator", 149}});

/// The text up to the first `separator`, trimmed, and the rest if there is one.
std::pair<std::string_view, std::optional<std::string_view>> cutAt(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) {
        return {trimmed(text), std::nullopt};
    }
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

/// Throws if `blocks` lack something that a later release has. `has` asks a set.
template <typename Has>
void refuseIfOnlyLater(std::string_view what, const BlockSet& blocks, const Has& has) {
    for (auto later = std::ranges::find(blockReleaseNames, blocks.name()) + 1; later != blockReleaseNames.end();
         ++later) {
        if (has(BlockSet::named(*later))) {
            // The tables skip from 1.2.5 to 1.8, so they cannot say when in between it came.
            const bool known = *later != blockReleaseNames.back();
            throw InputError(fmt::format("{} has no {}; it first appears {} {}", blocks.name(), what,
                                         known ? "in" : "after", known ? *later : gameVersionNames.back()));
        }
    }
}

const BlockType& typeNumbered(long long number, const BlockSet& blocks) {
    if (number < 0 || number >= static_cast<long long>(blockIdCount)) {
        throw InputError(fmt::format("block id {} is outside 0 to {}", number, blockIdCount - 1));
    }
    const auto id = static_cast<BlockId>(number);
    if (const BlockType* type = blocks.find(id)) {
        return *type;
    }
    refuseIfOnlyLater(fmt::format("{} (block {})", BlockSet::release18().nameOf(id), number), blocks,
                      [id](const BlockSet& later) { return later.find(id) != nullptr; });
    const std::string_view newest = blocks.version() ? gameVersionNames.back() : blocks.name();
    throw InputError(fmt::format("no version up to {} has a block {}", newest, number));
}

/// Without the spaces, hyphens and underscores in which people differ.
std::string runTogether(std::string_view name) {
    std::string letters = normalised(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return letters;
}

/// By its name or label however that is spaced, or by what players call it.
std::optional<BlockId> blockCalled(std::string_view name, const BlockSet& blocks) {
    const std::string typed = runTogether(name);
    for (const BlockSet& set : {blocks, BlockSet::release18()}) {
        for (const BlockType* type : set.types()) {
            if (runTogether(type->name()) == typed || runTogether(type->label()) == typed) {
                return type->id();
            }
        }
        for (const auto& [nickname, id] : nicknames) {
            if (runTogether(nickname) == typed) {
                return static_cast<BlockId>(id);
            }
        }
    }
    return std::nullopt;
}

const BlockType& typeNamed(std::string_view name, const BlockSet& blocks) {
    if (const auto number = parseInteger(name)) {
        return typeNumbered(*number, blocks);
    }
    if (const BlockType* type = blocks.find(name)) {
        return *type;
    }
    if (const BlockType* type = BlockSet::release18().find(name)) {
        refuseIfOnlyLater(fmt::format("{} (block {})", name, numberOf(type->id())), blocks,
                          [name](const BlockSet& later) { return later.find(name) != nullptr; });
    }
    if (const std::optional<BlockId> id = blockCalled(name, blocks)) {
        return typeNumbered(numberOf(*id), blocks);
    }
    std::vector<std::string_view> names;
    for (const BlockType* type : blocks.types()) {
        names.emplace_back(type->name());
    }
    for (const auto& [nickname, id] : nicknames) {
        names.push_back(nickname);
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
                                 const BlockSet& blocks) {
    const auto has = [&](const BlockSet& candidate) {
        const BlockType* type = candidate.find(state.type().name());
        const Property* property = type != nullptr ? type->findProperty(name) : nullptr;
        return property != nullptr && property->find(value).has_value();
    };
    if (!has(blocks)) {
        refuseIfOnlyLater(fmt::format("{}[{}={}]", state.type().name(), name, value), blocks, has);
    }
    return state.with(name, value);
}

/// `list` is what follows the opening bracket.
const BlockState& stateWithProperties(const BlockType& type, std::string_view list, const BlockSet& blocks) {
    const BlockState* state = &type.defaultState();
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
        state = &withTypedValue(*state, name, *value, blocks);
    }
    return *state;
}

struct ParsedBlock {
    Cell cell;
    const BlockState* state;
};

ParsedBlock parsed(std::string_view text, const BlockSet& blocks) {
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
    const BlockType& type = typeNamed(name, blocks);
    if (meta && properties) {
        throw InputError(fmt::format("give {} either metadata or properties, not both", type.name()));
    }
    if (meta || (!properties && parseInteger(name))) {
        const Cell cell{type.id(), meta ? metaNamed(*meta) : 0};
        return {cell, type.stateOf(cell.meta())};
    }
    const BlockState& state = properties ? stateWithProperties(type, *properties, blocks) : type.defaultState();
    return {state.cell(), &state};
}

} // namespace

Cell parseBlock(std::string_view text, const BlockSet& blocks) {
    return parsed(text, blocks).cell;
}

const BlockState* parseBlockState(std::string_view text, const BlockSet& blocks) {
    return parsed(text, blocks).state;
}

std::string blockText(Cell cell, const BlockSet& blocks) {
    const BlockType* const type = blocks.find(cell.id());
    if (type == nullptr) {
        return toString(cell);
    }
    const BlockState* const state = type->stateOf(cell.meta());
    return state != nullptr ? state->text() : fmt::format("{}:{}", type->name(), cell.meta());
}

std::vector<std::string_view> nicknamesOf(BlockId id) {
    std::vector<std::string_view> names;
    for (const auto& [nickname, number] : nicknames) {
        if (number == numberOf(id)) {
            names.push_back(nickname);
        }
    }
    return names;
}

std::string blockName(BlockId id) {
    return BlockSet(allGameVersions.back()).nameOf(id);
}

std::string blockLabel(BlockId id) {
    return BlockSet(allGameVersions.back()).labelOf(id);
}

} // namespace tickscope
