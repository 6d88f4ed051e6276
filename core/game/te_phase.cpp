#include "core/game/te_phase.h"

#include "core/game/block_interface.h"
#include "core/game/perform_action.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/te_interface.h"

namespace tickscope {
namespace {

/// Java's list iterator, which crashes if the list changes other than through it.
class ListWalk {
public:
    ListWalk(Game& game, TeListKind kind)
        : m_game(game), m_list(game.world.list(kind)), m_revision(m_list.revision()) {}

    /// Java's cursor counts the visited entries that are still in the list.
    bool hasNext() const { return m_visited - m_swept != m_list.size(); }
    std::uint32_t visited() const { return m_visited; }

    TeRef next() {
        checkUnchanged();
        while (m_list.entries()[m_index] == TeRef::Null) {
            ++m_index;
        }
        ++m_visited;
        m_current = m_list.entries()[m_index++];
        return m_current;
    }

    [[gnu::always_inline]] void sweepCurrent() {
        checkUnchanged();
        removeFromLoaded(m_game, m_index - 1, TeEvent::Swept);
        m_revision = m_list.revision();
        ++m_swept;
    }

    /// Visits up to `limit` entries for as long as `visit` can deal with them without taking a step of its own.
    template <typename Visit>
    [[gnu::always_inline]] std::uint32_t passWhile(std::uint32_t limit, const Visit& visit) {
        const std::span<const TeRef> rest = m_list.entries().subspan(m_index);
        const std::span<const TeRef> allowed = rest.first(std::min<std::size_t>(limit, rest.size()));
        const auto count = static_cast<std::uint32_t>(std::ranges::find_if_not(allowed, visit) - allowed.begin());
        m_index += count;
        m_visited += count;
        return count;
    }

private:
    [[gnu::always_inline]] void checkUnchanged() {
        if (m_revision != m_list.revision()) {
            m_game.crash(Crash::ConcurrentModification, m_game.world[m_current].pos);
        }
    }

    Game& m_game;
    const TeList& m_list;
    std::uint32_t m_revision;
    std::uint32_t m_index = 0;
    std::uint32_t m_swept = 0;
    std::uint32_t m_visited = 0;
    TeRef m_current = TeRef::Null;
};

/// Whether the loop ticks it. If not, `onSkip` is told why.
template <typename OnSkip>
bool mayTick(const Game& game, const TileEntity& te, const OnSkip& onSkip) {
    if (te.invalid) [[unlikely]] {
        onSkip(SkipCause::Invalid);
    } else if (!te.hasWorld && game.rules.tickNeedsWorld) [[unlikely]] {
        onSkip(SkipCause::NoWorld);
    } else if (game.rules.tickNeedsLoadedPosition &&
               !(game.rules.isInsideHeight(te.pos) && game.world.isLoaded(ChunkPos::containing(te.pos)))) [[unlikely]] {
        onSkip(SkipCause::NotLoaded);
    } else {
        return true;
    }
    return false;
}

void tickTe(Game& game, TeRef te) {
    const TeType type = game.world[te].type();
    const Call call(game.recorder, stepAbout(game, StepKind::TickTe, te, static_cast<std::uint16_t>(type)));
    if (const auto tick = game.blocks.tickOf(type)) {
        tick(game, te);
    } else {
        game.world.rest(te);
    }
}

void visitLoadedTe(Game& game, ListWalk& walk, TeRef te) {
    const auto skip = [&](SkipCause cause) {
        noteAbout(game, StepKind::SkipTe, te, static_cast<std::uint16_t>(cause));
    };
    if (mayTick(game, game.world[te], skip)) {
        tickTe(game, te);
    }
    if (game.world[te].invalid) {
        game.because(sweeping);
        walk.sweepCurrent();
        removeChunkBlockTe(game, siteOf(game, te), te);
        game.because(noReason);
    }
}

} // namespace

void tickLoadedTes(Game& game, std::span<const TimedAction* const> actions) {
    const TeTable& tes = game.world.tes();
    // A TE that rests or coasts was ticked last time, so only an unloading since can keep it from its tick.
    const auto stillTicks = [&](TeRef te) {
        return game.world.allChunksLoaded() || mayTick(game, tes[te], [](SkipCause) {});
    };
    const auto ticksIdly = [&](TeRef te) { return tes.isResting(te) && stillTicks(te); };
    // Ticked or not, such a TE takes one step, which an unrecorded run need only count.
    const auto passes = [&](TeRef te) {
        if (tes.isCoasting(te) && stillTicks(te)) {
            game.world.coastOn(te);
            return true;
        }
        return tes.isResting(te);
    };
    ListWalk walk(game, TeListKind::Loaded);
    const auto visitsBeforeAction = [&] {
        return actions.empty() ? ~std::uint32_t{0} : std::get<AfterTe>(actions.front()->moment).visited;
    };
    for (std::uint32_t visits = visitsBeforeAction();;) {
        game.recorder.editPoint();
        if (walk.visited() >= visits || !walk.hasNext()) [[unlikely]] {
            if (actions.empty()) {
                return;
            }
            performAction(game, actions.front()->action);
            actions = actions.subspan(1);
            visits = visitsBeforeAction();
            continue;
        }
        const TeRef te = walk.next();
        if (game.restingTurns && ticksIdly(te)) {
            *game.restingTurns += 1 + walk.passWhile(visits - walk.visited(), ticksIdly);
        } else if (game.takesShortcuts && game.recorder.uncountedRoom() != 0 && passes(te)) {
            const std::uint32_t limit = std::min(game.recorder.uncountedRoom() - 1, visits - walk.visited());
            game.recorder.countSteps(1 + walk.passWhile(limit, passes));
        } else {
            visitLoadedTe(game, walk, te);
        }
    }
}

void dropUnloadedTes(Game& game) {
    game.recorder.editPoint();
    const TeList& unloading = game.world.list(TeListKind::Unloading);
    if (unloading.empty()) {
        return;
    }
    for (std::uint32_t index = 0; index < game.world.loaded().entries().size(); ++index) {
        if (unloading.contains(game.world.loaded().entries()[index])) {
            removeFromLoaded(game, index);
        }
    }
    game.world.clear(TeListKind::Unloading);
}

void addPostponedTes(Game& game) {
    const TeList& postponed = game.world.postponed();
    game.recorder.editPoint();
    for (ListWalk walk(game, TeListKind::Postponed); walk.hasNext(); game.recorder.editPoint()) {
        const TeRef te = walk.next();
        const bool invalid = game.world[te].invalid;
        noteAbout(game, StepKind::TakePostponed, te, invalid ? 1 : 0);
        if (!invalid) {
            if (!game.world.loaded().contains(te)) {
                addToLoaded(game, te);
            }
            setChunkBlockTe(game, siteOf(game, te), te);
            markDirty(game, siteOf(game, te));
        }
    }
    if (postponed.empty()) {
        return;
    }
    game.recorder.effect({StepKind::ClearPostponed, {}, postponed.size()});
    const std::vector<TeRef> cleared = game.observer != nullptr ? postponed.toVector() : std::vector<TeRef>{};
    game.world.clear(TeListKind::Postponed);
    for (const TeRef te : cleared) {
        game.tell(te, TeEvent::Unpostponed);
    }
}

} // namespace tickscope
