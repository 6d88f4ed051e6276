#include "core/nbt/value.h"

#include "core/nbt/big_endian.h"
#include "core/nbt/java_text.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace tickscope::nbt {
namespace {

/// 0 where it varies.
std::size_t widthOf(Type type) {
    constexpr std::array<std::uint8_t, 7> widths{0, 1, 2, 4, 8, 4, 8};
    return type <= Type::Double ? widths[static_cast<std::size_t>(type)] : 0;
}

Type elementOfArray(Type array) {
    return array == Type::ByteArray ? Type::Byte : array == Type::IntArray ? Type::Int : Type::Long;
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : m_bytes(bytes) {}

    Type type() {
        const std::uint64_t number = readBigEndian(take(1));
        if (number > static_cast<std::uint64_t>(Type::LongArray)) {
            fail(fmt::format("{} is no type of tag", number));
        }
        return static_cast<Type>(number);
    }

    std::string_view string() { return take(readBigEndian(take(2))); }

    std::size_t length() {
        const auto number = static_cast<std::int32_t>(readBigEndian(take(4)));
        if (number < 0) {
            fail(fmt::format("a length is {}", number));
        }
        return static_cast<std::size_t>(number);
    }

    Value value(Type type) {
        const std::size_t start = m_offset;
        skip(type, 1);
        return {type, m_bytes.substr(start, m_offset - start)};
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("bad NBT at byte {}: {}", m_offset, cause));
    }

    std::string_view take(std::size_t count) {
        if (count > m_bytes.size() - m_offset) {
            fail("the data ends in the middle of a tag");
        }
        m_offset += count;
        return {m_bytes.data() + m_offset - count, count};
    }

    void skip(Type kind, int depth) {
        if (const std::size_t width = widthOf(kind); width != 0) {
            take(width);
        } else if (kind == Type::String) {
            string();
        } else if (kind != Type::List && kind != Type::Compound) {
            take(length() * widthOf(elementOfArray(kind)));
        } else if (depth > maxNesting) {
            fail(fmt::format("it nests deeper than the limit of {}", maxNesting));
        } else if (kind == Type::List) {
            skipList(depth);
        } else {
            for (Type member = type(); member != Type::End; member = type()) {
                string();
                skip(member, depth + 1);
            }
        }
    }

    void skipList(int depth) {
        const Type element = type();
        const std::size_t count = length();
        if (element == Type::End && count != 0) {
            fail("a list has elements but no type");
        }
        for (std::size_t index = 0; index < count; ++index) {
            skip(element, depth + 1);
        }
    }

    std::string_view m_bytes;
    std::size_t m_offset = 0;
};

} // namespace

Value parse(std::string_view bytes) {
    if (!bytes.starts_with(static_cast<char>(Type::Compound))) {
        throw InputError("bad NBT at byte 0: it does not start with a compound");
    }
    Reader reader(bytes);
    reader.type();
    reader.string();
    return reader.value(Type::Compound);
}

std::int64_t Value::longInteger() const {
    if (m_type < Type::Byte || m_type > Type::Long) {
        return 0;
    }
    const std::size_t spareBits = 64 - 8 * m_payload.size();
    return static_cast<std::int64_t>(readBigEndian(m_payload) << spareBits) >> spareBits;
}

double Value::real() const {
    if (m_type == Type::Float) {
        return std::bit_cast<float>(static_cast<std::uint32_t>(readBigEndian(m_payload)));
    }
    return m_type == Type::Double ? std::bit_cast<double>(readBigEndian(m_payload))
                                  : static_cast<double>(longInteger());
}

std::string Value::text() const {
    return m_type == Type::String ? fromJavaText(m_payload.substr(2)) : std::string();
}

std::string_view Value::bytes() const {
    return m_type == Type::ByteArray ? m_payload.substr(4) : std::string_view();
}

std::size_t Value::size() const {
    if (m_type == Type::ByteArray || m_type >= Type::IntArray) {
        return readBigEndian(m_payload.substr(0, 4));
    }
    return m_type == Type::List ? readBigEndian(m_payload.substr(1, 4)) : 0;
}

Value Value::operator[](std::string_view name) const {
    Value found;
    forEachMember([&](std::string_view candidate, Value value) { found = candidate == name ? value : found; });
    return found;
}

void Value::forEachMember(const std::function<void(std::string_view, Value)>& visit) const {
    if (m_type != Type::Compound) {
        return;
    }
    Reader reader(m_payload);
    for (Type member = reader.type(); member != Type::End; member = reader.type()) {
        const std::string_view name = reader.string();
        visit(name, reader.value(member));
    }
}

void Value::forEachElement(const std::function<void(Value)>& visit) const {
    if (m_type != Type::List && m_type < Type::IntArray) {
        return;
    }
    Reader reader(m_payload);
    const Type element = m_type == Type::List ? reader.type() : elementOfArray(m_type);
    for (std::size_t left = reader.length(); left > 0; --left) {
        visit(reader.value(element));
    }
}

} // namespace tickscope::nbt
