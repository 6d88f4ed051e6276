#pragma once

#include "core/game/client/game_packet.h"
#include "ui/models/row_model.h"

// What travels between the server and the players, for blocks and TARDISes alike, as rows of two lines.
namespace tickscope::ui {

struct PacketRow {
    Row row;
    /// What a click selects.
    std::optional<BlockPos> pos;
};

/// "Block change (53)"
QString packetTitle(GamePacketId id);

/// What the TARDIS Manager has yet to send.
std::vector<PacketRow> owedRows(const Debugger& debugger);

enum class Arrived : std::uint8_t { InThisTick, Lately };

/// The packets that have arrived, and then the first thousand that are in flight.
std::vector<PacketRow> packetRows(const Debugger& debugger, Arrived arrived);

/// One for each copy that is known to be wrong: a player's TARDIS, or the client's ghost cells.
QStringList staleCopyTexts(const Debugger& debugger);

/// The cells and TARDIS properties in which a player's copy is not the server's, with both values.
std::vector<Row> differenceRows(const Debugger& debugger);

} // namespace tickscope::ui
