#pragma once

#include "core/blocks/facing.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

enum class PropertyKind : std::uint8_t { Enum, Direction, Integer, Boolean };

/// One way in which a block's states differ, with the values that it can take.
class Property {
public:
    /// The values decide the kind: all facings, all numbers, all true or false, or else an enum.
    Property(std::string name, std::vector<std::string> values);

    const std::string& name() const { return m_name; }
    PropertyKind kind() const { return m_kind; }
    std::span<const std::string> values() const { return m_values; }

    std::optional<std::size_t> find(std::string_view value) const;
    /// Throws InputError, listing the values or naming the nearest.
    std::size_t indexOf(std::string_view value) const;

private:
    std::string m_name;
    std::vector<std::string> m_values;
    PropertyKind m_kind;
};

/// Names a property and the type of its values: Facing, int, bool, or std::string_view for an enum.
template <typename Value>
struct PropertyKey {
    std::string_view name;
};

namespace property {
inline constexpr PropertyKey<Facing> facing{"facing"};
inline constexpr PropertyKey<int> age{"age"};
inline constexpr PropertyKey<int> delay{"delay"};
inline constexpr PropertyKey<int> power{"power"};
inline constexpr PropertyKey<int> rotation{"rotation"};
inline constexpr PropertyKey<bool> extended{"extended"};
inline constexpr PropertyKey<bool> occupied{"occupied"};
inline constexpr PropertyKey<bool> open{"open"};
inline constexpr PropertyKey<bool> powered{"powered"};
inline constexpr PropertyKey<std::string_view> half{"half"};
inline constexpr PropertyKey<std::string_view> part{"part"};
inline constexpr PropertyKey<std::string_view> variant{"variant"};
} // namespace property

} // namespace tickscope
