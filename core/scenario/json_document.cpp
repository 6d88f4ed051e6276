#include "core/scenario/json_document.h"

#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;

std::string_view describe(Kind kind) {
    constexpr std::array<std::string_view, 6> words{"null",           "true or false", "a number",
                                                    "text in quotes", "a list in [ ]", "an object in { }"};
    return words[static_cast<std::size_t>(kind)];
}

} // namespace

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

bool JsonValue::boolean() const {
    expect(Kind::Boolean);
    return node().number != 0;
}

double JsonValue::number(double min, double max) const {
    expect(Kind::Number);
    const double value = node().number;
    if (value < min) {
        fail(fmt::format("{} is below the limit of {}", value, groupedDigits(static_cast<long long>(min))));
    }
    if (value > max) {
        fail(fmt::format("{} is above the limit of {}", value, groupedDigits(static_cast<long long>(max))));
    }
    return value;
}

int JsonValue::integer(int min, int max) const {
    const double value = number(min, max);
    if (value != std::trunc(value)) {
        fail(fmt::format("expected a whole number, but found {}", value));
    }
    return static_cast<int>(value);
}

std::string_view JsonValue::text() const {
    expect(Kind::Text);
    return std::string_view{m_document->m_texts}.substr(node().text.start, node().text.size);
}

std::size_t JsonValue::oneOf(std::string_view what, std::span<const std::string_view> names) const {
    const std::string_view word = text();
    return blamedFor([&] { return indexOfName(what, word, names); });
}

std::size_t JsonValue::elementCount() const {
    std::size_t count = 0;
    forEachElement([&](JsonValue) { ++count; });
    return count;
}

std::optional<JsonValue> JsonValue::peek(std::string_view key) const {
    std::optional<JsonValue> found;
    forEachMember([&](std::string_view name, JsonValue value) {
        if (!found && normalised(name) == key) {
            found = value;
        }
    });
    return found;
}

void JsonValue::fail(std::string_view cause) const {
    throw InputError(m_index == 0 ? std::string{cause} : fmt::format("{}: {}", path(), cause));
}

void JsonValue::failExpecting(Kind kind) const {
    fail(fmt::format("expected {}, but found {}", describe(kind), describe(node().kind)));
}

std::string JsonValue::path() const {
    std::string path;
    for (JsonValue at = m_document->root(); at.m_index != m_index;) {
        JsonValue child = at.firstChild();
        JsonValue previous = child;
        std::size_t count = 0;
        for (; !child.holds(*this); child = child.next(), ++count) {
            previous = child;
        }
        path += at.is(Kind::Array) ? fmt::format("[{}]", count)
                                   : fmt::format("{}{}", path.empty() ? "" : ".", trimmed(previous.text()));
        at = child;
    }
    return path;
}

JsonObject::JsonObject(JsonValue value, std::span<const std::string_view> keys)
    : m_value(value), m_keys(keys), m_members(keys.size()) {
    value.forEachMember([&](std::string_view key, JsonValue member) {
        const std::size_t index = value.blamedFor([&] { return indexOfName("key", key, keys); });
        if (m_members[index]) {
            fail(fmt::format("the key \"{}\" is given twice", keys[index]));
        }
        m_members[index] = member;
    });
}

std::optional<JsonValue> JsonObject::find(std::string_view key) const {
    return m_members.at(static_cast<std::size_t>(std::ranges::find(m_keys, key) - m_keys.begin()));
}

JsonValue JsonObject::operator[](std::string_view key) const {
    const std::optional<JsonValue> member = find(key);
    if (!member) {
        fail(fmt::format("the key \"{}\" is missing", key));
    }
    return *member;
}

} // namespace tickscope
