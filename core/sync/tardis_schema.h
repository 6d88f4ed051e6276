#pragma once

#include "core/sync/sync_setup.h"

#include <map>
#include <span>

namespace tickscope {

using ComponentIndex = std::uint16_t;
using PropertyIndex = std::uint16_t;

/// One value for each property of the schema.
using TardisValues = std::vector<SyncValue>;

inline constexpr std::size_t maxProperties = 1000;

/// The components and properties that every TARDIS of a scenario has.
class TardisSchema {
public:
    struct Property : PropertySetup {
        ComponentIndex holder = 0;
        /// Its name in camel case, under which the JSON holds it a second time.
        std::string field;
        /// Its key in the first generation's bag of properties, if it was there.
        std::string_view legacyKey;
    };
    struct Component {
        std::string id;
        std::vector<PropertyIndex> properties;
    };

    /// A property's index does not depend on `engineInFuel`. Throws InputError.
    explicit TardisSchema(const SyncSetup& setup, bool engineInFuel = false);

    const std::vector<Component>& components() const { return m_components; }
    const std::vector<Property>& properties() const { return m_properties; }

    /// By `COMPONENT.name`, or by the name alone if only one component has it.
    std::optional<PropertyIndex> find(std::string_view name) const;
    /// Throws InputError giving the nearest name.
    PropertyIndex require(std::string_view name) const;
    /// The shortest name that find knows it by.
    const std::string& nameOf(PropertyIndex property) const { return m_shortNames[property]; }
    /// The property that says where the exterior is.
    std::optional<PropertyIndex> position() const { return m_position; }

    TardisValues valuesOf(const TardisSetup& tardis) const;

private:
    void add(const ComponentSetup& component, bool engineInFuel);

    std::vector<Component> m_components;
    std::vector<Property> m_properties;
    std::vector<std::string> m_shortNames;
    std::map<std::string, PropertyIndex, std::less<>> m_byName;
    std::optional<PropertyIndex> m_position;
};

/// Those of release 1.1.0 of the Adventures in Time mod.
std::vector<ComponentSetup> realComponents();

/// As people read it: `true`, `7`, `LANDED`, `[a, b]`, `0,64,0` or `null`.
std::string syncValueText(const SyncValue& value);
/// The reverse. Throws InputError saying what the property takes.
SyncValue parseSyncValue(std::string_view text, const PropertySetup& property);

} // namespace tickscope
