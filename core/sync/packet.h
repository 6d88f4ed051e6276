#pragma once

#include "core/sync/tardis_schema.h"

namespace tickscope {

using TardisIndex = std::uint32_t;

enum class PacketKind : std::uint8_t { Ask, Send, SendBulk, Update, UpdateProperty, Delta, Remove };

/// DELTA is the mod's SEND_COMPONENT.
inline constexpr std::array<std::string_view, 7> packetKindNames{
    "ASK", "SEND", "SEND_BULK", "UPDATE", "UPDATE_PROPERTY", "DELTA", "REMOVE"};

constexpr std::string_view nameOf(PacketKind kind) {
    return packetKindNames[static_cast<std::size_t>(kind)];
}

constexpr bool isFull(PacketKind kind) {
    return kind == PacketKind::Send || kind == PacketKind::SendBulk;
}

constexpr bool isPartial(PacketKind kind) {
    return kind >= PacketKind::Update && kind <= PacketKind::Delta;
}

/// Some parts of a TARDIS, each once.
struct TardisParts {
    std::vector<ComponentIndex> components;
    std::vector<PropertyIndex> properties;

    bool empty() const { return components.empty() && properties.empty(); }
    friend bool operator==(const TardisParts&, const TardisParts&) = default;
};

struct Packet {
    PacketKind kind = PacketKind::Ask;
    /// The payload. It is all that the receiver reads, beside the kind.
    std::string bytes;

    // What the sender put in, for lists and findings.
    std::vector<TardisIndex> tardises;
    TardisParts parts;
};

/// The component number that makes an UPDATE carry a legacy key. Components from here on are numbered one higher.
inline constexpr std::uint32_t legacyComponentNumber = 24;
/// Every UUID is these bytes and then the TARDIS's index.
inline constexpr std::string_view uuidPrefix{"\x7a\x4d\x15\xc0\x00\x00\x40\x00\x80\x00\x00\x00", 12};

/// An ASK or a REMOVE.
Packet encodeUuidOnly(PacketKind kind, TardisIndex tardis);
Packet encodeSend(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values);
/// `count` is what the packet claims to hold.
Packet encodeBulk(std::span<const Packet> sends, std::size_t count);
Packet encodeUpdate(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                    ComponentIndex component);
Packet encodeLegacyUpdate(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                          PropertyIndex property);
Packet encodeUpdateProperty(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values,
                            PropertyIndex property);
/// `countsProperties` appends the list of properties, even an empty one.
Packet encodeDelta(const TardisSchema& schema, TardisIndex tardis, const TardisValues& values, const TardisParts& parts,
                   bool countsProperties);

struct DecodedPacket {
    struct Entry {
        TardisIndex tardis = 0;
        /// Those that came whole, in a partial packet.
        std::vector<ComponentIndex> components;
        std::vector<std::pair<PropertyIndex, SyncValue>> values;
    };

    std::vector<Entry> entries;
    /// A bulk held fewer TARDISes than its count.
    bool endsEarly = false;
};

/// Reads what one of the encoders wrote under the same schema.
DecodedPacket decodePacket(const TardisSchema& schema, PacketKind kind, std::string_view bytes);

} // namespace tickscope
