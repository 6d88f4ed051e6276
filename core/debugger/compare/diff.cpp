#include "core/debugger/diff.h"

#include "core/debugger/compare/alike_ticks.h"
#include "core/debugger/compare/diff_slices.h"
#include "core/debugger/stepping/branches.h"
#include "core/game/client/client_run.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/sync_meter.h"

namespace tickscope {
namespace {

using Scope = DiffOptions::Scope;

StateLineSet setOf(std::initializer_list<StateLine> kinds) {
    StateLineSet set;
    for (const StateLine kind : kinds) {
        set.set(static_cast<std::size_t>(kind));
    }
    return set;
}

/// A run's trace after its header.
class RunTrace : public TraceSource {
public:
    explicit RunTrace(const Scenario& scenario) : stream(scenario) { stream.next(); }

    const TraceLine* next() override {
        const TraceLine* line = stream.next();
        lines += line != nullptr ? 1 : 0;
        return line;
    }
    std::uint64_t lineNumber() const override { return lines; }
    bool isComplete() const override { return true; }

    TraceStream stream;
    std::uint64_t lines = 1;
};

class TraceComparer {
public:
    /// Both sides stand at the end of the same tick, or before the first.
    TraceComparer(RunTrace& run, TraceSource& other, const DiffOptions& options)
        : m_run(run.stream), m_other(other), m_otherLine(other.next()), m_options(options) {
        m_diff.lines = run.lines;
        m_diff.lastTicks.fill(m_run.world().tick());
        if (m_run.world().tick() >= 0) {
            m_state.assumeAlike(m_run.world());
        }
    }

    /// Returns whether there is more to learn from another tick.
    bool compareTick() {
        if (m_options.scope == Scope::State) {
            return compareStateOfTick();
        }
        const TraceLine* line = m_run.next();
        if (line == nullptr || m_otherLine == nullptr) {
            noteEnd(line);
            return false;
        }
        const int tick = line->tick;
        for (; line != nullptr; line = m_run.endsTick() ? nullptr : m_run.next()) {
            takeOwn(*line);
        }
        while (m_otherLine != nullptr && m_otherLine->tick <= tick) {
            notePartingAt(nullptr);
            takeOther();
        }
        if (m_options.scope == Scope::Steps) {
            return !m_diff.step;
        }
        // A trace that is cut off within a tick has lost that tick's state, which is not the same as a wrong one.
        if (m_otherLine == nullptr && m_diff.step && m_diff.step->tick == tick && !m_diff.step->lines[1]) {
            m_diff.endsEarly = 1;
            return false;
        }
        m_state.endTick(m_run.world());
        return !(m_diff.step && m_state.first(outcomeKinds() & m_state.seen()));
    }

    TraceDiff result() {
        using enum StateLine;
        if (m_options.scope == Scope::State && !m_other.isComplete()) {
            const StateLineSet absent = m_state.differing() & ~m_state.seen() & ~m_options.ignored;
            const StateLineSet needed = m_otherLogsCalls ? setOf({Crash, Block, Dropped}) : setOf({Block, Dropped});
            m_diff.notLogged = absent & ~needed;
            m_diff.missing = absent & needed;
        }
        m_diff.state = m_state.first(~m_diff.notLogged & ~m_options.ignored);
        m_diff.outcome = m_state.first(~m_diff.notLogged & outcomeKinds());
        m_diff.crash = m_run.world().registers().crash;
        m_diff.unmodelledSteps = m_run.unmodelledSteps();
        return std::move(m_diff);
    }

private:
    bool compareStateOfTick() {
        const std::optional<BriefTick> own = m_run.skipTick();
        if (!own || m_otherLine == nullptr) {
            m_diff.endsEarly = own ? std::optional(1U) : m_otherLine != nullptr ? std::optional(0U) : std::nullopt;
            return false;
        }
        const World& world = m_run.world();
        m_diff.lastTicks[0] = world.tick();
        if (const Crash crash = world.registers().crash; crash != Crash::None) {
            m_state.addOwn("crash " + std::string(nameOf(crash)));
        }
        for (const std::string& line : own->stateLines) {
            m_state.addOwn(line);
        }
        while (m_otherLine != nullptr && m_otherLine->tick <= world.tick()) {
            takeOther();
        }
        m_state.endTick(world);
        return true;
    }

    StateLineSet outcomeKinds() const {
        using enum StateLine;
        return setOf({Crash, Te, Entity, Block, Dropped}) & ~m_options.ignored;
    }

    bool comparesSteps() const { return !m_diff.step; }

    void takeOwn(const TraceLine& line) {
        if (m_options.scope != Scope::Steps) {
            m_state.addOwn(line.text);
        }
        if (comparesSteps() && m_otherLine != nullptr && m_otherLine->depth == line.depth &&
            m_otherLine->text == line.text) {
            m_shared.resize(line.depth + 1);
            static_cast<TraceLine&>(m_shared.back()) = line;
            m_shared.back().number = m_other.lineNumber();
            takeOther();
        } else {
            notePartingAt(&line);
        }
        m_diff.lastTicks[0] = line.tick;
        ++m_diff.lines;
    }

    void takeOther() {
        if (m_options.scope != Scope::Steps) {
            m_state.addOther(m_otherLine->text, m_other.lineNumber());
        }
        m_otherLogsCalls = m_otherLogsCalls || std::ranges::count(phaseNames, m_otherLine->text) != 0;
        m_diff.lastTicks[1] = m_otherLine->tick;
        m_otherLine = m_other.next();
    }

    void notePartingAt(const TraceLine* own) {
        if (!comparesSteps()) {
            return;
        }
        StepDifference& step = m_diff.step.emplace();
        step.tick = own != nullptr ? own->tick : m_otherLine->tick;
        step.shared = std::move(m_shared);
        if (own != nullptr) {
            step.lines[0] = {*own, m_diff.lines + 1};
        }
        if (m_otherLine != nullptr) {
            step.lines[1] = {*m_otherLine, m_other.lineNumber()};
        }
    }

    void noteEnd(const TraceLine* own) {
        if (own != nullptr || m_otherLine != nullptr) {
            notePartingAt(own);
            m_diff.endsEarly = own == nullptr ? 0 : 1;
        }
    }

    TraceStream& m_run;
    TraceSource& m_other;
    /// The first that has not been taken.
    const TraceLine* m_otherLine;
    bool m_otherLogsCalls = false;
    DiffOptions m_options;
    std::vector<NumberedLine> m_shared;
    StateComparer m_state;
    TraceDiff m_diff;
};

std::optional<TraceDiff> diffFromHere(const GameSettings& settings, RunTrace& run, TraceSource& other,
                                      const DiffOptions& options, const Monitor& monitor) {
    // Reading the other side's first line may run a tick.
    std::optional<TraceComparer> comparer;
    const auto compareTick = [&] {
        return (comparer ? *comparer : comparer.emplace(run, other, options)).compareTick();
    };
    if (!compareTickByTick(settings, compareTick, monitor)) {
        return std::nullopt;
    }
    return comparer->result();
}

} // namespace

std::optional<Variation> variationNamed(std::string_view name) {
    const std::string word = normalised(name);
    const auto isAmong = [&](const auto& names) { return std::ranges::count(names, word) != 0; };
    if (isAmong(tickOrderNames)) {
        return parseTickOrder(word);
    }
    if (isAmong(javaVersionNames)) {
        return word == nameOf(JavaVersion::Java7) ? JavaVersion::Java7 : JavaVersion::Java8;
    }
    if (isAmong(protocolNames)) {
        return ProtocolName{word};
    }
    return findGameVersion(name);
}

Scenario varied(Scenario scenario, const Variation& variation) {
    if (const auto* version = std::get_if<GameVersion>(&variation)) {
        return inVersion(std::move(scenario), *version);
    }
    if (const auto* protocol = std::get_if<ProtocolName>(&variation)) {
        return underProtocol(std::move(scenario), protocol->text);
    }
    if (const auto* java = std::get_if<JavaVersion>(&variation)) {
        scenario.settings.java = *java;
        return scenario;
    }
    if (const auto* branch = std::get_if<BranchName>(&variation)) {
        return withBranchSelected(std::move(scenario), branch->text);
    }
    if (const auto* other = std::get_if<OtherScenario>(&variation)) {
        // Neither ends before the other.
        Scenario result = *other->scenario;
        result.ticks = scenario.ticks;
        return result;
    }
    scenario.settings.order = std::get<TickOrder>(variation);
    checkClient(scenario.settings);
    return scenario;
}

std::string runName(const Scenario& scenario, const Variation& variation) {
    const GameSettings& settings = scenario.settings;
    const std::array<std::string_view, std::variant_size_v<Variation>> names{
        nameOf(settings.version), nameOf(settings.order), scenario.sync.protocol,
        nameOf(settings.java),    scenario.branch,        "this run"};
    return std::string(names.at(variation.index()));
}

std::vector<std::string> StepDifference::callStack(std::size_t side) const {
    std::vector<std::string> stack;
    if (const std::optional<NumberedLine>& line = lines[side]) {
        for (const NumberedLine& outer : std::span(shared).first(std::min(line->depth, shared.size()))) {
            stack.push_back(outer.text);
        }
        stack.push_back(line->text);
    }
    return stack;
}

Moment StepDifference::moment(std::size_t side) const {
    const std::optional<NumberedLine>& line = lines[side];
    return line && line->tick == tick ? Moment{tick, line->step} : Moment{tick, noStep};
}

std::optional<TraceDiff> diffTrace(const Scenario& scenario, TraceSource& other, const DiffOptions& options,
                                   const Monitor& monitor) {
    RunTrace run(scenario);
    return diffFromHere(scenario.settings, run, other, options, monitor);
}

std::optional<TraceDiff> diffRuns(const Scenario& scenario, const Scenario& other, const DiffOptions& options,
                                  const Monitor& monitor) {
    const std::optional<AlikeTicks> alike =
        alikeTicks(scenario, other, options.scope == Scope::State ? Likeness::State : Likeness::Steps, monitor);
    if (!alike) {
        return std::nullopt;
    }
    if (alike->isWholeRun) {
        return TraceDiff{.lastTicks = {alike->count - 1, alike->count - 1},
                         .crash = alike->crash,
                         .lines = alike->lines[0],
                         .unmodelledSteps = alike->unmodelledSteps};
    }
    RunTrace first(scenario);
    RunTrace second(other);
    const auto skipTick = [&] {
        return first.stream.world().tick() + 1 < alike->count && first.stream.skipTick() && second.stream.skipTick();
    };
    if (!compareTickByTick(scenario.settings, skipTick, monitor)) {
        return std::nullopt;
    }
    first.lines = alike->lines[0];
    second.lines = alike->lines[1];
    return diffFromHere(scenario.settings, first, second, options, monitor);
}

} // namespace tickscope
