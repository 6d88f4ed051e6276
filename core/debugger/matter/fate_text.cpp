#include "core/debugger/matter/fate_text.h"

#include "core/blocks/items.h"

#include <fmt/format.h>

namespace tickscope {
namespace {

std::string stackWords(const ItemStack& stack) {
    return fmt::format("{} {}", stack.count, itemLabel(stack.id));
}

/// "1 is placed and 1 is dropped"
std::string copiesText(const Fate& fate) {
    std::vector<std::string> parts;
    const auto add = [&](int count, std::string_view way) {
        if (count != 0) {
            parts.push_back(fmt::format("{} {} {}", count, count == 1 ? "is" : "are", way));
        }
    };
    add(fate.copies.placed, "placed");
    add(fate.copies.dropped, "dropped");
    add(fate.copies.pushed, "being pushed");
    add(fate.copies.falling, "falling");
    add(fate.copies.contained, "still in the container");
    return fmt::format("{}", fmt::join(parts, " and "));
}

/// By Fate::Loss.
constexpr std::array<std::string_view, 4> lossWords{"a piston cleared its cell without a look at what was there",
                                                    "a falling block took it for its own, and cleared its cell",
                                                    "it was on the move, and its cell was changed before it could land",
                                                    "its container's TE was removed without spilling"};

} // namespace

std::string thingText(const Fate& fate, const BlockSet& blocks) {
    return fate.block.isAir() ? stackWords(fate.item) : blocks.labelOf(fate.block);
}

std::pair<std::string, std::string> fateText(const Fate& fate, const BlockSet& blocks) {
    using enum Fate::Kind;
    const std::string at = "at " + toString(fate.pos);
    switch (fate.kind) {
    case Found:
        return {"first seen", fmt::format("as {} {}", thingText(fate, blocks), at)};
    case Carried:
        return {"moves", "by piston to " + toString(fate.pos)};
    case Falls:
        return {"falls", "from " + toString(fate.pos)};
    case Landed:
        return {"lands", at};
    case Dropped:
        return {"drops", fmt::format("{} {}", stackWords(fate.item), at)};
    case Smelted:
        return {"smelted", fmt::format("into {} {}", itemLabel(fate.item.id), at)};
    case Replaced:
        return {"removed", fate.other.isAir() ? at : fmt::format("for {} {}", blocks.labelOf(fate.other.id()), at)};
    case Left:
        return {"leaves", "the run " + at};
    case Duplicated:
        return {"dupe", copiesText(fate)};
    case Lost:
        return {"loss", fmt::format("{}: {}", at, lossWords[static_cast<std::size_t>(fate.loss)])};
    case Transmuted:
        break;
    }
    return {"transmuted", fmt::format("to {} {}", blocks.labelOf(fate.other), at)};
}

Finding describeFate(const Fate& fate, int tick, const BlockSet& blocks) {
    Finding finding{.kind = fate.finding().value_or(FindingKind::Loss), .pos = fate.pos, .cause = {tick, fate.step}};
    const std::string thing = thingText(fate, blocks);
    if (fate.kind == Fate::Kind::Duplicated && fate.block.isAir()) {
        finding.problem =
            fmt::format("The container at {} gave up items from its stack of {}, and still has that stack.",
                        toString(fate.pos), thing);
        finding.symptom = "A player can pick the items up, and take them from the container too. A stack that was "
                          "spilled is left with a count of 0, and never runs out.";
    } else if (fate.kind == Fate::Kind::Duplicated) {
        finding.problem =
            fmt::format("The {} from {} has been duplicated: {}.", thing, toString(fate.origin), copiesText(fate));
        finding.symptom = fmt::format("A player gets {} back for 1.", fate.copies.total());
    } else if (fate.kind == Fate::Kind::Transmuted) {
        finding.problem = fmt::format("The {} from {} has arrived at {} as {}.", thing, toString(fate.origin),
                                      toString(fate.pos), blocks.labelOf(fate.other));
        finding.symptom =
            "A player finds another variant of the block than was pushed, which may be one that cannot be made.";
    } else {
        const std::string_view why = lossWords[static_cast<std::size_t>(fate.loss)];
        finding.problem =
            fate.loss == Fate::Loss::WithItsTe
                ? fmt::format(
                      "The {} and all else in the container at {} are gone: its TE was removed without spilling.",
                      thing, toString(fate.pos))
                : fmt::format("The {} is gone at {}: {}.", thing, toString(fate.pos), why);
        finding.symptom = "A player sees it vanish, and nothing drops.";
    }
    return finding;
}

} // namespace tickscope
