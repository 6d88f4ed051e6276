#include "core/debugger/explain/conditions.h"
#include "core/debugger/explain/rules.h"

namespace tickscope::explain {

Rules redstoneRules() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    constexpr VersionFlag updatesOnRise = &VersionRules::wireUpdatesOnRise;
    constexpr VersionFlag updatesSideways = &VersionRules::removedWireUpdatesSideways;
    static constexpr RuleLine popOff{"if nothing holds it: drop, become air", {PopOff}};
    static constexpr RuleLine updateAround{"update all around its six neighbours", {UpdateAround}};
    static constexpr RuleLine updateOwn{"update its own neighbours", {UpdateOwnNeighbours}};
    static constexpr RuleLine updateSupport{"update its support's neighbours", {UpdateSupportNeighbours}};
    static const Rules rules{
        {{OnAdded, OnRemoved, BlockUpdate, Wire},
         "{hook}: redstone wire",
         {{"if nothing holds it: drop, become air", {PopOff}, {BlockUpdate}},
          {"update around the cells above and below", {UpdateAround}, {OnRemoved, Without{updatesSideways}}},
          {"update all around its six neighbours", {UpdateAround}, {OnRemoved, updatesSideways}},
          {"settle this wire:"},
          {"  15 if powered, else strongest wire - 1", {Itself{}}},
          {"  if that is a change:"},
          {"    store it, without updates", {SpreadPower}},
          {"    settle each joined wire likewise"},
          {"    if it was 0, or is now 0 or 1:", {}, {Without{updatesOnRise}}},
          {"    if it rose by over 1, or is 0 or 1:", {}, {updatesOnRise}},
          {"      note it and its six neighbours"},
          {"update around noted cells, in hash order", {WireUpdates}},
          {"update around the cells above and below", {UpdateAround}, {OnAdded}},
          {"update around each wire next to it", {UpdateJoinedWires}, {OnAdded, OnRemoved}}}},

        {{OnAdded, Torch}, "on-added: torch", {{"attach to the first side that holds it", {ChooseSupport}}, popOff}},
        {{OnAdded, RedstoneTorch, UnlitRedstoneTorch},
         "on-added: redstone torch",
         {{"if its metadata is 0:"},
          {"  attach to the first side that holds it", {ChooseSupport}},
          {"  if nothing holds it: drop, become air", {PopOff}},
          {"if it is lit:", {Itself{}}},
          {"  update all around its six neighbours", {UpdateAround}}}},
        {{OnRemoved, RedstoneTorch, UnlitRedstoneTorch},
         "on-removed: redstone torch",
         {{"if it was lit:", {Itself{}}}, {"  update all around its six neighbours", {UpdateAround}}}},
        {{BlockUpdate, RedstoneTorch, UnlitRedstoneTorch},
         "block-update: redstone torch",
         {popOff, {"unless one is queued already:", {Itself{}}}, {"  schedule a tick in 2", {Schedule}}}},
        {{BlockTick, RedstoneTorch, UnlitRedstoneTorch},
         "block-tick: redstone torch",
         {{"forget burn marks over {burnout window} ticks old", {}, {}, true},
          {"if lit, and its support has power:", {Itself{}, RedstoneTorch}},
          {"  become an unlit torch, with updates", {Within(RedstoneTorch)}},
          {"  add a burn mark"},
          {"if unlit, and its support has no power:", {Itself{}, isNot<isBurntOut>}},
          {"  if it has 8 burn marks: stay out", {Itself{}}},
          {"  else become a lit torch, with updates", {Switch}}}},

        {{OnAdded, Repeater, PoweredRepeater}, "on-added: repeater", {updateAround}},
        {{BlockUpdate, Repeater, PoweredRepeater},
         "block-update: repeater",
         {{"if nothing holds it:"},
          {"  drop, become air", {PopOff}},
          {"  update all around its six neighbours", {UpdateAround}, {&VersionRules::poppedRepeatersUpdateAround}},
          {"else if its input and output differ:", {Itself{}}},
          {"  schedule a tick after its delay", {Schedule}}}},
        {{BlockTick, Repeater, PoweredRepeater},
         "block-tick: repeater",
         {{"if it is off:"},
          {"  turn on, with updates", {Switch, Within(Repeater)}},
          {"  if it had no input: schedule a tick", {Schedule}},
          {"else if it has no input:", {Itself{}}},
          {"  turn off, with updates", {Switch}}}},
        {{ActionKind::Use, Repeater, PoweredRepeater},
         "use: repeater",
         {{"set the next delay, with updates", {Switch}}}},

        {{ActionKind::Use, BlockTick, Lever, Button},
         "{hook}: {block}",
         {{"if it is pressed: stop", {Itself{}}, {Action, Button}},
          {"if it is not pressed: stop", {Itself{}}, {BlockTick}},
          {"flip it, with updates", {Switch}},
          updateOwn,
          updateSupport,
          {"schedule a tick in 20", {Schedule}, {Action, Button}}}},
        {{OnRemoved, Lever, Button, StonePlate, WoodenPlate},
         "on-removed: {block}",
         {{"if it was off: stop", {Itself{}}}, updateOwn, updateSupport}},

        {{BlockUpdate, Trapdoor, FenceGate, hasUpdateHook},
         "block-update: {block}",
         {{"if nothing holds it: become air, drop", {PopOff}, {Trapdoor}},
          {"if the cause is a power source,"},
          {"or is a block, and it has power,", {}, {&VersionRules::trapdoorsOpenOnAnyUpdate}},
          {"or is air,", {}, {&VersionRules::hingesAnswerAir}},
          {"and it does not match its power:", {Itself{}}},
          {"  open or close, with updates", {Switch}}}},
        {{ActionKind::Use, Trapdoor}, "use: trapdoor", {{"open or close, with updates", {Switch}}}},
        {{OnAdded, BlockUpdate, Lamp, LitLamp},
         "{hook}: lamp",
         {{"if it matches its power: stop", {Itself{}}},
          {"if lit: schedule a tick in 4", {Schedule}},
          {"else: become a lit lamp, with updates", {Switch}}}},
        {{BlockTick, Lamp, LitLamp},
         "block-tick: lamp",
         {{"if it is lit and has no power:", {Itself{}}}, {"  become an unlit lamp, with updates", {Switch}}}},
    };
    return rules;
}

Rules otherBlockRules() {
    using enum StepKind;
    using enum Reason;
    using enum BlockId;
    static constexpr RuleLine notSimulated{"react (not simulated)", {Unmodelled}};
    static const Rules rules{
        {{BlockUpdate, Torch, Lever, Button, StonePlate, WoodenPlate, StandingSign, WallSign, Ladder, SnowLayer, Cake},
         "block-update: {block}",
         {{"if its support is there: stop", {Itself{}}},
          {"drop its item, if it has one", {Drop}},
          {"become air, with updates", {PopOff}}}},
        {{BlockUpdate, Farmland},
         "block-update: farmland",
         {{"if a solid block is above:", {Itself{}}}, {"  become dirt, with updates", {None}}}},
        {{OnRemoved, Log, Leaves},
         "on-removed: {block}",
         {{"for the leaves within 4 blocks:", {}, {Log}},
          {"for the leaves within 1 block:", {}, {Leaves}},
          {"  mark them to check for decay", {SetMeta}}}},
        {{OnRemoved, Sponge},
         "on-removed: sponge",
         {{"for each cell within 2 blocks:"}, {"  update its neighbours", {BlockUpdate}}}},
        {{OnAdded, Slab, DoubleSlab},
         "on-added: {block}",
         {{"if a like slab is below:", {}, {&VersionRules::slabsMergeWhenAdded}},
          {"  become air, and double that one", {None}, {&VersionRules::slabsMergeWhenAdded}}}},
        {{ActionKind::Use, RedstoneOre}, "use: redstone ore", {{"become lit ore, with updates", {None}}}},
        {{OnAdded, OnRemoved, BlockUpdate, ActionKind::Use, hasGaps},
         "{hook}: {block}",
         {notSimulated, {"if a TE is mapped there: remove it", {RemoveBlockTe}, {OnRemoved}}}},
        {{BlockTick}, "block-tick: {block}", {notSimulated}},
    };
    return rules;
}

} // namespace tickscope::explain
