#include "core/game/tick.h"

#include "core/game/block_interface.h"
#include "core/game/entities/entity_phase.h"
#include "core/game/families/wire.h"
#include "core/game/perform_action.h"
#include "core/game/te_phase.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr std::size_t maxBlockTicksInTick = 1000;

void runBlockTicks(Game& game) {
    game.world.editRegisters([&](Registers& registers) { registers.time = game.world.tick(); });
    const auto& queue = game.world.tickQueue().ticks();
    for (std::size_t left = std::min(queue.size(), maxBlockTicksInTick); left > 0; --left) {
        game.recorder.editPoint();
        const ScheduledTick tick = *queue.begin();
        if (tick.due > game.world.tick()) {
            break;
        }
        const auto block = static_cast<std::uint16_t>(tick.block);
        const Site pos = game.siteOf(tick.pos);
        const bool isLoaded = game.isAreaLoaded(tick.pos, 8);
        if (!isLoaded || pos.id() != tick.block) {
            game.recorder.effect({StepKind::SkipBlockTick, tick.pos, isLoaded ? 0U : 1U, block});
            game.world.takeFirstScheduled();
            continue;
        }
        const Call call(game.recorder, {StepKind::BlockTick, tick.pos, 0, block});
        game.world.takeFirstScheduled();
        if (const auto hook = game.blocks[tick.block].onTick) {
            hook(game, pos, tick.block);
        }
    }
}

/// Runs the actions of the kind AfterLine, from inside whatever calls are open.
class EditInjector {
public:
    EditInjector(Game& game, std::vector<const TimedAction*> edits) : m_game(game), m_waiting(std::move(edits)) {}

    void enter(Phase phase) {
        m_phase = phase;
        arm();
    }

    /// Those that the phase was too short for run at its end.
    void finishPhase() {
        while (next() != m_waiting.end()) {
            injectNext();
        }
    }

    std::vector<InjectedEdit> injected;

private:
    static const AfterLine& anchorOf(const TimedAction* edit) { return std::get<AfterLine>(edit->moment); }

    std::vector<const TimedAction*>::iterator next() {
        return std::ranges::find(m_waiting, m_phase, [](const TimedAction* edit) { return anchorOf(edit).phase; });
    }

    /// `earliest` keeps an edit from running ahead of the line of the one before it.
    void arm(std::uint32_t earliest = 0) {
        if (const auto edit = next(); edit != m_waiting.end()) {
            m_game.recorder.editAfter(std::max(anchorOf(*edit).lines, earliest), anchorOf(*edit).draw,
                                      [this] { injectNext(); });
        } else {
            m_game.recorder.editAfter(Recorder::never, 0, {});
        }
    }

    void injectNext() {
        const TimedAction* edit = *next();
        m_waiting.erase(next());
        arm(m_game.recorder.linesInPhase() + 1);
        injected.push_back({edit, m_game.recorder.count()});
        performAction(m_game, edit->action);
    }

    Game& m_game;
    std::vector<const TimedAction*> m_waiting;
    Phase m_phase = Phase::Player;
};

/// A server catches what a player's packet throws. Nothing is undone, and nothing is finished.
void runInPlayerPhase(Game& game, const Action& action) {
    try {
        performAction(game, action);
    } catch (const GameCrash& crash) {
        if (!isByPlayer(action.kind) || !game.settings.kicks || game.settings.order != TickOrder::Server ||
            crash.crash == Crash::StackOverflow) {
            throw;
        }
        game.report({.kind = FindingKind::Crash,
                     .pos = crash.pos,
                     .step = game.lastStep(),
                     .crash = crash.crash,
                     .kicks = true});
        game.wireQueue.clear();
        game.wireDepth = 0;
        game.because(noReason);
        game.recorder.effect({StepKind::Kick, action.pos});
    }
}

void runPhase(Game& game, Phase phase, const DueActions& actions, EditInjector& edits) {
    const PhaseScope scope(game.recorder, phase);
    const bool postponing = phase == Phase::TickTes && game.settings.postponing;
    if (postponing != game.world.registers().postponing) {
        game.world.editRegisters([&](Registers& registers) { registers.postponing = postponing; });
    }
    if (!actions.afterLine.empty()) {
        edits.enter(phase);
    }
    switch (phase) {
    case Phase::BlockTicks:
        runBlockTicks(game);
        break;
    case Phase::Entities:
        tickEntities(game);
        break;
    case Phase::TickTes:
        tickLoadedTes(game, actions.afterTe);
        break;
    case Phase::DropUnloaded:
        dropUnloadedTes(game);
        break;
    case Phase::AddPostponed:
        addPostponedTes(game);
        break;
    case Phase::Player:
        for (const TimedAction* action : actions.inPlayerPhase) {
            runInPlayerPhase(game, action->action);
        }
        break;
    default:
        break;
    }
    edits.finishPhase();
}

} // namespace

std::span<const Phase> phasesOf(int tick, const GameSettings& settings) {
    using enum Phase;
    static constexpr std::array first{Player};
    static constexpr std::array server{BlockTicks, Entities, TickTes, DropUnloaded, AddPostponed, Player};
    static constexpr std::array singleplayer{Entities, TickTes, DropUnloaded, AddPostponed, BlockTicks, Player};
    static constexpr std::array serverWithoutDrop{BlockTicks, Entities, TickTes, AddPostponed, Player};
    static constexpr std::array singleplayerWithoutDrop{Entities, TickTes, AddPostponed, BlockTicks, Player};
    if (tick == 0) {
        return first;
    }
    if (rulesOf(settings.version).queuesUnloadedTes) {
        return settings.order == TickOrder::Server ? server : singleplayer;
    }
    return settings.order == TickOrder::Server ? serverWithoutDrop : singleplayerWithoutDrop;
}

std::vector<InjectedEdit> runTick(Game& game, const DueActions& actions, Journal* journal) {
    game.world.attachLog(journal != nullptr ? &journal->writes : nullptr);
    game.recorder.startTick(journal, !actions.afterLine.empty());
    game.sections.startTick();
    game.postponedIndex.clear();
    EditInjector edits(game, actions.afterLine);
    game.recorder.effect({StepKind::TickStart});
    const auto runLayer = [&](Phase phase) {
        if (game.layer != nullptr && (journal != nullptr || game.world.hasLayers())) {
            game.layer->runPhase(phase);
        }
    };
    try {
        runLayer(Phase::SyncStart);
        for (const Phase phase : phasesOf(game.world.tick(), game.settings)) {
            runPhase(game, phase, actions, edits);
        }
        runLayer(Phase::Sync);
        game.recorder.effect({StepKind::TickEnd});
    } catch (const GameCrash& crash) {
        // The crash is the run's last step: the tick never ends.
        game.world.editRegisters([&](Registers& registers) { registers.crash = crash.crash; });
        game.report({.kind = FindingKind::Crash, .pos = crash.pos, .step = game.lastStep(), .crash = crash.crash});
    } catch (const LimitReached& reached) {
        game.world.editRegisters([&](Registers& registers) { registers.limit = reached.limit; });
    }
    game.world.attachLog(nullptr);
    return std::move(edits.injected);
}

void runTePhase(Game& game) {
    const DueActions none;
    EditInjector edits(game, {});
    runPhase(game, Phase::TickTes, none, edits);
    if (game.rules.queuesUnloadedTes) {
        runPhase(game, Phase::DropUnloaded, none, edits);
    }
    runPhase(game, Phase::AddPostponed, none, edits);
}

World setUp(World world, GameSettings settings, const std::function<void(Game&)>& work) {
    // The scenario's own depth is for its run.
    settings.maxDepth = defaultMaxDepth;
    Game game(std::move(world), settings);
    game.recorder.startTick(nullptr, false);
    try {
        work(game);
    } catch (const LimitReached& reached) {
        throw InputError("the start state is past the limit of " + limitText(reached.limit));
    } catch (const GameCrash& crash) {
        throw InputError("the game would crash at " + toString(crash.pos) + " while the start state is built");
    }
    return std::move(game.world);
}

std::string limitText(RunLimit limit) {
    switch (limit) {
    case RunLimit::Entities:
        return groupedDigits(maxEntitiesInWorld) + " entities in the world";
    case RunLimit::EntitiesInBlast:
        return groupedDigits(maxEntitiesInBlast) + " entities within reach of one explosion";
    case RunLimit::Speed:
        return groupedDigits(maxEntitySpeed) + " blocks in one move of an entity";
    case RunLimit::Backlog:
        return fmt::format("{} MiB of packets that the client has yet to read", maxBacklogMebibytes);
    default:
        return fmt::format("{} million steps in one tick", maxStepsInTick / 1'000'000);
    }
}

std::size_t stackBytesFor(const GameSettings& settings) {
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
    constexpr std::size_t bytesPerFrame = 256;
#else
    constexpr std::size_t bytesPerFrame = 4096;
#endif
    constexpr std::size_t framesPerCall = 4;
    return bytesPerFrame * (framesPerCall * settings.maxDepth + deepestWireRecursion + 4096);
}

} // namespace tickscope
