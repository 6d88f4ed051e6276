#include "core/blocks/property.h"

#include "core/support/input_error.h"
#include "core/support/text.h"

#include <algorithm>

namespace tickscope {
namespace {

PropertyKind kindOfValues(std::span<const std::string> values) {
    using std::ranges::all_of;
    if (all_of(values, [](std::string_view value) { return value == "true" || value == "false"; })) {
        return PropertyKind::Boolean;
    }
    if (all_of(values, [](std::string_view value) { return parseInteger(value).has_value(); })) {
        return PropertyKind::Integer;
    }
    if (all_of(values, [](std::string_view value) { return std::ranges::count(facingNames, value) != 0; })) {
        return PropertyKind::Direction;
    }
    return PropertyKind::Enum;
}

} // namespace

Property::Property(std::string name, std::vector<std::string> values)
    : m_name(std::move(name)), m_values(std::move(values)), m_kind(kindOfValues(m_values)) {}

std::optional<std::size_t> Property::find(std::string_view value) const {
    const auto found = std::ranges::find(m_values, value);
    return found == m_values.end() ? std::nullopt : std::optional<std::size_t>{found - m_values.begin()};
}

std::size_t Property::indexOf(std::string_view value) const {
    if (const auto index = find(value)) {
        return *index;
    }
    const std::string what = m_name + " value";
    if (m_kind == PropertyKind::Integer) {
        throw InputError(unknownNameMessage(what, value, {}) + "; it goes from " + m_values.front() + " to " +
                         m_values.back());
    }
    const std::vector<std::string_view> names(m_values.begin(), m_values.end());
    std::string message = unknownNameMessage(what, value, names) + " (one of:";
    for (const std::string& name : m_values) {
        message += ' ' + name;
    }
    throw InputError(message + ')');
}

} // namespace tickscope
