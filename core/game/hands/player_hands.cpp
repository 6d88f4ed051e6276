#include "core/game/hands/player_hands.h"

#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/hands/item_use.h"
#include "core/game/words/conditions.h"

namespace tickscope {
namespace hands {
namespace {

constexpr Reason diggingOut{"set the cell to air, with updates",
                            "The player has dug through the {old block} at {pos}."};
constexpr Reason unbreakable{"if it is air or unbreakable: stop",
                             "A player digs at the {block} at {pos}, which cannot be mined."};

bool isClickOnBlock(const StepScene& scene) {
    const Journal& journal = scene.journal;
    for (StepIndex index = scene.step.parent + 1; index <= scene.index; index = journal[index].end) {
        if (const Reason* reason = &journal.reasonOf(journal[index]); reason == &usingItem || reason == &aiming) {
            return false;
        }
    }
    return true;
}

bool isPlacementHook(const StepScene& scene) {
    return &scene.reason() != &aiming;
}

bool followsDigging(const StepScene& scene) {
    return &scene.reason() != &diggingOut;
}

const Rules rules{
    {{ActionKind::Place},
     "action: a player's right-click with an item",
     {{"use the block, if it takes a click", {isClickOnBlock}},
      usingItem,
      {"  if that set a block: turn it", {isPlacementHook}},
      aiming}},
    {{ActionKind::Mine},
     "action: a player mines a block",
     {unbreakable, diggingOut, {"if that changed it: run its hook, drop it", {followsDigging}}}},
};

const Phrases phrases{
    {{ActionKind::Place, isIdle},
     "{when}a player right-clicks the {block} at {pos} with an item, and nothing comes of it."},
    {{ActionKind::Place}, "{when}a player right-clicks the {block} at {pos} with an item."},
    {{ActionKind::Mine}, "{when}a player finishes mining the {block} at {pos}."},
    {{StepKind::Spawn, Within(ActionKind::Place, ActionKind::Mine)},
     "The player's click brings {entity} into the world at {pos}."},
    {{StepKind::Kick},
     "The server catches the exception, kicks the player and goes on. What the click had yet to do is never done: this "
     "is update suppression."},
};

} // namespace
} // namespace hands

bool useBlock(Game& game, Site pos, const Hand& hand) {
    const BlockId id = pos.id();
    const BlockBehaviour& block = game.blocks[id];
    if (block.onClick != nullptr) {
        return block.onClick(game, pos, id, hand);
    }
    if (block.onUse != nullptr) {
        block.onUse(game, pos, id);
    }
    return block.onUse != nullptr;
}

void rightClick(Game& game, Site pos, const Hand& hand) {
    if (useBlock(game, pos, hand)) {
        return;
    }
    game.because(hands::usingItem);
    if (!hands::useItemOnBlock(game, pos, hand)) {
        game.because(hands::aiming);
        hands::useItemAlongSight(game, hand);
    }
}

void mineBlock(Game& game, Site pos) {
    const Cell cell = pos.cell();
    const BlockBehaviour& block = game.blocks[cell.id()];
    if (cell.isAir() || block.traits.unbreakable) {
        game.decide(hands::unbreakable);
        return;
    }
    game.because(hands::diggingOut);
    if (setBlockId(game, pos, BlockId::Air)) {
        game.because(noReason);
        block.onMined != nullptr ? block.onMined(game, pos, cell) : dropBlock(game, pos, cell);
    }
}

Words handWords() {
    return {hands::rules, hands::phrases};
}

} // namespace tickscope
