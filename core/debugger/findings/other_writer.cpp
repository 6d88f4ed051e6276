#include "core/debugger/findings/other_writer.h"

#include "core/debugger/findings/finding_ledger.h"
#include "core/game/client/undo_list.h"

namespace tickscope {
namespace {

GameSettings withOtherWriter(GameSettings settings) {
    ClientSettings client = settings.client.value_or(ClientSettings{});
    client.writer = client.writer == WriterOrder::Queued ? WriterOrder::Turns : WriterOrder::Queued;
    settings.client = client;
    return settings;
}

} // namespace

OtherWriter::OtherWriter(const World& start, const GameSettings& settings,
                         std::shared_ptr<const ActionSchedule> actions)
    : m_run(start, withOtherWriter(settings), std::move(actions)), m_watcher(settings.version) {
    m_run.setObserver(this);
}

std::optional<bool> OtherWriter::hasToo(BlockPos pos, const Ghost& ghost, const Monitor& monitor) {
    // Here the cell may have to wait for a move and its undo first.
    const int last = ghost.settled + undoCount + 10;
    const auto hasMore = [&] { return m_run.world().tick() < last && !m_run.world().hasStopped(); };
    if (hasMore() && !m_run.repeat([&] { return runTick(), hasMore(); }, monitor)) {
        return std::nullopt;
    }
    return std::ranges::any_of(m_sighted[pos], [&](const Sighted& other) {
        return other.ghost.client == ghost.client && other.ghost.server == ghost.server &&
               other.ghost.settled <= last && other.ended > ghost.settled;
    });
}

void OtherWriter::runTick() {
    m_run.runTick();
    const int tick = m_run.world().tick();
    const GhostWatcher::News news = m_watcher.endTick(m_run.world());
    for (const auto& [pos, moment] : news.ended) {
        if (const auto found = m_sighted.find(pos); found != m_sighted.end() && !found->second.empty()) {
            int& ended = found.value().back().ended;
            ended = std::min(ended, tick);
        }
    }
    for (const GhostWatcher::Difference& ghost : news.settled) {
        if (++m_count <= 2 * FindingLedger::maxOfOneKind) {
            m_sighted[ghost.pos].push_back({{ghost.client, ghost.server, tick}});
        }
    }
}

} // namespace tickscope
