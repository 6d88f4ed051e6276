#include "ui/models/te_models.h"

#include "core/debugger/stepping/cursor_views.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/te_kind.h"

#include <tsl/robin_set.h>

namespace tickscope::ui {
namespace {

QString tagOf(const TileEntity& te, TeStanding standing) {
    return standingLabel(standing) + (te.hasWorld ? QString() : TeRowsModel::tr(", no world"));
}

/// "#3", or "#3 and 2 more".
QString someTes(const World& world, const std::vector<TeRef>& tes) {
    const QString first = badgeText(world[tes.front()].id);
    return tes.size() == 1 ? first : TeRowsModel::tr("%1 and %2 more").arg(first, countText(std::ssize(tes) - 1));
}

} // namespace

std::size_t TeRowsModel::reload(Changes changes, Summary& summary) {
    const World& world = debugger().world();
    const bool relist = changes.testAnyFlags(Changed::Cursor | Changed::Folding);
    if (relist) {
        m_listed = {};
        m_entries = listEntries(m_listed);
        const std::size_t outside = std::erase_if(
            m_entries, [this](const Entry& entry) { return !isListed(entry.pos) && entry.mark != Row::Mark::Current; });
        const std::size_t all = m_entries.size();
        if (isFiltered()) {
            std::erase_if(m_entries, [&](const Entry& entry) {
                const TileEntity& te = world[entry.te];
                return !filter().matches('#' + std::to_string(numberOf(te.id)) + ' ' + std::string(kindOf(te)) + ' ' +
                                         toString(entry.pos) + ' ' +
                                         tagOf(te, world.standingOf(entry.te)).toStdString());
            });
        }
        tsl::robin_set<TeRef> changed;
        for (const auto& [te, before] : debugger().changes().tes) {
            changed.insert(te);
        }
        for (Entry& entry : m_entries) {
            entry.lit = entry.lit || changed.contains(entry.te);
        }
        m_listed.caption = countCaption(m_entries.size(), all, outside);
    }

    summary = m_listed;
    if (!relist) {
        summary.focusRow = firstRow([this](const Entry& entry) { return isSelected(entry); });
    } else if (const std::optional<int> lit = firstRow(&Entry::lit)) {
        summary.focusRow = lit;
    } else {
        summary.focusRow = firstRow([](const Entry& entry) { return entry.mark == Row::Mark::Current; });
    }
    return m_entries.size();
}

std::optional<int> TeRowsModel::firstRow(const std::function<bool(const Entry&)>& wanted) const {
    const auto found = std::ranges::find_if(m_entries, wanted);
    return found == m_entries.end() ? std::nullopt : std::optional(static_cast<int>(found - m_entries.begin()));
}

bool TeRowsModel::isSelected(const Entry& entry) const {
    const Selection& selection = controller().selection();
    return debugger().world()[entry.te].id == selection.te || (selection.cells && selection.cells->contains(entry.pos));
}

Row TeRowsModel::makeRow(std::size_t index) const {
    const Entry& entry = m_entries[index];
    const World& world = debugger().world();
    const TileEntity& te = world[entry.te];
    const TeStanding standing = world.standingOf(entry.te);
    return {.mark = entry.mark,
            .badge = Badge{te.id, standing, te.hasWorld},
            .title = qText(kindOf(te)),
            .detail = qText(toString(entry.pos)),
            .tag = tagOf(te, standing),
            .alarming = standing == TeStanding::Orphaned,
            .lit = entry.lit,
            .selected = isSelected(entry)};
}

void TeRowsModel::activateRow(std::size_t index) {
    controller().select(Selection::of(debugger().world()[m_entries[index].te].id));
}

TeListModel::TeListModel(Controller& controller, TeListKind kind, QObject* parent)
    : TeRowsModel(controller, parent), m_kind(kind) {
    follow(Changed::Cursor | Changed::Selection);
}

std::vector<TeRowsModel::Entry> TeListModel::listEntries(Summary& summary) const {
    const World& world = debugger().world();
    std::size_t appended = 0;
    std::vector<TeRef> removed;
    forEachCurrentWrite<ListWrite>(debugger(), [&](const ListWrite& write) {
        if (write.list == m_kind && write.appends) {
            ++appended;
        } else if (write.list == m_kind) {
            removed.push_back(write.te);
        }
    });
    if (!removed.empty()) {
        summary.removal = tr("%1 left the list").arg(someTes(world, removed));
    }
    summary.emptyText = !world.list(m_kind).empty() ? tr("None of them lies in the chosen area.")
                        : m_kind == TeListKind::Loaded
                            ? tr("No TE is loaded. The TE phase ticks the ones listed here, in this order.")
                            : tr("Nothing is postponed. A TE that is set while the flag is on waits here.");

    const std::optional<LoopProgress> loop = loopProgress(debugger(), m_kind);
    const std::vector<TeRef> tes = world.list(m_kind).toVector();
    std::vector<Entry> entries;
    entries.reserve(tes.size());
    for (std::size_t row = 0; row < tes.size(); ++row) {
        entries.push_back({tes[row], world[tes[row]].pos, Row::markOf(loop, row), row + appended >= tes.size()});
    }
    return entries;
}

ChunkMapModel::ChunkMapModel(Controller& controller, QObject* parent) : TeRowsModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::vector<TeRowsModel::Entry> ChunkMapModel::listEntries(Summary& summary) const {
    const World& world = debugger().world();
    tsl::robin_set<TeRef> put;
    std::vector<TeRef> removed;
    forEachCurrentWrite<MapWrite>(debugger(), [&](const MapWrite& write) {
        put.insert(write.entry.after.te);
        if (write.entry.before.te != TeRef::Null && write.entry.before.te != write.entry.after.te) {
            removed.push_back(write.entry.before.te);
        }
    });
    if (!removed.empty()) {
        summary.removal = tr("%1 left the map").arg(someTes(world, removed));
    }
    summary.emptyText = tr("No position has a TE. This map is where a lookup searches.");

    std::vector<const Chunk*> chunks;
    for (const Chunk& chunk : world.chunks()) {
        chunks.push_back(&chunk);
    }
    std::ranges::sort(chunks, {}, &Chunk::pos);
    std::vector<Entry> entries;
    entries.reserve(world.loaded().size());
    std::vector<std::pair<std::uint64_t, TeRef>> inChunk;
    for (const Chunk* chunk : chunks) {
        inChunk.clear();
        for (const auto& [pos, mapped] : chunk->teMap) {
            inChunk.emplace_back(pos.bits(), mapped.te);
        }
        std::ranges::sort(inChunk);
        for (const auto& [pos, te] : inChunk) {
            entries.push_back({te, std::bit_cast<PackedPos>(pos).unpacked(), Row::Mark::Blank, put.contains(te)});
        }
    }
    return entries;
}

} // namespace tickscope::ui
