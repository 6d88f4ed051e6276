#include "core/debugger/stepping/checked_run.h"

#include "core/game/client/client_state.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// With no client, only recorded ticks watch the game's traffic. It comes last, in a phase that it may have to itself.
StepIndex trafficStepsOf(const Journal& journal, const World& world) {
    if (journal.size() < 2 || ClientState::of(world) != nullptr) {
        return 0;
    }
    const StepIndex phase = journal.rootOf(journal.size() - 2);
    if (journal[phase].kind != StepKind::Phase || journal[phase].detailAs<Phase>() != Phase::Sync) {
        return 0;
    }
    if (!world.hasLayers()) {
        return journal[phase].end - phase;
    }
    return static_cast<StepIndex>(
        std::count_if(journal.steps.begin() + phase, journal.steps.end(), [](const Step& step) {
            return step.kind == StepKind::GamePacket || step.kind == StepKind::UnsentCell;
        }));
}

} // namespace

/// Sums up what a tick changed, at a cost that goes with its work and not with the size of the world.
class CheckedRun::Digester : public GameObserver {
public:
    explicit Digester(const World& world) : m_world(world) {}

    GameObserver* next = nullptr;

    std::uint32_t endTick() {
        add(m_world.tes().constructed(), m_world.loaded().size(), m_world.postponed().size(),
            m_world.tickQueue().ticks().size(), m_world.entities().size(), m_world.registers().crash);
        addSample(m_world.loaded().entries());
        addSample(m_world.entities().entries());
        return static_cast<std::uint32_t>(std::exchange(m_digest, 0));
    }

    void teChanged(StepIndex step, TeRef te, TeEvent event) override {
        add(m_world[te].id, event);
        if (next != nullptr) {
            next->teChanged(step, te, event);
        }
    }

    void cellChanged(StepIndex step, BlockPos pos, Cell before) override {
        add(PackedPos{pos}.bits(),
            std::uint64_t{step} << 32 | std::uint64_t{before.bits()} << 16 | m_world.cell(pos).bits());
        if (next != nullptr) {
            next->cellChanged(step, pos, before);
        }
    }

    void entityChanged(StepIndex step, EntityRef entity, EntityEvent event) override {
        add(m_world[entity].id, event);
        if (next != nullptr) {
            next->entityChanged(step, entity, event);
        }
    }

    void matterMoved(StepIndex step, const MatterEvent& event) override {
        if (next != nullptr) {
            next->matterMoved(step, event);
        }
    }

    void clientTeChanged(StepIndex step, TeRef te, TeEvent event) override {
        add(step, event);
        if (next != nullptr) {
            next->clientTeChanged(step, te, event);
        }
    }

    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) override {
        add(PackedPos{pos}.bits(), std::uint64_t{step} << 32 | before.bits());
        if (next != nullptr) {
            next->clientCellChanged(step, pos, before, deed);
        }
    }

    void incident(const Incident& incident) override {
        if (next != nullptr) {
            next->incident(incident);
        }
    }

private:
    template <typename... Values>
    void add(Values... values) {
        ((m_digest = PosHash::mixed(m_digest + static_cast<std::uint64_t>(values) + 1)), ...);
    }

    /// Their own data changes with no event, so each tick takes a few others in turn.
    template <typename Ref>
    void addSample(std::span<const Ref> list) {
        constexpr std::size_t sampleSize = 16;
        const std::size_t first = static_cast<std::size_t>(m_world.tick()) * sampleSize;
        for (std::size_t index = 0; index < std::min(sampleSize, list.size()); ++index) {
            if (const Ref ref = list[(first + index) % list.size()]; ref != Ref::Null) {
                addSubject(m_world[ref]);
            }
        }
    }

    void addSubject(const TileEntity& te) {
        add(te.id, PackedPos{te.pos}.bits(), te.invalid);
        if (const auto* furnace = std::get_if<FurnaceData>(&te.data)) {
            add(std::bit_cast<std::uint64_t>(furnace->clock));
        }
        for (const ItemStack& stack : slotsOf(te.data)) {
            if (stack.present) {
                add(stack.id, stack.count);
            }
        }
    }

    void addSubject(const Entity& entity) {
        add(entity.id, entity.dead, entity.fire);
        for (const double value : {entity.pos.x, entity.pos.y, entity.pos.z}) {
            // The bits of what is not a number depend on the order of operands, which the compiler chooses.
            add(std::isnan(value) ? 0 : std::bit_cast<std::uint64_t>(value));
        }
    }

    const World& m_world;
    std::uint64_t m_digest = 0;
};

void RunLog::noteOrCheck(int tick, Ending ending) {
    const auto position = static_cast<std::size_t>(tick);
    if (position % m_ticksApart != 0) {
        return;
    }
    if (const std::size_t index = position / m_ticksApart; index < m_endings.size()) {
        if (const Ending first = m_endings[index]; first.steps != ending.steps || first.digest != ending.digest) {
            throw RerunError(fmt::format(
                "tick {} did not run again as it first did: {}. This is a fault in Tickscope; please report it with "
                "the scenario",
                tick,
                first.steps == ending.steps ? "it ended in another state"
                                            : fmt::format("it took {} steps, not {}", ending.steps, first.steps)));
        }
        return;
    }
    m_endings.push_back(ending);
    if (m_endings.size() == maxEndings) {
        for (std::size_t index = 0; index < maxEndings / 2; ++index) {
            m_endings[index] = m_endings[2 * index];
        }
        m_endings.resize(maxEndings / 2);
        m_ticksApart *= 2;
    }
}

void RunLog::dropAfter(int tick) {
    m_endings.resize(std::min(m_endings.size(), tick < 0 ? 0 : static_cast<std::size_t>(tick) / m_ticksApart + 1));
    m_ticksApart = m_endings.empty() ? 1 : m_ticksApart;
}

CheckedRun::CheckedRun(Simulation simulation, RunLog& log)
    : m_simulation(std::move(simulation)), m_log(&log), m_digester(std::make_unique<Digester>(m_simulation.world())) {
    m_simulation.setObserver(m_digester.get());
}

CheckedRun::CheckedRun(CheckedRun&&) noexcept = default;
CheckedRun& CheckedRun::operator=(CheckedRun&&) noexcept = default;
CheckedRun::~CheckedRun() = default;

void CheckedRun::setObserver(GameObserver* observer) {
    m_digester->next = observer;
}

void CheckedRun::runTick(Journal* journal, World* start) {
    m_simulation.runTick(journal, start);
    const StepIndex traffic = journal != nullptr ? trafficStepsOf(*journal, world()) : 0;
    m_log->noteOrCheck(world().tick(), {m_simulation.game().recorder.count() - traffic, m_digester->endTick()});
}

bool CheckedRun::repeat(const std::function<bool()>& work, const Monitor& monitor) {
    return m_simulation.repeat(work, monitor);
}

bool CheckedRun::runTo(int tick, const Monitor& monitor) {
    const auto hasMore = [&] { return world().tick() < tick && !world().hasStopped(); };
    return !hasMore() || repeat([&] { return runTick(), hasMore(); }, monitor);
}

} // namespace tickscope
