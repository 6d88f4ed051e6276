#include "core/blocks/items.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

#include <fmt/core.h>

namespace tickscope {
namespace common_blanks {
namespace {

using Scene = const StepScene&;

std::string tag(const TileEntity& te) {
    return toString(te.id);
}

std::string listSize(Scene scene, TeListKind list) {
    return howMany(scene.world.list(list).size(), "TE");
}

/// Who acts in this call.
std::string actor(Scene scene) {
    if (scene.step.kind == StepKind::TickTe || scene.step.kind == StepKind::FinishMove) {
        return tag(scene.te());
    }
    if (scene.step.kind == StepKind::TickEntity || scene.step.kind == StepKind::PushEntity) {
        return fmt::format("@{}", scene.step.subject);
    }
    return "the " + scene.blockSet.labelOf(scene.block());
}

std::string tickedTe(Scene scene) {
    const bool isOrphan = scene.world.standingOf(scene.teRef()) == TeStanding::Orphaned;
    return fmt::format("the {}{} TE {}", isOrphan ? "orphaned " : "", labelOf(scene.te().type()), tag(scene.te()));
}

/// How many entries of the loaded list are out of order, as the end of a sentence.
std::string strayTes(Scene scene) {
    const auto countOf = [&](TeStanding standing) {
        return std::ranges::count_if(scene.world.loaded().entries(), [&](TeRef te) {
            return te != TeRef::Null && scene.world.standingOf(te) == standing;
        });
    };
    const auto orphans = countOf(TeStanding::Orphaned);
    const auto invalid = countOf(TeStanding::Invalid);
    const std::string unmapped = orphans == 0 ? "" : groupedDigits(orphans) + " orphaned (in no chunk map)";
    const std::string dead = invalid == 0 ? "" : groupedDigits(invalid) + " invalid (not yet cleared away)";
    return orphans + invalid == 0 ? ""
                                  : ", including " + unmapped + (orphans != 0 && invalid != 0 ? " and " : "") + dead;
}

std::string dueBlockTicks(Scene scene) {
    const auto isDue = [&](const ScheduledTick& tick) { return tick.due <= scene.world.tick(); };
    return groupedDigits(std::ranges::count_if(scene.world.tickQueue().ticks(), isDue));
}

/// Where an action cuts in, as the start of a sentence.
std::string actionMoment(Scene scene) {
    const Step& caller = scene.caller().step;
    if (caller.kind != StepKind::Phase) {
        return fmt::format("In the middle of {}, ", nameOf(caller.kind));
    }
    const auto phase = caller.detailAs<Phase>();
    return phase == Phase::Player    ? ""
           : phase == Phase::TickTes ? "Inside the TE phase, "
                                     : fmt::format("Inside the {} phase, ", nameOf(phase));
}

std::string updateOrigin(Scene scene) {
    const auto cause = static_cast<BlockId>(scene.step.subject);
    return cause == BlockId::Air ? "an update from a removed block"
                                 : "an update from the " + scene.blockSet.labelOf(cause);
}

/// What a hook runs for, as the verb of a sentence about its block.
std::string whyCalled(Scene scene) {
    switch (scene.step.kind) {
    case StepKind::BlockUpdate:
        return "gets " + updateOrigin(scene);
    case StepKind::BlockTick:
        return "gets its block tick";
    case StepKind::RandomTick:
        return "gets a random tick";
    case StepKind::Touch:
        return fmt::format("is touched by @{}", scene.step.subject);
    default:
        return "has been placed";
    }
}

std::string oddsOfDraw(Scene scene) {
    const Draw& draw = scene.journal.drawOf(scene.step);
    const int ways = draw.hits == 0 ? 1 : scene.step.drawn() < draw.hits ? draw.hits : draw.outOf - draw.hits;
    return fmt::format("{} in {}", ways, draw.outOf);
}

std::string facingInMeta(Scene scene) {
    const int meta = scene.step.cell().meta();
    return meta >= 2 && meta <= 5 ? std::string(nameOf(static_cast<Facing>(meta))) : "no side";
}

std::string chunkName(Scene scene) {
    const ChunkPos chunk = ChunkPos::containing(scene.step.pos());
    return fmt::format("chunk {},{}", chunk.x, chunk.z);
}

std::string droppedStack(Scene scene) {
    return fmt::format("{} × {}", scene.step.stack().count, itemLabel(scene.step.detail));
}

const Blanks blanks{
    // The run.
    {"version", [](Scene s) { return std::string(nameOf(s.view.settings.version)); }},
    {"crashing",
     [](Scene s) {
         const bool kicks = s.index + 1 < s.journal.size() && s.journal[s.index + 1].kind == StepKind::Kick;
         return std::string(kicks              ? "The player's click throws"
                            : s.rules.isClient ? "The client crashes with"
                                               : "The game crashes with");
     }},
    {"tick", [](Scene s) { return groupedDigits(s.world.tick()); }},
    {"max depth", [](Scene s) { return howMany(s.view.settings.maxDepth, "call"); }},
    {"loaded", [](Scene s) { return listSize(s, TeListKind::Loaded); }},
    {"postponed", [](Scene s) { return listSize(s, TeListKind::Postponed); }},
    {"unloading", [](Scene s) { return listSize(s, TeListKind::Unloading); }},
    {"strays", strayTes},
    {"queued", [](Scene s) { return howMany(std::ssize(s.world.tickQueue().ticks()), "block tick"); }},
    {"due", dueBlockTicks},

    // Any step.
    {"pos", [](Scene s) { return toString(s.step.pos()); }},
    {"chunk", chunkName},
    {"block", [](Scene s) { return labelOf(s.block(), s.blockSet, s.world.foreignIds()); }},
    {"actor", actor},
    {"hook", [](Scene s) { return std::string(s.step.kind == StepKind::Action ? "use" : nameOf(s.step.kind)); }},
    {"mapped", [](Scene s) { return tag(s.mapped()); }},
    {"waiting", [](Scene s) { return tag(s.world[postponedAt(s)]); }},

    // A step about a TE.
    {"te", [](Scene s) { return tag(s.te()); }},
    {"type", [](Scene s) { return std::string(labelOf(s.te().type())); }},
    {"ticked", tickedTe},
    {"displaced", [](Scene s) { return tag(s.world[s.mappedBefore()]); }},

    // A step that sets a cell.
    {"old block", [](Scene s) { return labelOf(s.step.oldCell().id(), s.blockSet, s.world.foreignIds()); }},
    {"old meta", [](Scene s) { return std::to_string(s.step.oldCell().meta()); }},
    {"meta", [](Scene s) { return std::to_string(s.step.cell().meta()); }},
    {"facing", facingInMeta},

    // One kind of step each.
    {"when", actionMoment},
    {"update", updateOrigin},
    {"is called", whyCalled},
    {"odds", oddsOfDraw},
    {"outcome", [](Scene s) { return outcomeText(s, s.step.drawn()); }},
    {"delay", [](Scene s) { return howMany(s.step.delay(), "tick"); }},
    {"cleared", [](Scene s) { return howMany(s.step.subject, "TE"); }},
    {"stack", droppedStack},
    {"crash", [](Scene s) { return std::string(nameOf(s.step.detailAs<Crash>())); }},
    {"gap", [](Scene s) { return gapText(static_cast<Gap>(s.step.subject), s.step.detail, s.world.foreignIds()); }},
};

} // namespace
} // namespace common_blanks

Words commonWords() {
    return {.blanks = common_blanks::blanks};
}

} // namespace tickscope
