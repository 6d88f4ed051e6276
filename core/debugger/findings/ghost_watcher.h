#pragma once

#include "core/debugger/findings/finding.h"
#include "core/game/observer.h"
#include "core/world/world.h"

namespace tickscope {

/// Follows the cells in which a client differs from its server, and tells when one has become a ghost.
class GhostWatcher {
public:
    struct Difference {
        BlockPos pos;
        Cell client;
        Cell server;
        /// The last write to the cell, on either side. `deed` is empty if that was the server's.
        Moment cause;
        std::optional<ClientDeed> deed;
    };

    /// What a tick has brought.
    struct News {
        /// Ghosts that are gone or are another now, with the step that did it.
        std::vector<std::pair<BlockPos, Moment>> ended;
        /// In the order of their causes.
        std::vector<Difference> settled;
    };

    explicit GhostWatcher(GameVersion version) : m_version(version) {}

    void noteWrite(const World& server, StepIndex step, BlockPos pos, Cell before, std::optional<ClientDeed> deed);
    /// The world must have a client.
    News endTick(const World& server);

private:
    struct CellWritten {
        StepIndex step = 0;
        BlockPos pos;
        std::optional<ClientDeed> deed;
    };

    struct Unsettled : Difference {
        /// The tick that sent a packet which bears on it. Nothing needs looking at until that has been read.
        int awaited = -1;
        /// An undo has run and a hook has put the same block back, with an entry that is due then and will do no
        /// better.
        int futileUndoDue = -1;
    };

    void compareWritten(const World& server, News& news);
    /// Those that no undo, move, scheduled tick or packet bears on.
    tsl::robin_set<BlockPos, PosHash> findSettled(const World& server);

    GameVersion m_version;
    std::vector<CellWritten> m_writes;
    tsl::robin_map<BlockPos, Unsettled, PosHash> m_unsettled;
    /// The client's block and the server's.
    tsl::robin_map<BlockPos, std::pair<Cell, Cell>, PosHash> m_ghosts;
};

} // namespace tickscope
