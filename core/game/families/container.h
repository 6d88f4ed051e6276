#pragma once

#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/te_interface.h"

// What all containers have in common.
namespace tickscope::families {

/// Gives the block its TE type and the plain container's hooks, which a family's own hooks call in turn.
void makeContainer(BlockBehaviour& block, std::optional<TeType> type, const VersionRules& rules);

void containerAdded(Game& game, Site pos, BlockId self);
void containerRemoved(Game& game, Site pos, BlockId self);

/// As containerAdded, and then turns the block away from an opaque neighbour.
void facingContainerAdded(Game& game, Site pos, BlockId self);
/// The facing that a lone furnace, dispenser or chest picks.
Facing facingAwayFromWalls(Game& game, Site pos);

/// Drops each stack, and leaves it in its slot with a count of 0.
void spillContents(Game& game, Site pos, TeRef te);
/// Looks its own type of TE up, spills it, and goes on as containerRemoved.
void inventoryRemoved(Game& game, Site pos, BlockId self);
/// Looks its own type of TE up, as opening its window does.
void inventoryUsed(Game& game, Site pos, BlockId self);

// Lines that the containers' rules share.
inline constexpr RuleLine lookUp{"te = get-block-te", {StepKind::GetBlockTe}};
inline constexpr RuleLine cast{"if te is of another type: crash", {Crash::ClassCast}};
inline constexpr RuleLine crashIfNull{
    "if te is null: crash", {Crash::NullPointer}, {Without{&VersionRules::checksForNullTe}}};
inline constexpr RuleLine stopIfNull{"if te is null: stop", {}, {&VersionRules::checksForNullTe}};
inline constexpr RuleLine removeTe{"remove-block-te", {StepKind::RemoveBlockTe}};
inline constexpr RuleLine makeTe{"te = a new, empty TE", {StepKind::NewTe}};
inline constexpr RuleLine setTe{"set-block-te(te)", {StepKind::SetBlockTe}};

} // namespace tickscope::families
