#pragma once

#include "core/nbt/value.h"

#include <span>
#include <vector>

namespace tickscope::nbt {

/// Builds a compound member by member.
class Writer {
public:
    /// `type` is Byte, Short, Int or Long. What does not fit is cut off.
    Writer& integer(std::string_view name, Type type, std::int64_t number);
    /// `type` is Float or Double.
    Writer& real(std::string_view name, Type type, double number);
    Writer& reals(std::string_view name, Type type, const std::vector<double>& numbers);
    /// Throws InputError if it is too long for NBT.
    Writer& text(std::string_view name, std::string_view utf8);
    Writer& bytes(std::string_view name, std::string_view bytes);
    Writer& integers(std::string_view name, std::span<const int> numbers);
    Writer& list(std::string_view name, const std::vector<Compound>& elements);
    Writer& value(std::string_view name, Value value);
    /// Copies the members of `compound` whose names have not been written yet, but for those in `except`.
    Writer& rest(Value compound, std::span<const std::string_view> except = {});

    Compound finish() const;
    /// As an uncompressed file.
    std::string file(std::string_view rootName = {}) const;

private:
    void begin(Type type, std::string_view name);

    std::string m_members;
};

} // namespace tickscope::nbt
