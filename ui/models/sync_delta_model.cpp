#include "ui/models/sync_delta_model.h"

#include "core/blocks/block_registry.h"
#include "core/blocks/block_text.h"
#include "core/sync/game_traffic.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/sync_at_cursor.h"

namespace tickscope::ui {
namespace {

/// Short enough for two to share a line: "[extended,east]" for "[extended=true,facing=east]".
std::string briefProperties(Cell cell, GameVersion version) {
    const BlockState* state = BlockRegistry::of(version).stateOf(cell);
    if (state == nullptr) {
        return ':' + std::to_string(cell.meta());
    }
    std::string text;
    for (const PropertyLayout& layout : state->type().layouts()) {
        const Property& property = layout.property;
        const std::string_view value = state->get(property.name());
        if (!state->stores(property.name()) || property.values().size() == 1 || value == "false") {
            continue;
        }
        text += text.empty() ? '[' : ',';
        if (property.kind() == PropertyKind::Integer) {
            text += property.name() + '=';
        }
        text += property.kind() == PropertyKind::Boolean ? property.name() : value;
    }
    return text.empty() ? text : text + ']';
}

} // namespace

SyncDeltaModel::SyncDeltaModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::size_t SyncDeltaModel::reload(Changes /*changes*/, Summary& summary) {
    std::size_t outside = 0;
    std::size_t all = listDeltas(summary, outside);
    all += listPackets(summary);
    const std::int64_t bytes = listWatchedTraffic(summary);
    summary.caption = countCaption(m_deltas.size() + m_packets.size(), all, outside) +
                      (bytes == 0 ? QString() : " · " + bytesText(bytes));
    summary.emptyText = debugger().world().hasLayers()
                            ? tr("Nothing is owed to a player, in flight or just applied.")
                            : tr("No cell is marked in this tick so far. Marked cells are sent to the players.");
    summary.alerts = staleCopyTexts(debugger());
    return m_deltas.size() + m_packets.size() + m_traffic.size();
}

std::size_t SyncDeltaModel::listDeltas(Summary& summary, std::size_t& outside) {
    // Once a client has been sent them, its packets stand for them.
    m_deltas = hasClientActedLast(debugger()) ? std::vector<SyncDelta>() : syncDeltas(debugger());
    outside = std::erase_if(m_deltas, [this](const SyncDelta& delta) { return !isListed(delta.pos); });
    const std::size_t all = m_deltas.size();
    if (isFiltered()) {
        std::erase_if(m_deltas, [this](const SyncDelta& delta) {
            return !filter().matches(toString(delta.pos) + ' ' + toString(delta.before) + ' ' + toString(delta.after) +
                                     ' ' + statesText(delta));
        });
    }
    const auto marked = std::ranges::find(m_deltas, debugger().cursor().step, &SyncDelta::lastMarked);
    if (marked != m_deltas.end()) {
        summary.focusRow = static_cast<int>(marked - m_deltas.begin());
    }
    return all;
}

std::size_t SyncDeltaModel::listPackets(Summary& summary) {
    m_packets = owedRows(debugger());
    std::ranges::move(packetRows(debugger(), Arrived::InThisTick), std::back_inserter(m_packets));
    const std::size_t all = m_packets.size();
    if (isFiltered()) {
        std::erase_if(m_packets,
                      [this](const PacketRow& packet) { return !filter().matches(packet.row.text().toStdString()); });
    }
    const auto lit = std::ranges::find(m_packets, true, [](const PacketRow& packet) { return packet.row.lit; });
    if (lit != m_packets.end()) {
        summary.focusRow = static_cast<int>(std::ssize(m_deltas) + (lit - m_packets.begin()));
    }
    return all;
}

std::int64_t SyncDeltaModel::listWatchedTraffic(Summary& summary) {
    m_traffic.clear();
    if (debugger().scenario().settings.client) {
        return 0;
    }
    std::int64_t bytes = 0;
    for (const auto& [step, event] : gameTrafficSoFar(debugger())) {
        if (!isListed(debugger().journal()[step].pos())) {
            continue;
        }
        bytes += event->number;
        if (!isFiltered() || filter().matches(trafficRow(step).text().toStdString())) {
            summary.focusRow = static_cast<int>(m_deltas.size() + m_packets.size() + m_traffic.size());
            m_traffic.push_back(step);
        }
    }
    return bytes;
}

Row SyncDeltaModel::trafficRow(StepIndex step) const {
    const SyncEvent& event = *syncEventOf(debugger().journal(), debugger().journal()[step]);
    const std::optional<GamePacketId> id = gamePacketOf(event.why);
    const bool isSent = id.has_value();
    return {.mark = isSent ? Row::Mark::Done : Row::Mark::Pending,
            .title = id ? packetTitle(*id) : capitalised(qText(gamePacketName(event.why))),
            .tag = isSent ? bytesText(event.number) : tr("not sent"),
            .alarming = !isSent,
            .secondLine = qText(gamePacketContent(event)) +
                          (event.why == Why::CellUnmarked ? tr(" changed; only lighting could mark it") : QString()),
            .lit = step == debugger().cursor().step};
}

bool SyncDeltaModel::isLit(const SyncDelta& delta) const {
    return delta.lastMarked == debugger().cursor().step ||
           std::ranges::any_of(debugger().changes().cells, [&](const auto& cell) { return cell.first == delta.pos; });
}

std::string SyncDeltaModel::statesText(const SyncDelta& delta) const {
    const GameVersion version = debugger().version();
    std::string before = blockName(delta.before.id()) + briefProperties(delta.before, version);
    if (delta.before == delta.after) {
        return before;
    }
    const std::string properties = briefProperties(delta.after, version);
    const bool nameGoesWithoutSaying = delta.before.id() == delta.after.id() && !properties.empty();
    return before + " → " + (nameGoesWithoutSaying ? "" : blockName(delta.after.id())) + properties;
}

Row SyncDeltaModel::makeRow(std::size_t index) const {
    if (index >= m_deltas.size()) {
        index -= m_deltas.size();
        return index < m_packets.size() ? m_packets[index].row : trafficRow(m_traffic[index - m_packets.size()]);
    }
    const SyncDelta& delta = m_deltas[index];
    const std::optional<BlockBox>& selected = controller().selection().cells;
    return {.mark = Row::Mark::Blank,
            .blocks = {delta.before, delta.after},
            .title = qText(toString(delta.pos)),
            .tag = delta.before == delta.after ? tr("still %1").arg(qText(toString(delta.after)))
                                               : qText(toString(delta.before) + " → " + toString(delta.after)),
            .secondLine = qText(statesText(delta)),
            .lit = isLit(delta),
            .selected = selected && selected->contains(delta.pos)};
}

void SyncDeltaModel::activateRow(std::size_t index) {
    const std::size_t packet = index - m_deltas.size();
    const std::optional<BlockPos> pos = index < m_deltas.size() ? m_deltas[index].pos
                                        : packet < m_packets.size()
                                            ? m_packets[packet].pos
                                            : debugger().journal()[m_traffic[packet - m_packets.size()]].pos();
    if (pos) {
        controller().select(Selection::of(*pos));
    }
}

} // namespace tickscope::ui
