#include "core/sync/tardis_schema.h"

#include "core/support/input_error.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

namespace tickscope {
namespace {

std::string camelCase(std::string_view name) {
    std::string field;
    bool startsWord = false;
    for (const char letter : name) {
        if (letter != '_') {
            field += startsWord && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        startsWord = letter == '_';
    }
    return field;
}

std::string_view legacyKeyOf(std::string_view qualifiedName) {
    if (qualifiedName == "FUEL.fuel") {
        return "fuel_count";
    }
    return qualifiedName == "ALARMS.enabled" ? "alarm_enabled" : "";
}

std::optional<std::int32_t> parseInt32(std::string_view text) {
    const std::optional<long long> number = parseInteger(text);
    return number && std::in_range<std::int32_t>(*number) ? std::optional(static_cast<std::int32_t>(*number))
                                                          : std::nullopt;
}

SyncValue realValueOf(std::string_view text) {
    const std::optional<double> real = parseReal(text);
    if (!real) {
        throw InputError("expected a number");
    }
    return *real;
}

SyncValue parseTextSet(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    std::vector<std::string> texts;
    for (const std::string_view part : split(text, ',')) {
        if (!trimmed(part).empty()) {
            texts.emplace_back(trimmed(part));
        }
    }
    return texts;
}

SyncValue parsePosition(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3 || !std::ranges::all_of(parts, [](auto part) { return parseInt32(part).has_value(); })) {
        throw InputError("expected a position, such as 0,64,0");
    }
    return BlockPos{*parseInt32(parts[0]), *parseInt32(parts[1]), *parseInt32(parts[2])};
}

} // namespace

TardisSchema::TardisSchema(const SyncSetup& setup, bool engineInFuel) {
    if (setup.realComponents) {
        for (const ComponentSetup& component : realComponents()) {
            add(component, engineInFuel);
        }
    }
    for (const ComponentSetup& component : setup.components) {
        add(component, engineInFuel && setup.realComponents);
    }
    for (std::size_t index = 0; index < m_properties.size(); ++index) {
        const std::string& name = m_properties[index].name;
        if (std::ranges::count(m_properties, name, &Property::name) == 1) {
            m_shortNames[index] = name;
            m_byName.emplace(name, static_cast<PropertyIndex>(index));
        }
    }
    for (const std::string_view name : {"position", "TRAVEL.position"}) {
        if (const auto found = find(name); found && m_properties[*found].type == ValueType::Position) {
            m_position = found;
        }
    }
}

void TardisSchema::add(const ComponentSetup& component, bool engineInFuel) {
    const std::string id = engineInFuel && component.id == "ENGINE" ? "FUEL" : component.id;
    const auto holder =
        static_cast<ComponentIndex>(std::ranges::find(m_components, id, &Component::id) - m_components.begin());
    if (holder == m_components.size()) {
        m_components.push_back({id});
    }
    if (std::max(m_components.size(), m_properties.size() + component.properties.size()) > maxProperties) {
        throw InputError(fmt::format("the limit is {} components and as many properties", maxProperties));
    }
    for (const PropertySetup& property : component.properties) {
        const auto index = static_cast<PropertyIndex>(m_properties.size());
        std::string qualified = component.id + '.' + property.name;
        const auto hasTheName = [&](PropertyIndex other) { return m_properties[other].name == property.name; };
        if (std::ranges::any_of(m_components[holder].properties, hasTheName)) {
            throw InputError(fmt::format("{} has a property named {} already", id, property.name));
        }
        m_byName.emplace(qualified, index);
        m_properties.push_back({property, holder, camelCase(property.name), legacyKeyOf(qualified)});
        m_components[holder].properties.push_back(index);
        m_shortNames.push_back(std::move(qualified));
    }
}

std::optional<PropertyIndex> TardisSchema::find(std::string_view name) const {
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

PropertyIndex TardisSchema::require(std::string_view name) const {
    if (const std::optional<PropertyIndex> property = find(name)) {
        return *property;
    }
    if (m_properties.empty()) {
        throw InputError("the scenario's TARDISes have no properties");
    }
    if (const auto shared = std::ranges::find(m_properties, name, &Property::name); shared != m_properties.end()) {
        throw InputError(fmt::format("several components have a property named {}; say which, as in {}", name,
                                     m_shortNames[static_cast<std::size_t>(shared - m_properties.begin())]));
    }
    const std::vector<std::string_view> names(m_shortNames.begin(), m_shortNames.end());
    throw InputError(unknownNameMessage("property", name, names));
}

TardisValues TardisSchema::valuesOf(const TardisSetup& tardis) const {
    TardisValues values;
    values.reserve(m_properties.size());
    for (const Property& property : m_properties) {
        values.push_back(property.initial);
    }
    for (const auto& [name, value] : tardis.values) {
        values[require(name)] = value;
    }
    return values;
}

std::string syncValueText(const SyncValue& value) {
    return std::visit(
        []<typename Type>(const Type& held) -> std::string {
            if constexpr (std::is_same_v<Type, std::monostate>) {
                return "null";
            } else if constexpr (std::is_same_v<Type, BlockPos>) {
                return toString(held);
            } else if constexpr (std::is_same_v<Type, std::vector<std::string>>) {
                std::string list;
                for (const std::string& text : held) {
                    list += (list.empty() ? "" : ", ") + text;
                }
                return '[' + list + ']';
            } else {
                return fmt::format("{}", held);
            }
        },
        value);
}

SyncValue parseSyncValue(std::string_view text, const PropertySetup& property) {
    static constexpr std::array<std::string_view, 2> truths{"false", "true"};
    text = trimmed(text);
    if (text == "null") {
        return {};
    }
    switch (property.type) {
    case ValueType::Boolean:
        return indexOfName("truth value", text, truths) == 1;
    case ValueType::Integer:
        if (const std::optional<std::int32_t> number = parseInt32(text)) {
            return *number;
        }
        throw InputError("expected a whole number of at most 32 bits");
    case ValueType::Real:
        return realValueOf(text);
    case ValueType::Choice: {
        const std::vector<std::string_view> names(property.choices.begin(), property.choices.end());
        return property.choices[indexOfName("value", text, names)];
    }
    case ValueType::TextSet:
        return parseTextSet(text);
    case ValueType::Position:
        return parsePosition(text);
    case ValueType::Text:
        break;
    }
    return std::string(text);
}

} // namespace tickscope
