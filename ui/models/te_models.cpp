#include "ui/models/te_models.h"

#include "core/debugger/stepping/cursor_views.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/te_kind.h"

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

void TeRowsModel::relist() {
    const World& world = debugger().actingWorld();
    m_entries = listEntries();
    for (std::uint32_t rank = 0; Entry & entry : m_entries) {
        entry.rank = rank++;
    }
    m_outside = static_cast<std::size_t>(
        std::ranges::count_if(m_entries, [this](const Entry& entry) { return !isListed(entry.pos); }));
    const std::size_t leftOut = std::erase_if(
        m_entries, [this](const Entry& entry) { return !isListed(entry.pos) && markOf(entry) != Row::Mark::Current; });
    const std::size_t all = m_entries.size();
    if (isFiltered()) {
        std::erase_if(m_entries, [&](const Entry& entry) {
            const TileEntity& te = world[entry.te];
            return !filter().matches(toString(te.id) + ' ' + std::string(kindOf(te)) + ' ' + toString(entry.pos) + ' ' +
                                     tagOf(te, world.standingOf(entry.te)).toStdString());
        });
    }
    m_caption = countCaption(m_entries.size(), all, leftOut);
}

std::size_t TeRowsModel::reload(Changes changes, Summary& summary) {
    const bool hasMoved = changes.testAnyFlags(Changed::Cursor | Changed::Folding);
    if (hasMoved) {
        m_marks = markStep();
        for (const auto& [te, before] : debugger().changes().tes) {
            m_marks.lit.insert(te);
        }
        // An entry from outside the area shows while it is the current one.
        if (changes.testAnyFlags(Changed::Tes | Changed::Folding) || m_outside > 0) {
            relist();
        }
    }

    summary = m_marks.summary;
    summary.caption = debugger().side() == Side::Client ? tr("client: %1").arg(m_caption) : m_caption;
    if (!hasMoved) {
        summary.focusRow = firstRow([this](const Entry& entry) { return isSelected(entry); });
        return m_entries.size();
    }
    if (!m_marks.lit.empty()) {
        summary.focusRow = firstRow([this](const Entry& entry) { return m_marks.lit.contains(entry.te); });
    }
    if (!summary.focusRow && m_marks.loop) {
        const auto current = std::ranges::lower_bound(m_entries, m_marks.loop->done, {}, &Entry::rank);
        if (current != m_entries.end() && markOf(*current) == Row::Mark::Current) {
            summary.focusRow = static_cast<int>(current - m_entries.begin());
        }
    }
    return m_entries.size();
}

std::optional<int> TeRowsModel::firstRow(const std::function<bool(const Entry&)>& wanted) const {
    const auto found = std::ranges::find_if(m_entries, wanted);
    return found == m_entries.end() ? std::nullopt : std::optional(static_cast<int>(found - m_entries.begin()));
}

bool TeRowsModel::isSelected(const Entry& entry) const {
    const Selection& selection = controller().selection();
    return debugger().actingWorld()[entry.te].id == selection.te ||
           (selection.cells && selection.cells->contains(entry.pos));
}

Row TeRowsModel::makeRow(std::size_t index) const {
    const Entry& entry = m_entries[index];
    const World& world = debugger().actingWorld();
    const TileEntity& te = world[entry.te];
    const TeStanding standing = world.standingOf(entry.te);
    return {.mark = markOf(entry),
            .badge = Badge{te.id, standing, te.hasWorld},
            .title = qText(kindOf(te)),
            .detail = qText(toString(entry.pos)),
            .tag = tagOf(te, standing),
            .alarming = standing == TeStanding::Orphaned,
            .lit = m_marks.lit.contains(entry.te),
            .selected = isSelected(entry)};
}

void TeRowsModel::activateRow(std::size_t index) {
    controller().select(Selection::of(debugger().actingWorld()[m_entries[index].te].id));
}

TeListModel::TeListModel(Controller& controller, TeListKind kind, QObject* parent)
    : TeRowsModel(controller, parent), m_kind(kind) {
    follow(Changed::Cursor | Changed::Selection);
}

TeRowsModel::StepMarks TeListModel::markStep() const {
    const World& world = debugger().actingWorld();
    StepMarks marks{.loop = loopProgress(debugger(), m_kind)};
    Summary& summary = marks.summary;
    std::vector<TeRef> removed;
    forEachCurrentWrite<ListWrite>(debugger(), [&](const ListWrite& write) {
        if (write.list == m_kind && write.appends) {
            marks.lit.insert(write.te);
        } else if (write.list == m_kind) {
            removed.push_back(write.te);
        }
    });
    if (!removed.empty()) {
        summary.removal = tr("%1 left the list").arg(someTes(world, removed));
    }
    summary.emptyText = !world.list(m_kind).empty() ? tr("None of them lies in the chosen area.")
                        : m_kind == TeListKind::Loaded && debugger().side() == Side::Client
                            ? tr("The client has no TE. It makes its own, as packets and pistons need them.")
                        : m_kind == TeListKind::Loaded
                            ? tr("No TE is loaded. The TE phase ticks the ones listed here, in this order.")
                            : tr("Nothing is postponed. While postponing is on, new TEs wait here.");
    return marks;
}

std::vector<TeRowsModel::Entry> TeListModel::listEntries() const {
    const World& world = debugger().actingWorld();
    std::vector<Entry> entries;
    entries.reserve(world.list(m_kind).size());
    for (const TeRef te : world.list(m_kind).toVector()) {
        entries.push_back({te, world[te].pos});
    }
    return entries;
}

ChunkMapModel::ChunkMapModel(Controller& controller, QObject* parent) : TeRowsModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

TeRowsModel::StepMarks ChunkMapModel::markStep() const {
    const World& world = debugger().actingWorld();
    StepMarks marks;
    Summary& summary = marks.summary;
    std::vector<TeRef> removed;
    forEachCurrentWrite<MapWrite>(debugger(), [&](const MapWrite& write) {
        marks.lit.insert(write.entry.after.te);
        if (write.entry.before.te != TeRef::Null && write.entry.before.te != write.entry.after.te) {
            removed.push_back(write.entry.before.te);
        }
    });
    if (!removed.empty()) {
        summary.removal = tr("%1 left the map").arg(someTes(world, removed));
    }
    summary.emptyText = tr("No position has a TE. This map is where a lookup searches.");
    return marks;
}

std::vector<TeRowsModel::Entry> ChunkMapModel::listEntries() const {
    const World& world = debugger().actingWorld();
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
            entries.push_back({te, std::bit_cast<PackedPos>(pos).unpacked()});
        }
    }
    return entries;
}

} // namespace tickscope::ui
