#include "ui/models/sync_delta_model.h"

#include "core/blocks/block_text.h"
#include "ui/display_text.h"

namespace tickscope::ui {

SyncDeltaModel::SyncDeltaModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::size_t SyncDeltaModel::reload(Changes /*changes*/, Summary& summary) {
    m_deltas = syncDeltas(debugger());
    const std::size_t all = m_deltas.size();
    if (isFiltered()) {
        std::erase_if(m_deltas, [this](const SyncDelta& delta) {
            return !filter().matches(toString(delta.pos) + ' ' + toString(delta.before) + ' ' + toString(delta.after) +
                                     ' ' + statesText(delta));
        });
    }
    summary.caption = countCaption(m_deltas.size(), all);
    summary.emptyText = tr("No cell is marked in this tick so far. Marked cells are sent to the players.");
    const auto marked = std::ranges::find(m_deltas, debugger().cursor().step, &SyncDelta::lastMarked);
    if (marked != m_deltas.end()) {
        summary.focusRow = static_cast<int>(marked - m_deltas.begin());
    }
    return m_deltas.size();
}

bool SyncDeltaModel::isLit(const SyncDelta& delta) const {
    return delta.lastMarked == debugger().cursor().step ||
           std::ranges::any_of(debugger().changes().cells, [&](const auto& cell) { return cell.first == delta.pos; });
}

std::string SyncDeltaModel::statesText(const SyncDelta& delta) const {
    const GameVersion version = debugger().version();
    if (delta.before == delta.after) {
        return blockText(delta.after, version);
    }
    std::string before = blockText(delta.before, version);
    std::string after = blockText(delta.after, version);
    // What the two share is said once, since room is short.
    const std::string oldProperties = before.substr(std::min(before.find('['), before.size()));
    if (after.ends_with(oldProperties)) {
        before.resize(before.size() - oldProperties.size());
    } else if (delta.before.id() == delta.after.id()) {
        after.erase(0, after.find('[') == std::string::npos ? 0 : after.find('['));
    }
    return before + " → " + after;
}

Row SyncDeltaModel::makeRow(std::size_t index) const {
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
    controller().select(Selection::of(m_deltas[index].pos));
}

} // namespace tickscope::ui
