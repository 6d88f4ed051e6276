#include "core/debugger/stepping/history.h"

#include "core/blocks/block_text.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/step_text.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// By TeEvent.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> eventWords{{
    {"made", "constructed, with no world"},
    {"postponed", "added to the postponed list"},
    {"unpostponed", "taken off the postponed list"},
    {"listed", "added to the loaded list"},
    {"unlisted", "taken off the loaded list"},
    {"swept", "swept out of the loaded list"},
    {"placed", "given its world and position"},
    {"mapped", "put into the chunk map"},
    {"displaced", "replaced in the chunk map by another TE"},
    {"unmapped", "taken out of the chunk map"},
    {"invalidated", "marked invalid"},
    {"validated", "marked valid again"},
    {"queued", "queued for drop-unloaded"},
    {"unloaded", "saved with its chunk, which was unloaded"},
}};

/// Collects the history of a TE, or else of a cell.
class Historian : public GameObserver {
public:
    Historian(const Debugger& debugger, TeId te, BlockPos cell)
        : m_blocks(debugger.scenario().settings.blockSet()), m_cursor(debugger.cursor()),
          m_simulation(debugger.timeline().resumeUpTo(-1)), m_te(te), m_cell(cell) {}

    History collect(const Monitor& monitor) {
        addStartState();
        m_simulation.setObserver(this);
        const bool finished = m_simulation.runTo(m_cursor.tick, monitor);
        return {{m_entries.begin(), m_entries.end()}, m_leftOut, !finished};
    }

    void teChanged(StepIndex step, TeRef te, TeEvent event) override {
        const TileEntity& entity = world()[te];
        const bool changesMap = event == TeEvent::Mapped || event == TeEvent::Displaced || event == TeEvent::Unmapped ||
                                event == TeEvent::Unloaded || event == TeEvent::Postponed;
        if (m_te != TeId::None ? entity.id == m_te : changesMap && entity.pos == m_cell) {
            const auto& [word, detail] = eventWords[static_cast<std::size_t>(event)];
            add({{world().tick(), step},
                 std::string(word),
                 fmt::format("{} TE {}", labelOf(entity.type()), detail),
                 entity.id});
        }
    }

    void cellChanged(StepIndex step, BlockPos pos, Cell before) override {
        if (m_te == TeId::None && pos == m_cell) {
            add({{world().tick(), step},
                 "changed",
                 fmt::format("{} to {}", blockText(before, m_blocks), blockText(world().cell(pos), m_blocks))});
        }
    }

private:
    const World& world() const { return m_simulation.world(); }

    void addStartState() {
        if (m_te == TeId::None) {
            add({{}, "set up", blockText(world().cell(m_cell), m_blocks)});
        }
        if (const TeRef te = m_te != TeId::None ? world().tes().find(m_te) : world().mappedTe(m_cell);
            te != TeRef::Null) {
            add({{}, "set up", fmt::format("{} TE of the start state", labelOf(world()[te].type())), world()[te].id});
        }
    }

    void add(HistoryEntry entry) {
        if (entry.moment > m_cursor) {
            return;
        }
        if (m_entries.size() == History::maxEntries) {
            m_entries.erase(m_entries.begin() + 1);
            ++m_leftOut;
        }
        m_entries.push_back(std::move(entry));
    }

    BlockSet m_blocks;
    Moment m_cursor;
    Simulation m_simulation;
    TeId m_te;
    BlockPos m_cell;
    std::deque<HistoryEntry> m_entries;
    std::size_t m_leftOut = 0;
};

} // namespace

History historyOf(const Debugger& debugger, TeId te, const Monitor& monitor) {
    return Historian(debugger, te, {}).collect(monitor);
}

History historyOf(const Debugger& debugger, BlockPos cell, const Monitor& monitor) {
    return Historian(debugger, TeId::None, cell).collect(monitor);
}

std::vector<std::string> callStackText(const Debugger& debugger, Moment moment) {
    const auto recorded = moment.tick == debugger.cursor().tick ? nullptr : debugger.timeline().record(moment.tick);
    const Journal& journal = recorded ? recorded->journal : debugger.journal();
    std::vector<std::string> lines;
    for (const StepIndex index : callStack(journal, std::min(moment.step, journal.size() - 1))) {
        lines.push_back(stepText(journal, journal[index], false));
    }
    return lines;
}

} // namespace tickscope
