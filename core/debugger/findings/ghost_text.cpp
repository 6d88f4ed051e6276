#include "core/debugger/findings/ghost_text.h"

#include "core/game/shapes.h"
#include "core/scenario/client_scenario.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

std::string_view ghostCauseText(std::optional<ClientDeed> deed) {
    if (!deed) {
        return "The server changed the cell, and no packet tells the client.";
    }
    switch (*deed) {
    case ClientDeed::Packet:
        return "The last packet for the cell has an older block. The server changed it again, and did not tell the "
               "client.";
    case ClientDeed::Hook:
        return "A block that the server sent ran its own code on the client, which changed the cell only there.";
    case ClientDeed::Undo:
        return "The client had acted out a move by itself. The server did not send the cell after that, so the client "
               "undid it.";
    default:
        return "The client acted out a piston's move on its own blocks, and the server sends nothing to correct it.";
    }
}

/// A moving block at rest has no TE, and so has neither a look nor a shape.
bool isUnseen(Cell cell) {
    return cell.isAir() || cell.id() == BlockId::MovingBlock;
}

std::string ghostSymptom(Cell client, Cell server, const BlockSet& blocks, const BehaviourTable& behaviours) {
    const auto isInTheWay = [&](Cell cell) {
        return !isUnseen(cell) && behaviours[cell.id()].collisionBox != noCollision;
    };
    const std::string seen = blocks.labelOf(client.id());
    const std::string real = blocks.labelOf(server.id());
    if (client.id() == server.id()) {
        return fmt::format("A player sees the {} in another state than it really has.", real);
    }
    if (isInTheWay(server) && !isInTheWay(client)) {
        return fmt::format("A player runs into an invisible wall: the {} is there, but is not drawn.", real);
    }
    if (isUnseen(client)) {
        return isUnseen(server)
                   ? "A player sees nothing yet, but the next piston to reach the cell moves otherwise on the "
                     "screen than on the server."
                   : fmt::format("A player cannot see the {}, although it is there.", real);
    }
    return isUnseen(server) ? fmt::format("A player sees a block that is not there: {}.", seen)
                            : fmt::format("A player sees {} in place of {}.", seen, real);
}

} // namespace

Finding describeGhost(const GhostWatcher::Difference& ghost, const World& server, const BlockSet& blocks) {
    return {
        .kind = FindingKind::Ghost,
        .pos = ghost.pos,
        .cause = ghost.cause,
        .problem = fmt::format("At {} the client has {} and the server has {}. {}", toString(ghost.pos),
                               blocks.labelOf(ghost.client), blocks.labelOf(ghost.server), ghostCauseText(ghost.deed)),
        .symptom =
            ghostSymptom(ghost.client, ghost.server, blocks, *BehaviourTable::shared(blocks, server.foreignIds())) +
            " It is mended when the server sends the cell: after a change there, a new log-in, or that player's own "
            "right-click on it. The client of this run only watches, so a click in the run does not count.",
        .ghost = Ghost{ghost.client, ghost.server, server.tick()},
        .side = Side::Client};
}

std::string bothWaysText(bool holds, const GameSettings& settings) {
    const bool isQueued = settings.client.value_or(ClientSettings{}).writer == WriterOrder::Queued;
    const std::string notice = clientNotice(settings);
    return (holds      ? "It holds both ways: with the packets in the order queued, and with the writer taking turns."
            : isQueued ? "It holds only with the packets in the order queued, not when the writer takes turns."
                       : "It holds only when the writer takes turns, not with the packets in the order queued.") +
           (notice.empty() ? "" : ' ' + notice);
}

} // namespace tickscope
