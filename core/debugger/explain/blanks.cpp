#include "core/blocks/items.h"
#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/phrases.h"
#include "core/debugger/findings/finding_text.h"

#include <fmt/core.h>

namespace tickscope::explain {
namespace {

using Scene = const StepScene&;

std::string tag(const TileEntity& te) {
    return fmt::format("#{}", numberOf(te.id));
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count == 0 ? "no" : groupedDigits(count), noun, count == 1 ? "" : "s");
}

std::string listSize(Scene scene, TeListKind list) {
    return counted(scene.world.list(list).size(), "TE");
}

/// Who acts in this call.
std::string actor(Scene scene) {
    if (scene.step.kind == StepKind::TickTe || scene.step.kind == StepKind::FinishMove) {
        return tag(scene.te());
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
    const std::string unmapped = orphans == 0 ? "" : groupedDigits(orphans) + " that no chunk map holds";
    const std::string dead = invalid == 0 ? "" : groupedDigits(invalid) + " invalid and yet to be swept";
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
        return fmt::format("Cutting into the running {}, ", nameOf(caller.kind));
    }
    const auto phase = caller.detailAs<Phase>();
    return phase == Phase::Player    ? ""
           : phase == Phase::TickTes ? "Inside the TE phase, "
                                     : fmt::format("Inside the {} phase, ", nameOf(phase));
}

std::string updateOrigin(Scene scene) {
    const auto cause = static_cast<BlockId>(scene.step.subject);
    if (scene.step.reason == Reason::WireUpdates) {
        return "one of the wire's deferred updates";
    }
    return cause == BlockId::Air ? "an update from an emptied cell"
                                 : "an update from the " + scene.blockSet.labelOf(cause);
}

std::string facingInMeta(Scene scene) {
    const int meta = scene.step.cell().meta();
    return meta >= 2 && meta <= 5 ? std::string(nameOf(static_cast<Facing>(meta))) : "no side";
}

std::string chunkName(Scene scene) {
    const ChunkPos chunk = ChunkPos::containing(scene.step.pos());
    return fmt::format("chunk {},{}", chunk.x, chunk.z);
}

const PistonData& moveOf(const TileEntity& te) {
    return std::get<PistonData>(te.data);
}

std::string percent(float progress) {
    return fmt::format("{:.0f}%", progress * 100);
}

std::string droppedStack(Scene scene) {
    return fmt::format("{} × {}", scene.step.stack().count, itemLabel(scene.step.detail));
}

struct Blank {
    std::string_view name;
    std::string (*fill)(Scene scene);
};

constexpr auto blanks = std::to_array<Blank>({
    // The run.
    {"version", [](Scene s) { return std::string(nameOf(s.debugger.version())); }},
    {"tick", [](Scene s) { return groupedDigits(s.debugger.cursor().tick); }},
    {"max depth", [](Scene s) { return counted(s.debugger.scenario().settings.maxDepth, "call"); }},
    {"burnout window", [](Scene s) { return std::to_string(s.rules.torchBurnoutWindow); }},
    {"loaded", [](Scene s) { return listSize(s, TeListKind::Loaded); }},
    {"postponed", [](Scene s) { return listSize(s, TeListKind::Postponed); }},
    {"unloading", [](Scene s) { return listSize(s, TeListKind::Unloading); }},
    {"strays", strayTes},
    {"queued", [](Scene s) { return counted(std::ssize(s.world.tickQueue().ticks()), "block tick"); }},
    {"due", dueBlockTicks},

    // Any step.
    {"pos", [](Scene s) { return toString(s.step.pos()); }},
    {"chunk", chunkName},
    {"block", [](Scene s) { return s.blockSet.labelOf(s.block()); }},
    {"actor", actor},
    {"hook", [](Scene s) { return std::string(s.step.kind == StepKind::Action ? "use" : nameOf(s.step.kind)); }},
    {"mapped", [](Scene s) { return tag(s.mapped()); }},
    {"waiting", [](Scene s) { return tag(s.world[postponedAt(s)]); }},
    {"found", [](Scene s) { return phraseFor(mapPhrases(), s); }},

    // A step about a TE.
    {"te", [](Scene s) { return tag(s.te()); }},
    {"type", [](Scene s) { return std::string(labelOf(s.te().type())); }},
    {"ticked", tickedTe},
    {"displaced", [](Scene s) { return tag(s.world[s.mappedBefore()]); }},
    {"burn time", [](Scene s) { return counted(furnaceOf(s.te()).clock.burnTime, "tick"); }},
    {"cook time", [](Scene s) { return std::to_string(furnaceOf(s.te()).clock.cookTime); }},
    {"product", [](Scene s) { return itemLabel(furnaceOf(s.te()).items[FurnaceData::Output].id); }},
    {"fuel", [](Scene s) { return itemLabel(furnaceOf(s.teBefore()).items[FurnaceData::Fuel].id); }},
    {"carried", [](Scene s) { return s.blockSet.labelOf(moveOf(s.te()).carried.id()); }},
    {"progress", [](Scene s) { return percent(moveOf(s.te()).clock.progress); }},
    {"old progress", [](Scene s) { return percent(moveOf(s.teBefore()).clock.progress); }},

    // A step that sets a cell.
    {"old block", [](Scene s) { return s.blockSet.labelOf(s.step.oldCell().id()); }},
    {"old meta", [](Scene s) { return std::to_string(s.step.oldCell().meta()); }},
    {"meta", [](Scene s) { return std::to_string(s.step.cell().meta()); }},
    {"facing", facingInMeta},

    // One kind of step each.
    {"when", actionMoment},
    {"update", updateOrigin},
    {"delay", [](Scene s) { return counted(s.step.delay(), "tick"); }},
    {"cleared", [](Scene s) { return counted(s.step.subject, "TE"); }},
    {"stack", droppedStack},
    {"crash", [](Scene s) { return std::string(nameOf(s.step.detailAs<Crash>())); }},
    {"gap", [](Scene s) { return gapText(static_cast<Gap>(s.step.subject), s.step.detail); }},
});

std::string fillBlank(std::string_view name, Scene scene) {
    if (name.starts_with('^')) {
        return fillBlank(name.substr(1), scene.caller());
    }
    if (name.starts_with('<')) {
        return fillBlank(name.substr(1), scene.previous());
    }
    const auto* blank = std::ranges::find(blanks, name, &Blank::name);
    return blanks.at(static_cast<std::size_t>(blank - blanks.begin())).fill(scene);
}

} // namespace

std::string fillBlanks(std::string_view text, const StepScene& scene) {
    std::string filled;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        filled += text.substr(0, open);
        filled += fillBlank(text.substr(open + 1, close - open - 1), scene);
        text.remove_prefix(close + 1);
    }
    return filled += text;
}

std::string phraseFor(Phrases phrases, const StepScene& scene) {
    const auto* phrase = std::ranges::find_if(phrases, [&](const Phrase& each) { return each.pattern.matches(scene); });
    return phrase == phrases.end() ? "" : fillBlanks(phrase->text, scene);
}

} // namespace tickscope::explain
