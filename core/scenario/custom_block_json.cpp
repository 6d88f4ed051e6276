#include "core/scenario/custom_block_json.h"

#include "core/scenario/scenario_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;

constexpr std::size_t longestName = CustomBlocks::longestName;

/// So that it can stand in "name[property=value]".
std::string checkedWord(JsonValue place, std::string_view text) {
    std::string word = normalised(text);
    if (word.empty() || word.size() > longestName ||
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        place.fail(fmt::format("a name is 1 to {} letters, digits and underscores", longestName));
    }
    return word;
}

std::string readWord(JsonValue value) {
    if (value.is(Kind::Boolean)) {
        return value.boolean() ? "true" : "false";
    }
    return value.is(Kind::Number) ? std::to_string(value.integer(0, 9999)) : checkedWord(value, value.text());
}

Property readProperty(const JsonObject& object) {
    std::vector<std::string> values;
    object["values"].forEachElement([&](JsonValue value) {
        if (values.size() == CustomBlocks::maxStates) {
            value.fail(fmt::format("the limit is {} values", groupedDigits(CustomBlocks::maxStates)));
        }
        if (std::ranges::count(values, readWord(value)) != 0) {
            value.fail("this value comes twice");
        }
        values.push_back(readWord(value));
    });
    if (values.empty()) {
        object["values"].fail("a property needs a value");
    }
    return {readWord(object["name"]), std::move(values)};
}

/// Without a "meta", its values count up in steps of `step`, which then grows to leave room for them.
PropertyLayout readLayout(JsonValue value, int& step) {
    const JsonObject object{value, keys::blockProperty};
    PropertyLayout layout{readProperty(object)};
    const std::size_t count = layout.property.values().size();
    if (const auto chosen = object.find("default")) {
        const std::string word = readWord(*chosen);
        layout.defaultValue = chosen->blamedFor([&] { return layout.property.indexOf(word); });
    }
    if (const auto condition = object.find("stored_when")) {
        const auto sides = split(condition->text(), '=');
        if (sides.size() != 2) {
            condition->fail(R"(expected a property and its value, as in "part=head")");
        }
        layout.storedWhen = {checkedWord(*condition, sides[0]), checkedWord(*condition, sides[1])};
    }
    const auto meta = object.find("meta");
    if (!meta) {
        for (int index = 0; index < static_cast<int>(count); ++index) {
            layout.bits.push_back(index * step);
        }
        step = std::min(step * static_cast<int>(count), static_cast<int>(CustomBlocks::maxStates));
    } else if (!meta->is(Kind::Null)) {
        meta->forEachElement([&](JsonValue number) { layout.bits.push_back(number.integer(0, 15)); });
        if (layout.bits.size() != count) {
            meta->fail(
                fmt::format("expected a number for each of the {} values, but found {}", count, layout.bits.size()));
        }
        step += std::ranges::max(layout.bits);
    }
    return layout;
}

BlockDefinition readDefinition(const JsonObject& object) {
    BlockDefinition definition{.id = static_cast<BlockId>(object["id"].integer(0, blockIdCount - 1)),
                               .name = checkedWord(object["name"], object["name"].text())};
    if (parseInteger(definition.name) || definition.name == "minecraft") {
        object["name"].fail("this would read as an id, not as a block's name");
    }
    definition.label = definition.name;
    std::ranges::replace(definition.label, '_', ' ');
    int step = 1;
    if (const auto properties = object.find("properties")) {
        properties->forEachElement([&](JsonValue value) {
            if (definition.layouts.size() == metaCount) {
                value.fail(fmt::format("the limit is {} properties", metaCount));
            }
            PropertyLayout layout = readLayout(value, step);
            const auto nameIn = [](const PropertyLayout& each) { return each.property.name(); };
            if (std::ranges::count(definition.layouts, nameIn(layout), nameIn) != 0) {
                value.fail("the property " + nameIn(layout) + " comes twice");
            }
            definition.layouts.push_back(std::move(layout));
        });
    }
    if (const auto te = object.find("te")) {
        definition.teId = te->text();
        if (definition.teId.empty() || definition.teId.size() > longestName) {
            te->fail(fmt::format("a TE's id is 1 to {} bytes long", longestName));
        }
        if (std::ranges::count(teTypeNames, definition.teId) != 0) {
            te->fail("the TE id " + definition.teId + " is taken");
        }
    }
    return definition;
}

BlockTraits readTraits(const JsonObject& object) {
    const auto flag = [&](std::string_view key, bool fallback) {
        return object.find(key) ? object[key].boolean() : fallback;
    };
    const auto level = [&](std::string_view key, int fallback) {
        return static_cast<std::uint8_t>(object.find(key) ? object[key].integer(0, 15) : fallback);
    };
    const bool opaque = flag("opaque", true);
    const auto piston = object.find("piston");
    return {.opaque = opaque,
            .conducts = flag("conducts", opaque),
            .solid = flag("solid", true),
            .setMetaMarksDirty = true,
            .piston = static_cast<PistonReaction>(piston ? piston->oneOf("piston reaction", pistonReactionNames) : 0),
            .lightOpacity = level("light_opacity", opaque ? 15 : 0),
            .lightEmission = level("light", 0)};
}

std::uint32_t readColour(JsonValue value) {
    const std::string_view text = value.text();
    std::uint32_t colour = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + 7, colour, 16).ptr != text.data() + 7) {
        value.fail(R"(expected a colour such as "#c87533")");
    }
    return colour;
}

std::string layoutJson(const PropertyLayout& layout) {
    const auto values = layout.property.values();
    std::string json = fmt::format(R"({{"name": "{}", "values": ["{}"], "meta": {})", layout.property.name(),
                                   fmt::join(values, R"(", ")"),
                                   layout.bits.empty() ? "null" : fmt::format("[{}]", fmt::join(layout.bits, ", ")));
    if (layout.defaultValue != 0) {
        json += fmt::format(R"(, "default": "{}")", values[layout.defaultValue]);
    }
    if (layout.storedWhen) {
        json += fmt::format(R"(, "stored_when": "{}={}")", layout.storedWhen->property, layout.storedWhen->value);
    }
    return json + '}';
}

} // namespace

std::shared_ptr<const CustomBlocks> readCustomBlocks(JsonValue list, GameVersion version) {
    std::vector<CustomBlock> blocks;
    list.forEachElement([&](JsonValue value) {
        if (blocks.size() == CustomBlocks::maxBlocks) {
            value.fail(fmt::format("the limit is {} user-defined blocks", CustomBlocks::maxBlocks));
        }
        const JsonObject object{value, keys::definition};
        CustomBlock block{readDefinition(object), readTraits(object)};
        if (const auto colour = object.find("colour")) {
            block.colour = readColour(*colour);
        }
        value.blamedFor([&] {
            CustomBlocks::checkIsFree(block.definition, version);
            CustomBlocks::check(block.definition);
        });
        blocks.push_back(std::move(block));
    });
    return blocks.empty() ? nullptr : list.blamedFor([&] { return std::make_shared<CustomBlocks>(std::move(blocks)); });
}

std::string customBlockJson(const CustomBlock& block) {
    const BlockDefinition& definition = block.definition;
    const BlockTraits& traits = block.traits;
    std::string json = fmt::format(R"({{"id": {}, "name": "{}")", numberOf(definition.id), definition.name);
    const auto addIf = [&](bool wanted, std::string_view key, const auto& value) {
        json += wanted ? fmt::format(R"(, "{}": {})", key, value) : "";
    };
    addIf(!definition.teId.empty(), "te", jsonString(definition.teId));
    addIf(!traits.opaque, "opaque", false);
    addIf(traits.conducts != traits.opaque, "conducts", bool{traits.conducts});
    addIf(!traits.solid, "solid", false);
    addIf(traits.piston != PistonReaction::Push, "piston",
          jsonString(pistonReactionNames[static_cast<std::size_t>(traits.piston)]));
    addIf(traits.lightEmission != 0, "light", traits.lightEmission);
    addIf(traits.lightOpacity != (traits.opaque ? 15 : 0), "light_opacity", traits.lightOpacity);
    addIf(block.colour.has_value(), "colour", fmt::format(R"("#{:06x}")", block.colour.value_or(0)));
    std::vector<std::string> layouts;
    std::ranges::transform(definition.layouts, std::back_inserter(layouts), layoutJson);
    addIf(!layouts.empty(), "properties", fmt::format("[{}]", fmt::join(layouts, ", ")));
    return json + '}';
}

} // namespace tickscope
