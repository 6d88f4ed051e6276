#include "core/sync/tardis_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope {
namespace {

using Json = nlohmann::json;

/// These two lie in the root, and the rest under "handlers".
std::string_view rootKeyOf(std::string_view component) {
    return component == "DESKTOP" ? "desktop" : component == "EXTERIOR" ? "exterior" : "";
}

/// The text is appended directly, as building a tree first would take most of a long run's time.
void appendKey(std::string& json, std::string_view key) {
    json.append(json.back() == '{' ? "\"" : ",\"").append(key).append("\":");
}

void appendValue(std::string& json, const SyncValue& value) {
    if (const auto* truth = std::get_if<bool>(&value)) {
        json += *truth ? "true" : "false";
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        json += Json(*text).dump();
    } else if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        json += Json(*texts).dump();
    } else if (const auto* real = std::get_if<double>(&value)) {
        json += Json(*real).dump();
    } else if (const auto* pos = std::get_if<BlockPos>(&value)) {
        json += R"({"dimension":{"registry":"minecraft:dimension","value":"minecraft:overworld"},)";
        json += fmt::format(R"("pos":{{"x":{},"y":{},"z":{}}},"rotation":0}})", pos->x, pos->y, pos->z);
    } else {
        json += syncValueText(value);
    }
}

void appendWrapped(std::string& json, std::string_view key, const SyncValue& value) {
    appendKey(json, key);
    json += '{';
    if (!std::holds_alternative<std::monostate>(value)) {
        appendKey(json, "value");
        appendValue(json, value);
    }
    json += '}';
}

void appendComponent(std::string& json, const TardisSchema& schema, const TardisValues& values,
                     ComponentIndex component) {
    const std::vector<PropertyIndex>& properties = schema.components()[component].properties;
    const auto appendAllWrapped = [&](bool underFieldNames) {
        for (const PropertyIndex index : properties) {
            if (const TardisSchema::Property& property = schema.properties()[index]; !property.plain) {
                appendWrapped(json, underFieldNames ? property.field : property.name, values[index]);
            }
        }
    };
    json += '{';
    appendAllWrapped(true);
    const bool hasWrapped = json.back() != '{';
    for (const PropertyIndex index : properties) {
        if (const TardisSchema::Property& property = schema.properties()[index]; property.plain) {
            appendKey(json, property.name);
            appendValue(json, values[index]);
        }
    }
    if (hasWrapped) {
        appendKey(json, "data");
        json += '{';
        appendAllWrapped(false);
        json += '}';
    }
    json += '}';
}

SyncValue valueFrom(const Json& json, ValueType type) {
    if (json.is_null()) {
        return {};
    }
    switch (type) {
    case ValueType::Boolean:
        return json.get<bool>();
    case ValueType::Integer:
        return json.get<std::int32_t>();
    case ValueType::Real:
        return json.get<double>();
    case ValueType::TextSet:
        return json.get<std::vector<std::string>>();
    case ValueType::Position: {
        const Json& pos = json.at("pos");
        return BlockPos{pos.at("x").get<int>(), pos.at("y").get<int>(), pos.at("z").get<int>()};
    }
    default:
        return json.get<std::string>();
    }
}

void readComponent(const TardisSchema& schema, const Json& json, ComponentIndex component,
                   DecodedPacket::Entry& entry) {
    for (const PropertyIndex index : schema.components()[component].properties) {
        const TardisSchema::Property& property = schema.properties()[index];
        const Json& holder = property.plain ? json : json.at("data").at(property.name);
        const auto value = holder.find(property.plain ? property.name : "value");
        entry.values.emplace_back(index, value == holder.end() ? SyncValue{} : valueFrom(*value, property.type));
    }
}

} // namespace

std::string componentJson(const TardisSchema& schema, const TardisValues& values, ComponentIndex component) {
    std::string json;
    appendComponent(json, schema, values, component);
    return json;
}

std::string tardisJson(const TardisSchema& schema, const TardisValues& values, TardisIndex tardis) {
    std::string json = fmt::format(R"({{"uuid":"7a4d15c0-0000-4000-8000-{:012x}")", tardis);
    const auto appendComponents = [&](bool inRoot) {
        for (ComponentIndex index = 0; const TardisSchema::Component& component : schema.components()) {
            if (const std::string_view key = rootKeyOf(component.id); key.empty() != inRoot) {
                appendKey(json, inRoot ? key : component.id);
                appendComponent(json, schema, values, index);
            }
            ++index;
        }
    };
    appendComponents(true);
    json += R"(,"handlers":{)";
    appendComponents(false);
    return json += "}}";
}

void readComponentJson(const TardisSchema& schema, std::string_view json, ComponentIndex component,
                       DecodedPacket::Entry& entry) {
    readComponent(schema, Json::parse(json), component, entry);
}

void readTardisJson(const TardisSchema& schema, std::string_view json, DecodedPacket::Entry& entry) {
    const Json root = Json::parse(json);
    for (ComponentIndex index = 0; const TardisSchema::Component& component : schema.components()) {
        const std::string_view key = rootKeyOf(component.id);
        readComponent(schema, key.empty() ? root.at("handlers").at(component.id) : root.at(key), index++, entry);
    }
}

} // namespace tickscope
