#include "core/sync/tardis_json.h"

#include <bit>

namespace tickscope {
namespace {

void putNumber(std::string& bytes, std::uint64_t number, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(number >> shift);
    }
}

void putInt(std::string& bytes, std::int32_t number) {
    putNumber(bytes, static_cast<std::uint32_t>(number), 4);
}

void putVarint(std::string& bytes, std::size_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>(number | 0x80);
    }
    bytes += static_cast<char>(number);
}

void putString(std::string& bytes, std::string_view text) {
    putVarint(bytes, text.size());
    bytes += text;
}

void putValue(std::string& bytes, const PropertySetup& property, const SyncValue& value) {
    switch (property.type) {
    case ValueType::Boolean:
        putNumber(bytes, std::get<bool>(value) ? 1 : 0, 1);
        break;
    case ValueType::Integer:
        putInt(bytes, std::get<std::int32_t>(value));
        break;
    case ValueType::Real:
        putNumber(bytes, std::bit_cast<std::uint64_t>(std::get<double>(value)), 8);
        break;
    case ValueType::Text:
        putString(bytes, std::get<std::string>(value));
        break;
    case ValueType::Choice:
        putVarint(bytes, static_cast<std::size_t>(std::ranges::find(property.choices, std::get<std::string>(value)) -
                                                  property.choices.begin()));
        break;
    case ValueType::TextSet:
        putVarint(bytes, std::get<std::vector<std::string>>(value).size());
        for (const std::string& text : std::get<std::vector<std::string>>(value)) {
            putString(bytes, text);
        }
        break;
    case ValueType::Position: {
        const auto pos = std::get<BlockPos>(value);
        for (const int coordinate : {pos.x, pos.y, pos.z}) {
            putInt(bytes, coordinate);
        }
    }
    }
}

void putProperty(std::string& bytes, const TardisSchema::Property& property, const SyncValue& value) {
    const bool isNull = std::holds_alternative<std::monostate>(value);
    putNumber(bytes, isNull ? 1 : 0, 1);
    putVarint(bytes, property.holder);
    putString(bytes, property.name);
    if (!isNull) {
        putValue(bytes, property, value);
    }
}

Packet startPacket(PacketKind kind, TardisIndex tardis, TardisParts parts = {}) {
    Packet packet{kind, std::string(uuidPrefix), {tardis}, std::move(parts)};
    putNumber(packet.bytes, tardis, 4);
    return packet;
}

} // namespace

Packet encodeUuidOnly(PacketKind kind, TardisIndex tardis) {
    return startPacket(kind, tardis);
}

Packet encodeSend(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values) {
    Packet packet = startPacket(PacketKind::Send, tardis);
    putString(packet.bytes, tardisJson(schema, values, tardis));
    return packet;
}

Packet encodeBulk(std::span<const Packet> sends, std::size_t count) {
    Packet packet{PacketKind::SendBulk};
    putNumber(packet.bytes, count, 4);
    for (const Packet& send : sends) {
        packet.bytes += send.bytes;
        packet.tardises.push_back(send.tardises.front());
    }
    return packet;
}

Packet encodeUpdate(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                    ComponentIndex component) {
    Packet packet = startPacket(PacketKind::Update, tardis, {.components = {component}});
    putVarint(packet.bytes, component + (component < legacyComponentNumber ? 0U : 1U));
    putString(packet.bytes, componentJson(schema, values, component));
    return packet;
}

Packet encodeLegacyUpdate(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                          PropertyIndex property) {
    Packet packet = startPacket(PacketKind::Update, tardis, {.properties = {property}});
    putVarint(packet.bytes, legacyComponentNumber);
    putString(packet.bytes, schema.properties()[property].legacyKey);
    putString(packet.bytes, valueTypeNames[static_cast<std::size_t>(schema.properties()[property].type)]);
    putString(packet.bytes, syncValueText(values[property]));
    return packet;
}

Packet encodeUpdateProperty(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                            PropertyIndex property) {
    Packet packet = startPacket(PacketKind::UpdateProperty, tardis, {.properties = {property}});
    putProperty(packet.bytes, schema.properties()[property], values[property]);
    return packet;
}

Packet encodeDelta(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values, const TardisParts& parts,
                   bool countsProperties) {
    Packet packet = startPacket(PacketKind::Delta, tardis, parts);
    putNumber(packet.bytes, parts.components.size(), 2);
    for (const ComponentIndex component : parts.components) {
        putString(packet.bytes, schema.components()[component].id);
        putString(packet.bytes, componentJson(schema, values, component));
    }
    if (countsProperties) {
        putNumber(packet.bytes, parts.properties.size(), 2);
    }
    for (const PropertyIndex property : parts.properties) {
        putProperty(packet.bytes, schema.properties()[property], values[property]);
    }
    return packet;
}

} // namespace tickscope
