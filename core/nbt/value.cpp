#include "core/nbt/value.h"

#include "core/nbt/big_endian.h"
#include "core/nbt/java_text.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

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

/// Goes over bytes that may be anything.
class Checker {
public:
    explicit Checker(std::string_view bytes) : m_bytes(bytes) {}

    Demands demands;

    Type type() {
        const std::uint64_t number = readBigEndian(take(1));
        if (number > static_cast<std::uint64_t>(Type::LongArray)) {
            fail(fmt::format("{} is no type of tag", number));
        }
        return static_cast<Type>(number);
    }

    std::string_view string() {
        const std::string_view text = take(readBigEndian(take(2)));
        unsigned bits = 0;
        for (const char byte : text) {
            bits |= static_cast<unsigned char>(byte);
        }
        if (bits >= 0x80 && !isJavaText(text)) [[unlikely]] {
            demands.hasForeignText = true;
        }
        return text;
    }

    std::size_t length() {
        const auto number = static_cast<std::int32_t>(readBigEndian(take(4)));
        if (number < 0) {
            fail(fmt::format("a length is {}", number));
        }
        return static_cast<std::size_t>(number);
    }

    /// Goes over a compound. `noted` is called in place of skipping each member, and gives its value.
    template <typename Noted>
    Value compound(Members& members, const Noted& noted) {
        constexpr std::size_t usualCount = 20;
        const std::size_t start = m_offset;
        std::vector<Members::Member> found;
        found.reserve(usualCount);
        for (Type member = type(); member != Type::End; member = type()) {
            const std::string_view name = string();
            found.emplace_back(name, noted(member, name));
        }
        members = Members(std::move(found));
        return {Type::Compound, m_bytes.substr(start, m_offset - start)};
    }

    Value value(Type type, int depth) {
        const std::size_t start = m_offset;
        skip(type, depth);
        return {type, m_bytes.substr(start, m_offset - start)};
    }

    void enterRoot() {
        if (!m_bytes.starts_with(static_cast<char>(Type::Compound))) {
            fail("it does not start with a compound");
        }
        type();
        string();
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
            demands.newestType = std::max(demands.newestType, kind);
            take(length() * widthOf(elementOfArray(kind)));
        } else if (depth > maxNesting) {
            fail(fmt::format("it nests deeper than the limit of {}", maxNesting));
        } else if (kind == Type::List) {
            skipList(depth);
        } else {
            for (Type member = type(); member != Type::End; member = type()) {
                string();
                if (const std::size_t size = widthOf(member); size != 0) {
                    take(size);
                } else {
                    skip(member, depth + 1);
                }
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

// These go over bytes that have been checked.

std::size_t numberAt(const char* at, std::size_t width) {
    return readBigEndian({at, width});
}

const char* endOfValue(Type type, const char* at);

const char* endOf(Type type, const char* at) {
    const std::size_t width = widthOf(type);
    return width != 0 ? at + width : endOfValue(type, at);
}

const char* endOfValue(Type type, const char* at) {
    if (type == Type::String) {
        return at + 2 + numberAt(at, 2);
    }
    if (type == Type::Compound) {
        while (*at != 0) {
            at = endOf(static_cast<Type>(*at), at + 3 + numberAt(at + 1, 2));
        }
        return at + 1;
    }
    if (type != Type::List) {
        return at + 4 + numberAt(at, 4) * widthOf(elementOfArray(type));
    }
    const auto element = static_cast<Type>(*at);
    std::size_t left = numberAt(at + 1, 4);
    for (at += 5; left > 0; --left) {
        at = endOf(element, at);
    }
    return at;
}

/// Moves `at` past it.
Value takeValue(Type type, const char*& at) {
    const char* const start = std::exchange(at, endOf(type, at));
    return {type, {start, static_cast<std::size_t>(at - start)}};
}

template <typename Visit>
void visitMembers(Value compound, const Visit& visit) {
    for (const char* at = compound.payload().data(); compound.type() == Type::Compound && *at != 0;) {
        const auto type = static_cast<Type>(*at);
        const std::string_view name(at + 3, numberAt(at + 1, 2));
        at += 3 + name.size();
        visit(name, takeValue(type, at));
    }
}

} // namespace

Value parse(std::string_view bytes, Demands* demands) {
    Checker checker(bytes);
    checker.enterRoot();
    const Value root = checker.value(Type::Compound, 1);
    if (demands != nullptr) {
        *demands = checker.demands;
    }
    return root;
}

Parsed parseAround(std::string_view bytes, std::string_view inner) {
    Checker checker(bytes);
    Parsed parsed;
    checker.enterRoot();
    parsed.root = checker.compound(parsed.rootMembers, [&](Type type, std::string_view name) {
        return type == Type::Compound && name == inner
                   ? checker.compound(parsed.innerMembers,
                                      [&](Type member, std::string_view /*name*/) { return checker.value(member, 3); })
                   : checker.value(type, 2);
    });
    parsed.demands = checker.demands;
    return parsed;
}

Members::Members(Value compound) {
    constexpr std::size_t usualCount = 20;
    m_members.reserve(usualCount);
    visitMembers(compound, [this](std::string_view name, Value value) { m_members.emplace_back(name, value); });
}

Value Members::operator[](std::string_view name) const {
    const auto found = std::find_if(m_members.rbegin(), m_members.rend(),
                                    [name](const Member& member) { return member.first == name; });
    return found != m_members.rend() ? found->second : Value();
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

bool Value::holdsOnly(Type member) const {
    if (elementType() != Type::Compound) {
        return false;
    }
    const char* at = m_payload.data() + 5;
    for (std::size_t left = size(); left > 0; --left, ++at) {
        for (; *at != 0; at = endOf(member, at + 3 + numberAt(at + 1, 2))) {
            if (static_cast<Type>(*at) != member) {
                return false;
            }
        }
    }
    return true;
}

Value Value::operator[](std::string_view name) const {
    Value found;
    visitMembers(*this, [&](std::string_view candidate, Value value) { found = candidate == name ? value : found; });
    return found;
}

void Value::forEachMember(const std::function<void(std::string_view, Value)>& visit) const {
    visitMembers(*this, visit);
}

void Value::forEachElement(const std::function<void(Value)>& visit) const {
    if (m_type != Type::List && m_type < Type::IntArray) {
        return;
    }
    const Type element = m_type == Type::List ? elementType() : elementOfArray(m_type);
    const char* at = m_payload.data() + (m_type == Type::List ? 5 : 4);
    for (std::size_t left = size(); left > 0; --left) {
        visit(takeValue(element, at));
    }
}

} // namespace tickscope::nbt
