#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The game's tagged data. It is read where it lies and never unpacked, so no file takes more memory than its size.
namespace tickscope::nbt {

inline constexpr int maxNesting = 512;

/// Numbered as in the files.
enum class Type : std::uint8_t {
    End,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    ByteArray,
    String,
    List,
    Compound,
    IntArray,
    LongArray
};

/// A view of one value in bytes that `parse` has checked or a Writer has made.
///
/// As in the game, a value that is missing or of another kind reads as zero or as empty.
class Value {
public:
    Value() = default;
    Value(Type type, std::string_view payload) : m_type(type), m_payload(payload) {}

    Type type() const { return m_type; }
    bool exists() const { return m_type != Type::End; }
    /// As it lies in a file, after the type and the name.
    std::string_view payload() const { return m_payload; }

    /// Of a Byte, Short, Int or Long.
    std::int64_t longInteger() const;
    int integer() const { return static_cast<int>(longInteger()); }
    /// Of any number.
    double real() const;
    /// In UTF-8.
    std::string text() const;
    /// Of a ByteArray.
    std::string_view bytes() const;
    /// The length of a list or an array.
    std::size_t size() const;

    /// Of a list.
    Type elementType() const { return m_type == Type::List ? static_cast<Type>(m_payload.front()) : Type::End; }

    /// Whether it is a list of compounds, all of whose members have that type.
    bool holdsOnly(Type member) const;

    /// Scans the compound. Of two members with one name, the last counts.
    Value operator[](std::string_view name) const;
    /// The names are in Java's encoding, which is ASCII for all of the game's own.
    void forEachMember(const std::function<void(std::string_view name, Value value)>& visit) const;
    /// Of a list, an IntArray or a LongArray.
    void forEachElement(const std::function<void(Value)>& visit) const;

private:
    Type m_type = Type::End;
    std::string_view m_payload;
};

/// A compound that has been scanned once, for looking several members up.
class Members {
public:
    using Member = std::pair<std::string_view, Value>;

    Members() = default;
    explicit Members(Value compound);
    explicit Members(std::vector<Member> members) : m_members(std::move(members)) {}

    Value operator[](std::string_view name) const;
    auto begin() const { return m_members.begin(); }
    auto end() const { return m_members.end(); }

private:
    std::vector<Member> m_members;
};

/// What a file asks of a reader, beyond what every version of the game can do.
struct Demands {
    Type newestType = Type::End;
    /// A name or a text is not in Java's encoding.
    bool hasForeignText = false;
};

/// The root compound of an uncompressed file. Throws InputError naming the byte and the cause.
Value parse(std::string_view bytes, Demands* demands = nullptr);

/// A file whose contents lie in one compound of its root, as a chunk's do in "Level".
struct Parsed {
    Value root;
    Demands demands;
    Members rootMembers;
    Members innerMembers;
};

/// As parse. Noting the members on the way saves two more walks over the whole file.
Parsed parseAround(std::string_view bytes, std::string_view inner);

/// A compound that owns its bytes.
class Compound {
public:
    Compound() = default;
    /// Anything but a compound makes an empty one.
    explicit Compound(Value value) {
        if (value.type() == Type::Compound) {
            m_payload = value.payload();
        }
    }

    Value view() const { return {Type::Compound, m_payload}; }
    Value operator[](std::string_view name) const { return view()[name]; }
    friend bool operator==(const Compound&, const Compound&) = default;

private:
    std::string m_payload = std::string(1, '\0');
};

} // namespace tickscope::nbt
