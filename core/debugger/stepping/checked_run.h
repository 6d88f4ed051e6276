#pragma once

#include "core/scenario/simulation.h"

#include <stdexcept>

namespace tickscope {

/// A tick did not end as it did the first time, so what the debugger would show cannot be trusted.
class RerunError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How each tick of a run ended the first time. Of a very long run, ever fewer ticks are kept.
class RunLog {
public:
    struct Ending {
        StepIndex steps = 0;
        std::uint32_t digest = 0;
    };

    static constexpr std::size_t maxEndings = std::size_t{1} << 20;

    /// Notes a tick that is new. Throws RerunError if it is not, and ended otherwise.
    void noteOrCheck(int tick, Ending ending);
    void dropAfter(int tick);

private:
    std::vector<Ending> m_endings;
    std::size_t m_ticksApart = 1;
};

/// A Simulation whose every tick goes by a RunLog, which must outlive it.
class CheckedRun {
public:
    CheckedRun(Simulation simulation, RunLog& log);
    CheckedRun(CheckedRun&&) noexcept;
    CheckedRun& operator=(CheckedRun&&) noexcept;
    ~CheckedRun();

    const Simulation& simulation() const { return m_simulation; }
    const World& world() const { return m_simulation.world(); }
    void setObserver(GameObserver* observer);

    // As those of Simulation, but they throw RerunError.
    void runTick(Journal* journal = nullptr, World* start = nullptr);
    bool repeat(const std::function<bool()>& work, const Monitor& monitor = {});
    bool runTo(int tick, const Monitor& monitor = {});

private:
    class Digester;

    Simulation m_simulation;
    RunLog* m_log;
    std::unique_ptr<Digester> m_digester;
};

} // namespace tickscope
