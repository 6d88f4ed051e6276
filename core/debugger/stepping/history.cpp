#include "core/debugger/stepping/history.h"

#include "core/blocks/block_text.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/timeline.h"
#include "core/game/client/client_state.h"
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

/// By EntityEvent.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> entityEventWords{{
    {"spawned", "joined the world"},
    {"pushed", "was moved by a piston, and is now"},
    {"shoved", "was set in motion by an explosion or a cart"},
    {"hurt", "took damage"},
    {"died", "died"},
    {"unloaded", "was saved with its chunk, which was unloaded,"},
    {"removed", "left the world's list"},
}};

/// By ClientDeed.
constexpr std::array<std::string_view, 5> deedWords{"as the server sent", "by a hook", "by a block event",
                                                    "in its TE phase", "by an undo"};

/// Collects the history of one subject.
class Historian : public GameObserver {
public:
    /// Only one of them is set.
    struct Subject {
        TeId te = TeId::None;
        EntityId entity = EntityId::None;
        std::optional<BlockPos> cell;
    };

    Historian(const Debugger& debugger, const Subject& subject)
        : m_blocks(debugger.scenario().settings.blockSet()), m_cursor(debugger.cursor()),
          m_simulation(debugger.timeline().resumeUpTo(-1)), m_subject(subject) {}

    History collect(const Monitor& monitor) {
        addStartState();
        m_simulation.setObserver(this);
        const bool finished = m_simulation.runTo(m_cursor.tick, monitor);
        return {{m_entries.begin(), m_entries.end()}, m_leftOut, !finished};
    }

    void teChanged(StepIndex step, TeRef te, TeEvent event) override { addOfTe(step, world()[te], event); }
    void clientTeChanged(StepIndex step, TeRef te, TeEvent event) override { addOfTe(step, client()[te], event); }

    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) override {
        if (pos == m_subject.cell) {
            add({{world().tick(), step},
                 "client",
                 changeText(before, client().cell(pos)) + ", " +
                     std::string(deedWords[static_cast<std::size_t>(deed)])});
        }
    }

    void cellChanged(StepIndex step, BlockPos pos, Cell before) override {
        if (pos == m_subject.cell) {
            add({{world().tick(), step}, "changed", changeText(before, world().cell(pos))});
        }
    }

    void entityChanged(StepIndex step, EntityRef entity, EntityEvent event) override {
        if (world()[entity].id == m_subject.entity) {
            const auto& [word, detail] = entityEventWords[static_cast<std::size_t>(event)];
            addOfEntity({world().tick(), step}, world()[entity], word, detail);
        }
    }

private:
    const World& world() const { return m_simulation.world(); }
    const World& client() const { return ClientState::of(world())->world(); }

    /// The new value comes first, as a narrow row loses its end.
    std::string changeText(Cell before, Cell after) const {
        return before.id() == after.id()
                   ? fmt::format("to metadata {} from {}: {}", after.meta(), before.meta(), blockText(after, m_blocks))
                   : fmt::format("to {} from {}", m_blocks.labelOf(after.id()), m_blocks.labelOf(before));
    }

    void addOfTe(StepIndex step, const TileEntity& entity, TeEvent event) {
        const bool changesMap = event == TeEvent::Mapped || event == TeEvent::Displaced || event == TeEvent::Unmapped ||
                                event == TeEvent::Unloaded || event == TeEvent::Postponed;
        if (entity.id == m_subject.te || (changesMap && entity.pos == m_subject.cell)) {
            const auto& [word, detail] = eventWords[static_cast<std::size_t>(event)];
            add({{world().tick(), step},
                 std::string(word),
                 fmt::format("{} TE {}", labelOf(entity.type()), detail),
                 entity.id});
        }
    }

    void addStartState() {
        if (m_subject.entity != EntityId::None) {
            if (const EntityRef entity = world().entities().find(m_subject.entity); entity != EntityRef::Null) {
                addOfEntity({}, world()[entity], "set up", "of the start state");
            }
            return;
        }
        if (m_subject.cell) {
            add({{}, "set up", blockText(world().cell(*m_subject.cell), m_blocks)});
        }
        const World& owner = isOnClient(m_subject.te) && ClientState::of(world()) != nullptr ? client() : world();
        if (const TeRef te = m_subject.cell ? owner.mappedTe(*m_subject.cell) : owner.tes().find(m_subject.te);
            te != TeRef::Null) {
            add({{}, "set up", fmt::format("{} TE of the start state", labelOf(owner[te].type())), owner[te].id});
        }
    }

    void addOfEntity(Moment moment, const Entity& entity, std::string_view word, std::string_view detail) {
        add({.moment = moment,
             .event = std::string(word),
             .detail = fmt::format("{} {} at {:.2f}, {:.2f}, {:.2f}", labelOf(entity), detail, entity.pos.x,
                                   entity.pos.y, entity.pos.z),
             .entity = entity.id});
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
    CheckedRun m_simulation;
    Subject m_subject;
    std::deque<HistoryEntry> m_entries;
    std::size_t m_leftOut = 0;
};

} // namespace

History historyOf(const Debugger& debugger, TeId te, const Monitor& monitor) {
    return Historian(debugger, {.te = te}).collect(monitor);
}

History historyOf(const Debugger& debugger, EntityId entity, const Monitor& monitor) {
    return Historian(debugger, {.entity = entity}).collect(monitor);
}

History historyOf(const Debugger& debugger, BlockPos cell, const Monitor& monitor) {
    return Historian(debugger, {.cell = cell}).collect(monitor);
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
