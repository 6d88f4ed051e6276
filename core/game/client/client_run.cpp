#include "core/game/client/client_run.h"

#include "core/game/block_interface.h"
#include "core/game/client/undo_list.h"
#include "core/game/te_interface.h"
#include "core/game/tick.h"
#include "core/support/input_error.h"

namespace tickscope {
namespace client_run {
namespace {

/// No hook runs, and no TE comes or goes.
void copyCells(Game& client, const GamePacket& packet) {
    for (const BlockBox& box : packet.boxes) {
        dropUndos(client, box);
    }
    std::vector<std::pair<Site, Cell>> changes;
    const std::vector<Cell> cells = unpackCells(packet, client.rules);
    auto sent = cells.begin();
    forEachSentCell(packet.boxes, client.rules, [&](BlockPos pos) {
        const Cell cell = *sent++;
        if (const Site site = client.siteOf(pos); site.cell() != cell) {
            changes.emplace_back(site, cell);
        }
    });
    client.recorder.effect({StepKind::CopyCells, packet.pos, static_cast<std::uint32_t>(changes.size())});
    for (const auto& [site, cell] : changes) {
        client.writeCell(site, cell);
    }
    const ChunkPos chunk = ChunkPos::containing(packet.pos);
    if (client.rules.allocatesSections) {
        ChunkHeader header = client.world.chunkHeader(chunk);
        for (const BlockBox& box : packet.boxes) {
            header.allocatedSections |= static_cast<std::uint16_t>(1U << (box.min.y >> 4));
        }
        client.world.setChunkHeader(chunk, header);
    }
    if (const Chunk* stored = client.rules.chestsHaveLids ? client.world.findChunk(chunk) : nullptr) {
        for (const auto& [pos, mapped] : stored->teMap) {
            forgetSurroundings(client, mapped.te);
        }
    }
}

/// A sign's text, or a spawner's mob.
void storeInTe(Game& client, const GamePacket& packet) {
    const Site pos = client.siteOf(packet.pos);
    const TeRef te = pos.isLive() ? getBlockTe(client, pos) : TeRef::Null;
    const TeData& data = client.world[te].data;
    if (packet.id == GamePacketId::SignText && typeOf(data) == TeType::Sign) {
        client.world.setData(te, SignData{packet.texts});
    } else if (packet.id == GamePacketId::SpawnerMob && typeOf(data) == TeType::Spawner) {
        client.world.setData(te, SpawnerData{packet.texts.front(), std::get<SpawnerData>(data).delay});
    }
}

} // namespace
} // namespace client_run

void checkClient(const GameSettings& settings) {
    if (settings.client && settings.order != TickOrder::Server) {
        throw InputError("a client needs the server's tick order: singleplayer has only one world in these versions");
    }
}

void addClientState(World& server, const GameSettings& settings) {
    checkClient(settings);
    if (!settings.client) {
        return;
    }
    World world = setUp(server.copyForClient(), settings.ofClient(), [&](Game& client) {
        for (const TeRef te : server.loaded().toVector()) {
            if (isSent(server[te].type(), client.rules)) {
                std::string stream;
                encodeTeData(stream, server[te]);
                client_run::storeInTe(client, decodeGamePacket(stream, client.rules));
            }
        }
    });
    server.setLayer(LayerKind::Client, std::make_unique<ClientState>(std::move(world)));
}

GamePacket packetReadAt(const Journal& journal, const Step& step, const VersionRules& rules) {
    return decodeGamePacket(journal.writes[WriteLog::Attached<std::string>{step.subject}], rules);
}

/// Lends the client the server's recorder and journal for as long as it lives.
class ClientRun::Turn {
public:
    explicit Turn(ClientRun& run) : m_client(run.m_game), m_server(run.m_server) {
        std::swap(m_client.recorder, m_server.recorder);
        Journal* journal = m_client.recorder.journal();
        m_client.world.attachLog(journal != nullptr ? &journal->writes : nullptr);
        m_client.observer = m_server.observer != nullptr ? &run : nullptr;
        m_client.takesShortcuts = m_server.takesShortcuts;
        m_client.sections.startTick();
        m_client.postponedIndex.clear();
    }
    ~Turn() {
        m_client.world.attachLog(nullptr);
        m_server.unmodelledSteps += std::exchange(m_client.unmodelledSteps, 0);
        m_server.edgeSteps += std::exchange(m_client.edgeSteps, 0);
        std::swap(m_client.recorder, m_server.recorder);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

private:
    Game& m_client;
    Game& m_server;
};

ClientRun::ClientRun(Game& server)
    : m_server(server), m_state(*static_cast<ClientState*>(server.world.layer(LayerKind::Client))),
      m_game(m_state.takeWorld(), server.settings.ofClient()) {
    m_state.findWorldAt(m_game.world);
    m_game.client = &m_state;
}

void ClientRun::runTick() {
    const Turn turn(*this);
    const auto runPhase = [this](Phase phase, ClientDeed deed, const auto& work) {
        const PhaseScope scope(m_game.recorder, phase);
        m_deed = deed;
        work();
    };
    try {
        runPhase(Phase::ClientTes, ClientDeed::Te, [this] { runTePhase(m_game); });
        runPhase(Phase::ClientPackets, ClientDeed::Packet, [this] { readPackets(); });
        if (m_game.rules.undoesLocalChanges) {
            runPhase(Phase::ClientUndo, ClientDeed::Undo, [this] { runUndoList(m_game); });
        }
    } catch (const GameCrash& crash) {
        m_game.world.editRegisters([&](Registers& registers) { registers.crash = crash.crash; });
        m_server.report({.kind = FindingKind::Crash,
                         .pos = crash.pos,
                         .step = m_game.lastStep(),
                         .crash = crash.crash,
                         .side = Side::Client});
    }
}

void ClientRun::readPackets() {
    const int lastArrived = m_game.world.tick() - m_game.settings.client->latency;
    for (int left = m_game.rules.packetsReadInTick;
         left > 0 && m_state.oldestUnread().value_or(lastArrived + 1) <= lastArrived; --left) {
        // The last packet of a batch would take the stream with it.
        const auto [batch, stream] = m_state.unread();
        const GamePacket packet = decodeGamePacket(stream, m_game.rules);
        read(packet, stream.substr(0, packet.size));
    }
}

void ClientRun::read(const GamePacket& packet, std::string_view bytes) {
    Recorder& recorder = m_game.recorder;
    const std::uint32_t attached = recorder.journal() != nullptr ? recorder.attach(std::string(bytes)) : 0;
    const Call call(recorder, {StepKind::ReadPacket, packet.pos, attached, static_cast<std::uint16_t>(packet.id)});
    m_state.markRead(bytes.size());
    m_deed = packet.id == GamePacketId::BlockEvent ? ClientDeed::Event : ClientDeed::Packet;
    switch (packet.id) {
    case GamePacketId::BlockEvent:
        sendBlockEvent(m_game, m_game.siteOf(packet.pos), packet.event);
        break;
    case GamePacketId::BlockChange:
        dropUndos(m_game, {packet.pos, packet.pos});
        storeSent(packet.pos, packet.changes.front().second);
        break;
    case GamePacketId::MultiBlockChange:
        for (const auto& [pos, cell] : packet.changes) {
            storeSent(pos, cell);
            dropUndos(m_game, {pos, pos});
        }
        break;
    case GamePacketId::ChunkData:
        client_run::copyCells(m_game, packet);
        break;
    case GamePacketId::SignText:
    case GamePacketId::SpawnerMob:
        client_run::storeInTe(m_game, packet);
        break;
    }
}

void ClientRun::storeSent(BlockPos pos, Cell cell) {
    m_sent = {pos, cell};
    setBlockInChunk(m_game, m_game.siteOf(pos), cell);
    m_sent.reset();
}

void ClientRun::teChanged(StepIndex step, TeRef te, TeEvent event) {
    m_server.observer->clientTeChanged(step, te, event);
}

void ClientRun::cellChanged(StepIndex step, BlockPos pos, Cell before) {
    const bool isByHook = m_sent && m_sent != std::pair{pos, m_game.world.cell(pos)};
    m_server.observer->clientCellChanged(step, pos, before, isByHook ? ClientDeed::Hook : m_deed);
}

void ClientRun::incident(const Incident& incident) {
    // The client's TEs are in disorder as a matter of course, so only what bears on the run's truth is passed on.
    if (incident.kind == FindingKind::Unmodelled || incident.kind == FindingKind::Edge) {
        m_server.report(incident);
    }
}

} // namespace tickscope
