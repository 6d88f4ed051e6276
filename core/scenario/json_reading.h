#pragma once

#include "core/blocks/block_text.h"
#include "core/journal/subject_id.h"
#include "core/scenario/json_document.h"
#include "core/scenario/scenario_limits.h"

#include <fmt/core.h>

#include <limits>

// What the readers of a scenario's parts share.
namespace tickscope {

inline std::string readText(JsonValue value) {
    return std::string{value.text()};
}

inline GameVersion readGameVersion(JsonValue value) {
    const std::string_view name = value.text();
    return value.blamedFor([name] { return parseGameVersion(name); });
}

inline bool readBoolean(JsonValue value) {
    return value.boolean();
}

/// As the game saves a boolean, 0 and 1 will do too.
inline bool readFlag(JsonValue value) {
    return value.is(JsonDocument::Kind::Number) ? value.integer(0, 1) == 1 : value.boolean();
}

/// A number, or a text such as "#c2" for a client's.
inline TeId readTeId(JsonValue value) {
    if (!value.is(JsonDocument::Kind::Text)) {
        return static_cast<TeId>(value.integer(1, std::numeric_limits<int>::max()));
    }
    const std::optional<TeId> te = parseTeId(value.text());
    if (!te) {
        value.fail(R"(expected a TE's number, such as 2, or "#c2" for a client's)");
    }
    return *te;
}

template <typename Integer>
Integer readInteger(JsonValue value) {
    using Limits = std::numeric_limits<Integer>;
    return static_cast<Integer>(value.integer(Limits::min(), Limits::max()));
}

template <typename Integer>
Integer integerOrZero(const JsonObject& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? readInteger<Integer>(*value) : Integer{};
}

/// Leaves `target` alone if the key is missing.
template <typename Target, typename Read>
void readOptional(const JsonObject& object, std::string_view key, Target& target, const Read& read) {
    if (const std::optional<JsonValue> value = object.find(key)) {
        target = read(*value);
    }
}

/// A list that is left out is empty.
template <typename Read>
auto readList(const JsonObject& object, std::string_view key, const Read& read) {
    std::vector<std::invoke_result_t<Read, JsonValue>> list;
    if (const std::optional<JsonValue> value = object.find(key)) {
        // Some elements take far less room in the file than in the list, so not just any count is trusted.
        constexpr std::size_t mostReserved = 2'000'000;
        list.reserve(std::min(value->elementCount(), mostReserved));
        value->forEachElement([&](JsonValue element) { list.push_back(read(element)); });
    }
    return list;
}

template <typename Read>
auto readTriple(JsonValue value, const Read& read) {
    std::array<std::invoke_result_t<Read, JsonValue>, 3> triple{};
    std::size_t count = 0;
    value.forEachElement([&](JsonValue element) {
        if (count < triple.size()) {
            triple[count] = read(element);
        }
        ++count;
    });
    if (count != triple.size()) {
        value.fail(fmt::format("expected three numbers, [x, y, z], but found {}", count));
    }
    return triple;
}

inline BlockPos readAnyPos(JsonValue value) {
    const auto [x, y, z] =
        readTriple(value, [](JsonValue number) { return number.integer(-maxCoordinate, maxCoordinate); });
    return {x, y, z};
}

inline BlockPos readPos(JsonValue value, GameVersion version) {
    const BlockPos pos = readAnyPos(value);
    value.blamedFor([&] { checkPosition(pos, version); });
    return pos;
}

template <typename ReadCorner>
std::optional<BlockBox> readBox(const JsonObject& object, const ReadCorner& readCorner) {
    const bool hasCorner = object.find("from") || object.find("to");
    if (const std::optional<JsonValue> pos = object.find("pos")) {
        if (hasCorner) {
            object.fail(R"(give either "pos", or "from" and "to", but not both)");
        }
        const BlockPos cell = readCorner(*pos);
        return BlockBox{cell, cell};
    }
    if (!hasCorner) {
        return std::nullopt;
    }
    const BlockPos from = readCorner(object["from"]);
    return BlockBox::spanning(from, readCorner(object["to"]));
}

template <typename ReadCorner>
BlockBox readRequiredBox(const JsonObject& object, const ReadCorner& readCorner) {
    const std::optional<BlockBox> box = readBox(object, readCorner);
    if (!box) {
        object.fail(R"(the key "pos" is missing; a box has "from" and "to" in its place)");
    }
    return *box;
}

inline Cell readBlock(JsonValue value, const BlockSet& blocks) {
    const std::string text = value.is(JsonDocument::Kind::Number)
                                 ? std::to_string(value.integer(0, std::numeric_limits<int>::max()))
                                 : readText(value);
    return value.blamedFor([&] { return parseBlock(text, blocks); });
}

} // namespace tickscope
