#pragma once

#include "core/support/input_error.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

inline constexpr int maxJsonNesting = 64;

class JsonValue;

/// JSON as people type it, with comments allowed. It is held flat, which keeps a large file quick and small, and
/// keeps keys that come twice so that they can be refused.
class JsonDocument {
public:
    enum class Kind : std::uint8_t { Null, Boolean, Number, Text, Array, Object };

    struct TextSpan {
        std::uint32_t start;
        std::uint32_t size;
    };

    /// An array is followed by its elements, and an object by a Text and a value for each member.
    struct Node {
        Kind kind = Kind::Null;
        /// One past its last descendant.
        std::uint32_t end = 0;
        union {
            /// Also of a Boolean.
            double number = 0;
            TextSpan text;
        };
    };

    /// Throws InputError naming the line, the column and the cause.
    explicit JsonDocument(std::string_view json);

    JsonValue root() const;

private:
    friend class JsonValue;

    std::vector<Node> m_nodes;
    std::string m_texts;
};

/// A view of one value. Asking it for what it is not throws InputError naming its path.
class JsonValue {
public:
    JsonValue(const JsonDocument& document, std::uint32_t index) : m_document(&document), m_index(index) {}

    bool is(JsonDocument::Kind kind) const { return node().kind == kind; }

    bool boolean() const;
    double number(double min, double max) const;
    int integer(int min, int max) const;
    std::string_view text() const;
    /// The index of the name that this spells, in any letter case. `what` says what it names.
    std::size_t oneOf(std::string_view what, std::span<const std::string_view> names) const;

    std::size_t elementCount() const;

    template <typename Visit>
    void forEachElement(const Visit& visit) const {
        expect(JsonDocument::Kind::Array);
        for (JsonValue element = firstChild(); holds(element); element = element.next()) {
            visit(element);
        }
    }

    /// `visit` takes the key and the value.
    template <typename Visit>
    void forEachMember(const Visit& visit) const {
        expect(JsonDocument::Kind::Object);
        for (JsonValue key = firstChild(); holds(key); key = key.next().next()) {
            visit(key.text(), key.next());
        }
    }

    /// For the one member that decides which keys the rest may have. `key` is in lower case.
    std::optional<JsonValue> peek(std::string_view key) const;

    /// Throws InputError with this value's path, such as `blocks[2].te`, in front of the cause.
    [[noreturn]] void fail(std::string_view cause) const;

    /// Runs `work`, and blames this value for any InputError.
    template <typename Work>
    auto blamedFor(const Work& work) const {
        try {
            return work();
        } catch (const InputError& error) {
            fail(error.what());
        }
    }

private:
    const JsonDocument::Node& node() const { return m_document->m_nodes[m_index]; }
    JsonValue firstChild() const { return {*m_document, m_index + 1}; }
    JsonValue next() const { return {*m_document, node().end}; }
    bool holds(JsonValue other) const { return other.m_index >= m_index && other.m_index < node().end; }
    void expect(JsonDocument::Kind kind) const {
        if (!is(kind)) {
            failExpecting(kind);
        }
    }
    [[noreturn]] void failExpecting(JsonDocument::Kind kind) const;
    std::string path() const;

    const JsonDocument* m_document;
    std::uint32_t m_index;
};

/// An object with a fixed set of keys, which match in any letter case.
class JsonObject {
public:
    /// `keys` must outlive it. Throws InputError for any other key, giving the nearest, and for one that comes twice.
    JsonObject(JsonValue value, std::span<const std::string_view> keys);

    std::optional<JsonValue> find(std::string_view key) const;
    /// Throws InputError if it is missing.
    JsonValue operator[](std::string_view key) const;

    [[noreturn]] void fail(std::string_view cause) const { m_value.fail(cause); }

private:
    JsonValue m_value;
    std::span<const std::string_view> m_keys;
    std::vector<std::optional<JsonValue>> m_members;
};

/// The offset of the last byte of the text or comment that starts at `start`; `start` itself if none does.
std::size_t endOfTextOrComment(std::string_view json, std::size_t start);

/// In quotes, with JSON's escapes. Bytes that are not UTF-8 become replacement characters.
std::string jsonString(std::string_view text);

} // namespace tickscope
