#include "core/sync/tardis_json.h"

#include <bit>

namespace tickscope {
namespace {

class PacketReader {
public:
    PacketReader(const TardisSchema& schema, std::string_view bytes) : m_schema(schema), m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }

    std::uint64_t number(std::size_t width) {
        std::uint64_t result = 0;
        for (const char byte : take(width)) {
            result = result << 8 | static_cast<unsigned char>(byte);
        }
        return result;
    }

    /// One TARDIS's share of a packet of this kind.
    DecodedPacket::Entry entry(PacketKind kind) {
        take(uuidPrefix.size());
        DecodedPacket::Entry entry{static_cast<TardisIndex>(number(4))};
        if (isFull(kind)) {
            readTardisJson(m_schema, string(), entry);
        } else if (kind == PacketKind::Update) {
            readUpdate(entry);
        } else if (kind == PacketKind::UpdateProperty) {
            readProperty(entry);
        } else if (kind == PacketKind::Delta) {
            readDelta(entry);
        }
        return entry;
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest = m_rest.substr(size);
        return taken;
    }

    std::int32_t int32() { return static_cast<std::int32_t>(number(4)); }

    std::size_t varint() {
        std::size_t result = 0;
        for (int shift = 0;; shift += 7) {
            const std::uint64_t byte = number(1);
            result |= (byte & 0x7f) << shift;
            if (byte < 0x80) {
                return result;
            }
        }
    }

    std::string_view string() { return take(varint()); }

    SyncValue value(const PropertySetup& property) {
        switch (property.type) {
        case ValueType::Boolean:
            return number(1) != 0;
        case ValueType::Integer:
            return int32();
        case ValueType::Real:
            return std::bit_cast<double>(number(8));
        case ValueType::Choice:
            return property.choices.at(varint());
        case ValueType::TextSet: {
            std::vector<std::string> texts(varint());
            std::ranges::generate(texts, [this] { return std::string(string()); });
            return texts;
        }
        case ValueType::Position:
            // A braced list is evaluated from left to right.
            return BlockPos{int32(), int32(), int32()};
        case ValueType::Text:
            break;
        }
        return std::string(string());
    }

    void readProperty(DecodedPacket::Entry& entry) {
        const bool isNull = number(1) != 0;
        const std::vector<PropertyIndex>& held = m_schema.components().at(varint()).properties;
        const std::string_view name = string();
        const PropertyIndex property =
            *std::ranges::find_if(held, [&](PropertyIndex index) { return m_schema.properties()[index].name == name; });
        entry.values.emplace_back(property, isNull ? SyncValue{} : value(m_schema.properties()[property]));
    }

    void readComponent(std::size_t component, DecodedPacket::Entry& entry) {
        entry.components.push_back(static_cast<ComponentIndex>(component));
        readComponentJson(m_schema, string(), entry.components.back(), entry);
    }

    void readUpdate(DecodedPacket::Entry& entry) {
        if (const std::size_t component = varint(); component != legacyComponentNumber) {
            readComponent(component - (component < legacyComponentNumber ? 0 : 1), entry);
            return;
        }
        const auto& properties = m_schema.properties();
        const auto property = std::ranges::find(properties, string(), &TardisSchema::Property::legacyKey);
        string(); // The type's name, which the schema tells too.
        entry.values.emplace_back(static_cast<PropertyIndex>(property - properties.begin()),
                                  parseSyncValue(string(), *property));
    }

    void readDelta(DecodedPacket::Entry& entry) {
        const auto& components = m_schema.components();
        for (std::uint64_t left = number(2); left > 0; --left) {
            const auto component = std::ranges::find(components, string(), &TardisSchema::Component::id);
            readComponent(static_cast<std::size_t>(component - components.begin()), entry);
        }
        for (std::uint64_t left = atEnd() ? 0 : number(2); left > 0; --left) {
            readProperty(entry);
        }
    }

    const TardisSchema& m_schema;
    std::string_view m_rest;
};

} // namespace

DecodedPacket decodePacket(const TardisSchema& schema, PacketKind kind, std::string_view bytes) {
    PacketReader reader(schema, bytes);
    const std::uint64_t count = kind == PacketKind::SendBulk ? reader.number(4) : 1;
    DecodedPacket decoded;
    while (decoded.entries.size() < count && !reader.atEnd()) {
        decoded.entries.push_back(reader.entry(kind));
    }
    decoded.endsEarly = decoded.entries.size() < count;
    return decoded;
}

} // namespace tickscope
