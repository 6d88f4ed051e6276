#include "core/scenario/client_recording.h"

#include "core/game/client/client_state.h"
#include "core/support/deep_stack.h"
#include "core/sync/sync_layer.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace tickscope {
namespace {

std::string sentLine(const GamePacket& packet) {
    std::string line = std::to_string(static_cast<int>(packet.id));
    for (const auto& [pos, cell] : packet.changes) {
        line += ' ' + toString(pos) + ' ' + toString(cell);
    }
    for (const BlockBox& box : packet.boxes) {
        line += ' ' + toString(box.min) + ' ' + toString(box.max);
    }
    if (packet.id == GamePacketId::BlockEvent) {
        line += fmt::format(" {} {} {}", toString(packet.pos), packet.event.type, packet.event.argument);
    } else if (!packet.texts.empty()) {
        line += fmt::format(R"( {} "{}")", toString(packet.pos), fmt::join(packet.texts, R"(" ")"));
    }
    return line;
}

class ClientRecorder : GameObserver {
public:
    explicit ClientRecorder(const Scenario& scenario) : m_run(scenario), m_lastTick(scenario.ticks) {
        m_run.setObserver(this);
        m_run.sync().watchGamePackets([this](std::string_view stream) { addSent(stream); });
    }

    const Game& game() const { return m_run.game(); }
    bool hasEnded() const { return server().tick() >= m_lastTick || server().hasStopped() || client().hasStopped(); }

    void recordTick(std::string& text) {
        m_run.runTick();
        requireWithinStepLimit(server());
        if (server().hasStopped()) {
            addSent(ClientState::of(server())->outgoing());
            m_lines += fmt::format("  server-crash {}\n", nameOf(server().registers().crash));
        } else {
            addClientState();
            addComparison();
            m_lines += client().hasStopped() ? fmt::format("  crash {}\n", nameOf(client().registers().crash)) : "";
        }
        if (!m_lines.empty()) {
            text += fmt::format("tick {}\n{}", server().tick(), std::exchange(m_lines, {}));
        }
        m_section = {};
    }

    void recordEnd(std::string& text) const {
        if (!server().hasStopped() && !client().hasStopped()) {
            text += "end\n";
            for (const auto& [pos, cells] : m_differing) {
                text += "  " + ghostLine(pos) + '\n';
            }
        }
    }

private:
    const World& server() const { return m_run.world(); }
    const World& client() const { return ClientState::of(server())->world(); }

    void add(std::string_view section, const std::string& line) {
        if (std::exchange(m_section, section) != section) {
            m_lines += fmt::format("  {}\n", section);
        }
        m_lines += fmt::format("    {}\n", line);
    }

    void addSent(std::string_view stream) {
        forEachGamePacket(stream, game().rules,
                          [this](const GamePacket& packet) { return add("sent", sentLine(packet)), true; });
    }

    void addClientState() {
        for (const auto& [pos, before] : std::exchange(m_clientCellsBefore, {})) {
            if (client().storedCell(pos) != before) {
                add("client", fmt::format("block {} {}", toString(pos), toString(client().storedCell(pos))));
            }
        }
        for (const TeRef ref : client().loaded().toVector()) {
            const TileEntity& te = client()[ref];
            if (const auto* piston = std::get_if<PistonData>(&te.data); piston != nullptr && !te.invalid) {
                add("client",
                    fmt::format("piston {} {} {} {} {:.1f}{}", toString(te.pos), toString(piston->carried),
                                static_cast<int>(piston->facing), piston->extending ? "extending" : "retracting",
                                piston->clock.progress, client().mappedTe(te.pos) == ref ? "" : " orphan"));
            }
        }
    }

    void addComparison() {
        for (const BlockPos pos : std::exchange(m_touched, {})) {
            const std::pair cells{client().storedCell(pos), server().storedCell(pos)};
            if (cells.first == cells.second) {
                if (m_differing.erase(pos) != 0) {
                    add("compare", "agree " + toString(pos));
                }
            } else if (std::exchange(m_differing[pos], cells) != cells) {
                add("compare", ghostLine(pos));
            }
        }
    }

    std::string ghostLine(BlockPos pos) const {
        return fmt::format("ghost {} {} {}", toString(pos), toString(client().storedCell(pos)),
                           toString(server().storedCell(pos)));
    }

    void teChanged(StepIndex /*step*/, TeRef /*te*/, TeEvent /*event*/) override {}
    void cellChanged(StepIndex /*step*/, BlockPos pos, Cell /*before*/) override { m_touched.insert(pos); }
    void clientCellChanged(StepIndex /*step*/, BlockPos pos, Cell before, ClientDeed /*deed*/) override {
        m_touched.insert(pos);
        m_clientCellsBefore.try_emplace(pos, before);
    }

    Simulation m_run;
    int m_lastTick;
    /// The client's block and the server's, as of the last comparison.
    std::map<BlockPos, std::pair<Cell, Cell>> m_differing;
    // The rest is of the running tick.
    std::set<BlockPos> m_touched;
    std::map<BlockPos, Cell> m_clientCellsBefore;
    std::string m_lines;
    std::string_view m_section;
};

} // namespace

Doubts writeClientRecording(const Scenario& scenario, const std::function<bool(std::string_view, int tick)>& write) {
    ClientRecorder recorder(scenario);
    runOnDeepStack(stackBytesFor(scenario.settings), [&] {
        std::string text = fmt::format("tickscope-client 1 {}\n", nameOf(scenario.settings.version));
        while (!recorder.hasEnded()) {
            recorder.recordTick(text);
            if (recorder.hasEnded()) {
                recorder.recordEnd(text);
            }
            if (!write(std::exchange(text, {}), recorder.game().world.tick())) {
                return;
            }
        }
    });
    return Doubts::of(recorder.game());
}

std::string clientRecordingText(const Scenario& scenario) {
    std::string text;
    writeClientRecording(scenario, [&](std::string_view piece, int /*tick*/) { return text += piece, true; });
    return text;
}

} // namespace tickscope
