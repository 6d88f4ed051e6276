// What the game's loader does with the tags of each TE and entity.
#include "core/blocks/items.h"
#include "core/debugger/doctor/tag_check.h"
#include "core/game/version_rules.h"
#include "core/nbt/java_text.h"
#include "core/support/printable.h"

#include <fmt/core.h>

namespace tickscope {
namespace listed_exam {
namespace {

using nbt::Type;

constexpr int itemTableSize = 32'000;

/// `what` follows the thing's name, and is the same for all that are listed as one.
SaveFinding noteOn(const TagCheck& thing, std::string_view what, std::string_view symptom, std::string line = {}) {
    return {.pos = thing.pos(),
            .problem = fmt::format("{} {}.", thing.name(), what),
            .symptom = symptom,
            .line = std::move(line),
            .group = std::string(what)};
}

enum class StackUse : std::uint8_t { Stored, Smelted, Burnt };

/// Returns whether the stack is to be taken out.
bool examineStack(Examination& exam, const TagCheck& owner, nbt::Amendable& stack, StackUse use) {
    constexpr auto rules = std::to_array<TagRule>({{"Count", Type::Byte}, {"Damage", Type::Short}});
    const GameVersion version = exam.patient.version.rules;
    const bool hasId = owner.require(stack, {"id", Type::Short});
    owner.require(stack, rules);
    if (rulesOf(version).itemsHaveTags) {
        owner.require(stack, {"tag", Type::Compound});
    }
    const int id = stack["id"].integer();
    if (!hasId || itemExists(id, version)) [[likely]] {
        return false;
    }
    const bool looksItUp = rulesOf(version).dropsUnknownItems;
    const bool isOutOfRange = id < 0 || id >= itemTableSize;
    const std::string what = fmt::format("holds item {}, which {} does not have", id, nameOf(version));
    const auto takeOut = [id] { return fmt::format("Takes the stack of item {} out, and keeps the rest.", id); };
    const std::string line = isOutOfRange ? badIndexLine(id) : std::string(nullPointerLine);
    if (looksItUp ? isOutOfRange : use == StackUse::Burnt) {
        SaveFinding finding = owner.throwing(what, line);
        finding.isExcusedByMods = !isOutOfRange;
        return exam.report(std::move(finding), takeOut);
    }
    if (!looksItUp && use == StackUse::Smelted) {
        return exam.report({.kind = SaveFindingKind::Crash,
                            .pos = owner.pos(),
                            .problem = fmt::format("{} {}.", owner.name(), what),
                            .symptom = "The server crashes as soon as the furnace ticks.",
                            .line = line,
                            .throwers = "TileEntityFurnace",
                            .isExcusedByMods = !isOutOfRange},
                           takeOut);
    }
    exam.report(noteOn(owner, what,
                       looksItUp ? "Without a mod that adds it, the game drops that stack."
                                 : "Without a mod that adds it, the game of a player who sees it crashes."));
    return false;
}

void examineSlots(Examination& exam, const TagCheck& owner, nbt::Amendable& tags, std::size_t slots, bool isFurnace) {
    constexpr std::string_view dropped = "The game drops one stack when it loads the chunk.";
    std::bitset<256> taken;
    // Of two stacks in a furnace's slot, only the later one is ever used.
    std::size_t lastFuel = 0;
    std::size_t lastInput = 0;
    std::size_t index = 0;
    (isFurnace ? tags["Items"] : nbt::Value()).forEachElement([&](nbt::Value stack) {
        const int slot = stack["Slot"].integer();
        lastInput = slot == 0 ? index + 1 : lastInput;
        lastFuel = slot == 1 ? index + 1 : lastFuel;
        ++index;
    });
    index = 0;
    owner.eachIn(tags, "Items", [&](nbt::Amendable& stack) {
        ++index;
        owner.require(stack, {"Slot", Type::Byte});
        const auto slot = static_cast<std::size_t>(stack["Slot"].integer() & 0xff);
        if (slot >= slots) {
            exam.report(noteOn(owner, "has a stack in a slot that it lacks", dropped));
            return;
        }
        if (taken[slot]) {
            exam.report(noteOn(owner, "has two stacks in one slot", dropped));
        }
        taken.set(slot);
        if (examineStack(exam, owner, stack,
                         index == lastFuel    ? StackUse::Burnt
                         : index == lastInput ? StackUse::Smelted
                                              : StackUse::Stored)) {
            stack.discard();
        }
    });
}

void examineCart(Examination& exam, const TagCheck& cart, nbt::Amendable& tags) {
    constexpr std::size_t slots = 27;
    constexpr auto furnaceRules =
        std::to_array<TagRule>({{"PushX", Type::Double}, {"PushZ", Type::Double}, {"Fuel", Type::Short}});
    if (tags["Type"].integer() == 1) {
        cart.require(tags, {"Items", Type::List});
        examineSlots(exam, cart, tags, slots, false);
    } else if (tags["Type"].integer() == 2) {
        cart.require(tags, furnaceRules);
    }
}

void examineFallingBlock(Examination& exam, const TagCheck& falling, nbt::Amendable& tags) {
    if (const int id = tags["Tile"].integer() & 0xff;
        id != 0 && !exam.patient.blocks.exists(static_cast<BlockId>(id))) {
        exam.report({.kind = SaveFindingKind::Crash,
                     .pos = falling.pos(),
                     .problem = fmt::format("{} carries block {}, which {} does not have.", falling.name(), id,
                                            nameOf(exam.patient.version)),
                     .symptom = "The server crashes when it lands.",
                     .line = std::string(nullPointerLine),
                     .throwers = "EntityFalling",
                     .isExcusedByMods = true},
                    [&] {
                        tags.discard();
                        return "Takes the entity out.";
                    });
    }
}

void examineEffects(Examination& exam, const TagCheck& mob, nbt::Amendable& tags) {
    constexpr int lastEffect = 19;
    constexpr int effectTableSize = 32;
    constexpr auto rules =
        std::to_array<TagRule>({{"Id", Type::Byte}, {"Amplifier", Type::Byte}, {"Duration", Type::Int}});
    mob.eachIn(tags, "ActiveEffects", [&](nbt::Amendable& effect) {
        mob.require(effect, rules);
        if (const int id = effect["Id"].integer(); (id < 1 || id > lastEffect) && effect["Duration"].integer() > 0) {
            exam.report({.kind = SaveFindingKind::Crash,
                         .pos = mob.pos(),
                         .problem = fmt::format("{} has potion effect {}, which does not exist.", mob.name(), id),
                         .symptom = "The server crashes as soon as it ticks.",
                         .line = id < 0 || id >= effectTableSize ? badIndexLine(id) : std::string(nullPointerLine),
                         .throwers = "MobEffect PotionEffect",
                         .isExcusedByMods = true},
                        [&] {
                            effect.discard();
                            return "Takes that effect away.";
                        });
        }
    });
}

} // namespace
} // namespace listed_exam

void examineTeTags(Examination& exam, nbt::Amendable& te, ChunkPos storedChunk) {
    using namespace listed_exam;
    constexpr std::size_t longestSignLine = 15;
    const BlockPos pos = storedPosOf(te);
    const TagCheck check(exam, "TE", te["id"], pos + shiftBetween(storedChunk, exam.chunk, pos));
    check.require(te, {"id", Type::String});
    const std::string id = te["id"].text();
    const SavedKind* kind = exam.patient.tags.te(id);
    if (kind == nullptr) {
        return;
    }
    check.require(te, kind->tags);
    if (kind->slotCount != 0) {
        examineSlots(exam, check, te, kind->slotCount, id == "Furnace");
    }
    const auto isTooLong = [&](std::string_view line) {
        return te[line].payload().size() > longestSignLine + 2 &&
               nbt::toUtf16(te[line].text()).size() > 2 * longestSignLine;
    };
    if (id == "Sign" && std::ranges::any_of(std::array{"Text1", "Text2", "Text3", "Text4"}, isTooLong)) {
        exam.report(
            noteOn(check, "has a line of more than 15 letters", "The game cuts it short when it loads the chunk."));
    }
}

void examineEntityTags(Examination& exam, nbt::Amendable& entity, ChunkPos storedChunk) {
    using namespace listed_exam;
    const BlockPos pos = cellOfPosList(entity["Pos"]);
    const TagCheck check(exam, "entity", entity["id"], pos + shiftBetween(storedChunk, exam.chunk, pos));
    if (!check.require(entity, {"id", Type::String})) {
        return;
    }
    // The mended id names nothing, and the game would drop the entity.
    if (entity.isChanged() && exam.patient.tags.entity(entity["id"].text()) == nullptr) {
        entity.discard();
        exam.findings.back().repair = "Takes the entity out, as its kind cannot be told.";
        return;
    }
    const std::string id = entity["id"].text();
    const SavedKind* kind = exam.patient.tags.entity(id);
    if (kind == nullptr) {
        SaveFinding note =
            noteOn(check, fmt::format("is of a kind that {} does not have", nameOf(exam.patient.version)),
                   "Without a mod that adds it, the game drops it.", "Skipping Entity with id " + printable(id));
        note.group = note.line;
        exam.report(std::move(note));
        return;
    }
    check.require(entity, kind->tags);
    // With no position, it is put at about sea level in the middle of the chunk.
    constexpr double seaLevel = 64;
    check.requireNumbers(entity, {"Pos", Type::Double}, {storedChunk.x * 16.0 + 8, seaLevel, storedChunk.z * 16.0 + 8});
    check.requireNumbers(entity, {"Motion", Type::Double}, {0, 0, 0});
    check.requireNumbers(entity, {"Rotation", Type::Float}, {0, 0});
    if (id == "Minecart") {
        examineCart(exam, check, entity);
    } else if (id == "FallingSand") {
        examineFallingBlock(exam, check, entity);
    } else if (id == "Item" && entity["Item"].type() == Type::Compound) {
        nbt::Amendable stack(entity["Item"]);
        if (examineStack(exam, check, stack, StackUse::Stored)) {
            entity.discard();
        } else if (stack.isChanged()) {
            entity.set(nbt::Writer().value("Item", stack.result().view()));
        }
    } else if (kind->isMob && rulesOf(exam.patient.version.rules).mobsHaveEffects) {
        examineEffects(exam, check, entity);
    }
    if (ChunkPos::containing(cellOfPosList(entity["Pos"])) != storedChunk && entity["Pos"].size() >= 3) {
        exam.report(noteOn(check, "is saved in another chunk than the one that it is in",
                           "The game moves it to the right chunk, and goes on.", "Wrong location!"));
    }
}

} // namespace tickscope
