#include "core/debugger/findings/finding_text.h"

#include "core/blocks/block_text.h"
#include "core/blocks/items.h"
#include "core/game/families/piston.h"
#include "core/game/version_rules.h"
#include "core/game/words/words.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

std::string teName(const TileEntity& te) {
    return fmt::format("{} TE #{}", labelOf(te.type()), numberOf(te.id));
}

std::string_view orphanSymptom(const TileEntity& te, const VersionRules& rules) {
    if (te.type() == TeType::Piston) {
        return "When its move ends, it removes whichever TE is there, and may land its block in place of another.";
    }
    if (te.type() == TeType::Furnace) {
        return "A player notices nothing while it is cold, but each such TE slows the server until it restarts. If it "
               "lights or goes out, it turns whatever block is there into a furnace.";
    }
    return te.type() == TeType::Chest && rules.chestsHaveLids
               ? "Nobody can open it, its contents are never saved, and it goes on sending lid events to whatever "
                 "block is there."
               : "Nobody can reach it, what it holds is never saved, and it slows the server until it restarts.";
}

Wording wordingOfTe(FindingKind kind, const World& world, TeRef ref, const BlockSet& blocks) {
    const TileEntity& te = world[ref];
    const std::string subject = fmt::format("The {} at {}", teName(te), toString(te.pos));
    const std::string block = blocks.labelOf(world.storedCell(te.pos).id());
    switch (kind) {
    case FindingKind::Orphan: {
        const TeRef mapped = world.mappedTe(te.pos);
        return {fmt::format("{} is in the loaded list, but the chunk map holds {} there.", subject,
                            mapped == TeRef::Null ? "nothing" : fmt::format("#{}", numberOf(world[mapped].id))),
                orphanSymptom(te, rulesOf(*blocks.version()))};
    }
    case FindingKind::Duplicate:
        return {fmt::format("{} is in the loaded list {} times.", subject, world.loaded().count(ref)),
                "It ticks once for each entry, so a furnace smelts and burns its fuel that much faster."};
    case FindingKind::Unlisted:
        return {subject + " is in the chunk map, but not in the loaded list or the postponed list, so it never ticks.",
                "It opens as usual, but a furnace never smelts and a moving block never lands, until the chunk is "
                "loaded again."};
    case FindingKind::WrongType:
        return {fmt::format("{} belongs to the {} there, which needs another kind of TE.", subject, block),
                wrongTypeSymptom};
    default:
        return {fmt::format("{} is in the chunk map, but the block there is {}, which needs no TE.", subject, block),
                "A player sees nothing, but lookups there find it, and its contents are lost when the chunk is loaded "
                "again."};
    }
}

std::string_view causeOf(Crash crash) {
    switch (crash) {
    case Crash::NullPointer:
        return "it uses a TE, an item or a TE's link to the world that is not there (null)";
    case Crash::ClassCast:
        return "the TE found there is not of the kind that the block needs";
    case Crash::IndexOutOfBounds:
        return "a facing or a height is out of range";
    case Crash::StackOverflow:
        return "too many functions have called each other without finishing";
    default:
        return "a TE list changed while the game was looping over it";
    }
}

bool hasStrandedTe(const World& world, BlockPos pos) {
    return std::ranges::any_of(world.loaded().toVector(), [&](TeRef te) { return world.strandedAt(te) == pos; });
}

Wording wordingOfIncident(const Incident& incident, const World& world) {
    if (isSync(incident.kind)) {
        return {std::string(incident.problem), incident.symptom};
    }
    const std::string pos = toString(incident.pos);
    const std::string te = teName(world[incident.te]);
    const ChunkPos chunk = ChunkPos::containing(incident.pos);
    switch (incident.kind) {
    case FindingKind::HiddenTe:
        return {fmt::format(
                    "A lookup at {} found no TE, although the {} is waiting for that position in the postponed list.",
                    pos, te),
                "The game acts as if there were no TE: a piston pushes a block that it should not or loses track of a "
                "moving block, or the game crashes."};
    case FindingKind::NoWorld:
        return {
            fmt::format("A lookup at {} found the {}, which is postponed and has no link to the world yet.", pos, te),
            "The TE cannot read or change blocks yet, so it does nothing or crashes the game. A moving block cannot "
            "finish its move early."};
    case FindingKind::SweptLive:
        return {fmt::format(
                    "While clearing away an invalid TE at {}, the loop also took the valid {} out of the chunk map.",
                    pos, te),
                "A player finds the container empty, or a moving block that is stuck for ever."};
    case FindingKind::LookupUpdate:
        return {fmt::format("A lookup at {} found no TE and ran the block's on-added code to make one. That sent block "
                            "updates to the neighbours.",
                            pos),
                "Blocks nearby react, and the container may turn, although nothing was placed."};
    case FindingKind::Crash:
        if (incident.side == Side::Client) {
            return {fmt::format("The client crashes with {} at {}: {}.", nameOf(incident.crash), pos,
                                causeOf(incident.crash)),
                    "The game closes for every player who is watching. The server goes on."};
        }
        if (incident.kicks) {
            return {fmt::format("A player's click throws {} at {}: {}.", nameOf(incident.crash), pos,
                                causeOf(incident.crash)),
                    "That player is kicked, and the server goes on. The updates and drops that were still to come "
                    "never happen."};
        }
        return {fmt::format("The game crashes with {} at {}{}: {}.", nameOf(incident.crash), pos,
                            !world.isLoaded(chunk)               ? ", whose chunk is away"
                            : hasStrandedTe(world, incident.pos) ? ", whose chunk was away when its TE was set"
                                                                 : "",
                            causeOf(incident.crash)),
                "The server stops, or a single player gets a crash report, and what was not saved is lost."};
    case FindingKind::Edge:
        return {fmt::format("The run reaches {} in chunk {},{}, which the save has but which is not loaded.", pos,
                            chunk.x, chunk.z),
                "The run finds nothing there, so near it a player may see something else. Load more chunks to be "
                "sure."};
    default:
        return {fmt::format("At {}, {}, which Tickscope does not simulate.", pos,
                            gapText(incident.gap, incident.id, world.foreignIds())),
                "From here on, a player may see something other than this run shows."};
    }
}

} // namespace

Wording wordingOfCell(FindingKind kind, Cell cell, BlockPos pos, std::string_view block, std::string_view version) {
    const std::string subject = fmt::format("The {} at {}", block, toString(pos));
    if (kind == FindingKind::MissingTe) {
        return {subject + " has no TE.",
                cell.id() == BlockId::MovingBlock
                    ? "It stays there, invisible and immovable, until a player right-clicks it."
                    : "The next lookup gives it a new, empty TE, so a player finds its contents gone."};
    }
    if (kind == FindingKind::InvalidMeta && isPiston(cell.id())) {
        return {fmt::format("{} has metadata {}, and so faces no way.", subject, cell.meta()),
                "A player sees a six-sided piston. Most of these crash the game when they are powered."};
    }
    if (kind == FindingKind::InvalidMeta) {
        return {fmt::format("{} has metadata {}, which {} never gives it.", subject, cell.meta(), version),
                "A player sees a block that cannot be made in the usual way; it may look or act oddly."};
    }
    if (isPiston(cell.id())) {
        return {subject + " is extended, but has no head.",
                "A player sees a headless piston, which destroys the block in front of it when it retracts."};
    }
    return {subject + (cell.id() == BlockId::PistonHead ? " has" : " carries a head that has") +
                " no extended piston behind it.",
            "A player sees a piston head standing on its own."};
}

Finding describeState(FindingKind kind, TeRef te, BlockPos pos, const World& world, const BlockSet& blocks) {
    Wording wording = te != TeRef::Null ? wordingOfTe(kind, world, te, blocks)
                                        : wordingOfCell(kind, world.storedCell(pos), pos,
                                                        blocks.labelOf(world.storedCell(pos).id()), blocks.name());
    return {.kind = kind,
            .pos = pos,
            .te = world[te].id,
            .problem = std::move(wording.problem),
            .symptom = std::string(wording.symptom)};
}

Finding describeIncident(const Incident& incident, const World& world) {
    Wording wording = wordingOfIncident(incident, world);
    return {.kind = incident.kind,
            .pos = incident.pos,
            .te = world[incident.te].id,
            .cause = {world.tick(), incident.step},
            .problem = std::move(wording.problem),
            .symptom = std::string(wording.symptom),
            .unmodelled = {incident.gap, incident.id},
            .side = incident.side,
            .kicks = incident.kicks};
}

} // namespace tickscope
