#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/rules.h"

namespace tickscope::explain {

// NOLINTNEXTLINE(readability-function-size): it is one table
Rules containerRules() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    constexpr VersionFlag checksNull = &VersionRules::checksForNullTe;
    constexpr VersionFlag hasLids = &VersionRules::chestsHaveLids;
    constexpr VersionFlag takesWeakPower = &VersionRules::noteBlocksTakeWeakPower;
    static constexpr RuleLine lookUp{"te = get-block-te", {GetBlockTe}};
    static constexpr RuleLine cast{"if te is of another type: crash", {Crash::ClassCast}};
    static constexpr RuleLine crashIfNull{"if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}};
    static constexpr RuleLine stopIfNull{"if te is null: stop", {}, {checksNull}};
    static constexpr RuleLine removeTe{"remove-block-te", {RemoveBlockTe}};
    static constexpr RuleLine makeTe{"te = a new, empty TE", {NewTe}};
    static constexpr RuleLine setTe{"set-block-te(te)", {SetBlockTe}};
    static const Rules rules{
        {{TeType::Furnace},
         "tick: furnace TE",
         {{"if burning: count the burn time down",
           {Itself{}, isBurning, isNot<isCooking>, isNot<changesSlot<FurnaceData::Output>>}},
          {"if not burning, and it can smelt:", {Crash::NullPointer, None}},
          {"  light one piece of fuel", {Itself{}, changesSlot<FurnaceData::Fuel>}},
          {"if burning, and it can smelt:"},
          {"  count the cook time up", {Itself{}, isCooking}},
          {"  at 200: smelt one item", {Itself{}, changesSlot<FurnaceData::Output>}},
          {"else: cook time = 0", {Itself{}}},
          {"if it has just lit or gone out:"},
          {"  te = get-block-te", {GetBlockTe}},
          {"  swap the block, with updates", {SwapFurnaceBlock}},
          {"  restore the metadata, with updates", {RestoreFurnaceFacing}},
          {"  if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}},
          {"  if te is null: stop", {}, {checksNull}},
          {"  validate te", {Validate}},
          {"  set-block-te(te)", {SetBlockTe}}}},
        {{TeType::Chest, hasLids},
         "tick: chest TE",
         {{"if it does not know its neighbours:", {}, {hasLids}},
          {"  get-block-te of each chest beside it", {GetBlockTe, Crash::NullPointer, Crash::ClassCast}, {hasLids}},
          {"  make those forget their neighbours", {}, {hasLids}},
          {"count the tick", {Itself{}}, {hasLids}},
          {"every 20th: send the lid event", {BlockEvent}, {hasLids}}}},
        {{TeType::Brewing},
         "tick: brewing stand TE",
         {{"if it can brew: brew (not simulated)", {Unmodelled}},
          {"if its bottles have changed:", {Itself{}}},
          {"  show them in the metadata", {SetMeta, MarkDirty, BlockUpdate}}}},
        {{TeType::Foreign}, "tick: foreign TE", {{"do its work (not simulated)", {Unmodelled}}}},
        {{TeType::Spawner, TeType::Enchanting},
         "tick: {type} TE",
         {{"ask its world for a player nearby", {Crash::NullPointer}}, {"there is none, so stop", {Itself{}}}}},

        {{OnAdded, Furnace, LitFurnace, Dispenser},
         "on-added: {block}",
         {makeTe, setTe, {"face away from an opaque neighbour:"}, {"  set-meta, with updates", {ChooseFacing}}}},
        {{OnAdded, Chest},
         "on-added: chest",
         {makeTe,
          setTe,
          {"pick a facing, with updates", {ChooseFacing}, {hasLids}},
          {"turn each chest beside it likewise", {TurnNeighbourChests}, {hasLids}}}},
        {{OnAdded, isContainer}, "on-added: {block}", {makeTe, setTe}},

        {{OnRemoved, Furnace, LitFurnace},
         "on-removed: {block}",
         {{"unless the furnace is swapping blocks:"},
          {"  te = get-block-te", {GetBlockTe}},
          {"  if te is of another type: crash", {Crash::ClassCast}},
          {"  if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}},
          {"  spill te's items", {Drop}},
          removeTe}},
        {{OnRemoved, Chest, Dispenser},
         "on-removed: {block}",
         {lookUp, cast, crashIfNull, {"spill te's items", {Drop}}, removeTe}},
        {{OnRemoved, BrewingStand},
         "on-removed: {block}",
         {lookUp, {"if te is of its type: spill its items", {Drop}}, removeTe}},
        {{OnRemoved, ActionKind::Use, Jukebox},
         "{hook}: jukebox",
         {{"if the metadata shows no record: stop", {Itself{}}, {Action}},
          lookUp,
          cast,
          crashIfNull,
          {"if te holds a record:"},
          {"  set the metadata to 0, with updates", {SetMeta, MarkDirty, BlockUpdate}},
          {"  drop the record", {Drop}},
          {"remove-block-te", {RemoveBlockTe}, {OnRemoved}}}},
        {{OnRemoved, isContainer}, "on-removed: {block}", {removeTe}},

        {{ActionKind::Use, Chest},
         "use: chest",
         {{"te = get-block-te", {GetBlockTe, None}},
          {"if te is of another type: crash", {Crash::ClassCast, None}},
          stopIfNull,
          {"if a block lies on either half: stop"},
          {"get-block-te of each chest beside it", {GetBlockTe, Crash::ClassCast}},
          {"show the items"}}},
        {{ActionKind::Use, Furnace, LitFurnace, Dispenser, BrewingStand},
         "use: {block}",
         {lookUp, cast, {"show te's items"}}},
        {{ActionKind::Use, NoteBlock},
         "use: note block",
         {lookUp,
          cast,
          crashIfNull,
          stopIfNull,
          {"raise te's pitch"},
          {"if air is above: send the note event", {BlockEvent}}}},

        {{BlockUpdate, Chest, hasLids},
         "block-update: chest",
         {{"te = get-block-te", {GetBlockTe}, {hasLids}},
          {"if te is of another type: crash", {Crash::ClassCast}, {hasLids}},
          {"make te forget its neighbours", {}, {hasLids}}}},
        {{BlockUpdate, NoteBlock},
         "block-update: note block",
         {{"if the cause is no power source: stop", {Itself{}}, {Without{takesWeakPower}}},
          {"if the cause is air: stop", {Itself{}}, {takesWeakPower}},
          {"check for strong power", {}, {Without{takesWeakPower}}},
          {"check for any power", {}, {takesWeakPower}},
          lookUp,
          cast,
          crashIfNull,
          stopIfNull,
          {"if the power is new, and air is above:"},
          {"  send the note event", {BlockEvent}},
          {"remember the power in te"}}},
        {{BlockUpdate, Dispenser},
         "block-update: dispenser",
         {{"if the cause is no power source: stop", {Itself{}, isNot<isCausedByPowerSource>}},
          {"if it or the cell above has power:", {Itself{}}},
          {"  schedule a tick in 4", {Schedule}}}},
        {{BlockTick, Dispenser},
         "block-tick: dispenser",
         {{"if it has no power any more: stop", {Itself{}}},
          lookUp,
          cast,
          crashIfNull,
          stopIfNull,
          {"pick a filled slot at random", {Unmodelled, isRandomSlotGap}},
          {"launch or drop one item of it", {Drop, Unmodelled}}}},
        {{BlockEvent, isContainer, &VersionRules::containersTakeEvents},
         "block-event: {block}",
         {{"te = get-block-te", {GetBlockTe}, {&VersionRules::containersTakeEvents}},
          {"if te was found: pass the event on", {}, {&VersionRules::containersTakeEvents}}}},
    };
    return rules;
}

} // namespace tickscope::explain
