#pragma once

#include "core/sync/packet.h"

// A TARDIS as the mod's network JSON: compact, with each property wrapped, and held twice.
namespace tickscope {

std::string componentJson(const TardisSchema& schema, const TardisValues& values, ComponentIndex component);
std::string tardisJson(const TardisSchema& schema, const TardisValues& values, TardisIndex tardis);

/// These append to the entry's values.
void readComponentJson(const TardisSchema& schema, std::string_view json, ComponentIndex component,
                       DecodedPacket::Entry& entry);
void readTardisJson(const TardisSchema& schema, std::string_view json, DecodedPacket::Entry& entry);

} // namespace tickscope
