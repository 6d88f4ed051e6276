#include "core/nbt/writer.h"

#include "core/nbt/big_endian.h"
#include "core/nbt/java_text.h"
#include "core/support/input_error.h"

#include <bit>
#include <set>

namespace tickscope::nbt {
namespace {

void appendString(std::string& bytes, std::string_view string) {
    if (string.size() > 0xffff) {
        throw InputError("a text is longer than NBT's limit of 65,535 bytes");
    }
    appendBigEndian(bytes, string.size(), 2);
    bytes += string;
}

void appendReal(std::string& bytes, Type type, double number) {
    if (type == Type::Float) {
        appendBigEndian(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(number)), 4);
    } else {
        appendBigEndian(bytes, std::bit_cast<std::uint64_t>(number), 8);
    }
}

} // namespace

void Writer::begin(Type type, std::string_view name) {
    m_members += static_cast<char>(type);
    appendString(m_members, name);
}

Writer& Writer::integer(std::string_view name, Type type, std::int64_t number) {
    begin(type, name);
    appendBigEndian(m_members, static_cast<std::uint64_t>(number), 1 << (static_cast<int>(type) - 1));
    return *this;
}

Writer& Writer::real(std::string_view name, Type type, double number) {
    begin(type, name);
    appendReal(m_members, type, number);
    return *this;
}

Writer& Writer::reals(std::string_view name, Type type, const std::vector<double>& numbers) {
    begin(Type::List, name);
    m_members += static_cast<char>(type);
    appendBigEndian(m_members, numbers.size(), 4);
    for (const double number : numbers) {
        appendReal(m_members, type, number);
    }
    return *this;
}

Writer& Writer::text(std::string_view name, std::string_view utf8) {
    begin(Type::String, name);
    appendString(m_members, toJavaText(utf8));
    return *this;
}

Writer& Writer::bytes(std::string_view name, std::string_view bytes) {
    begin(Type::ByteArray, name);
    appendBigEndian(m_members, bytes.size(), 4);
    m_members += bytes;
    return *this;
}

Writer& Writer::integers(std::string_view name, std::span<const int> numbers) {
    begin(Type::IntArray, name);
    appendBigEndian(m_members, numbers.size(), 4);
    for (const int number : numbers) {
        appendBigEndian(m_members, static_cast<std::uint32_t>(number), 4);
    }
    return *this;
}

Writer& Writer::list(std::string_view name, const std::vector<Compound>& elements) {
    begin(Type::List, name);
    m_members += static_cast<char>(Type::Compound);
    appendBigEndian(m_members, elements.size(), 4);
    for (const Compound& element : elements) {
        m_members += element.view().payload();
    }
    return *this;
}

Writer& Writer::value(std::string_view name, Value value) {
    if (value.exists()) {
        begin(value.type(), name);
        m_members += value.payload();
    }
    return *this;
}

Writer& Writer::rest(Value compound, std::span<const std::string_view> except) {
    const Compound written = finish();
    std::set<std::string_view> taken(except.begin(), except.end());
    written.view().forEachMember([&](std::string_view name, Value) { taken.insert(name); });
    compound.forEachMember([&](std::string_view name, Value member) {
        if (!taken.contains(name)) {
            value(name, member);
        }
    });
    return *this;
}

Compound Writer::finish() const {
    return Compound({Type::Compound, m_members + '\0'});
}

std::string Writer::file(std::string_view rootName) const {
    std::string bytes(1, static_cast<char>(Type::Compound));
    appendString(bytes, rootName);
    return bytes.append(m_members).append(1, '\0');
}

} // namespace tickscope::nbt
