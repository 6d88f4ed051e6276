// Note blocks and jukeboxes.
#include "core/game/chance.h"
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::music {
namespace {

constexpr Reason ejecting;
constexpr Reason ignoring{"", "The note block at {pos} ignores {update}, because that is no power source."};

constexpr int noteCount = 25;

void playNote(Game& game, Site pos, TeRef te) {
    if ((pos + Facing::Up).cell().isAir()) {
        const Material below = game.materialAt(pos + Facing::Down);
        const Material instrument = below <= Material::Wood ? below : Material::Other;
        sendBlockEvent(
            game, pos,
            {static_cast<std::uint16_t>(instrument), static_cast<std::uint16_t>(dataOf<NoteData>(game, te).note)});
    }
}

void noteBlockUpdated(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const bool takesWeakPower = game.rules.noteBlocksTakeWeakPower;
    if (takesWeakPower ? cause == BlockId::Air : !game.blocks[cause].powerSource) {
        game.decide(ignoring);
        return;
    }
    const bool powered = takesWeakPower ? isPowered(game, pos) : isStronglyPowered(game, pos);
    const TeRef te = getBlockTeAs(game, pos, TeType::Note);
    if (isUsable(game, te, pos) && dataOf<NoteData>(game, te).powered != powered) {
        if (powered) {
            playNote(game, pos, te);
        }
        game.world.setData(te, NoteData{dataOf<NoteData>(game, te).note, powered});
    }
}

void noteBlockUsed(Game& game, Site pos, BlockId /*self*/) {
    if (const TeRef te = getBlockTeAs(game, pos, TeType::Note); isUsable(game, te, pos)) {
        const NoteData old = dataOf<NoteData>(game, te);
        game.world.setData(te, NoteData{(old.note + 1) % noteCount, old.powered});
        playNote(game, pos, te);
    }
}

void ejectRecord(Game& game, Site pos) {
    game.because(ejecting);
    const TeRef te = getBlockTeAs(game, pos, TeType::Jukebox);
    if (!isUsable(game, te, pos)) {
        return;
    }
    if (const int record = dataOf<JukeboxData>(game, te).record; record != 0) {
        game.world.setData(te, JukeboxData{});
        setMeta(game, pos, 0);
        const double sideways = dropOffset(game);
        const double up = double{floatLuckOf(game) * 0.7F} + double{1 - 0.7F} * 0.2 + 0.6;
        dropItemAt(game, Vec3::cornerOf(pos) + Vec3{sideways, up, sideways}, stackOf(record));
    }
}

bool jukeboxClicked(Game& game, Site pos, BlockId /*self*/, const Hand& /*hand*/) {
    const bool isFull = pos.meta() != 0;
    if (isFull) {
        ejectRecord(game, pos);
    }
    return isFull;
}

void jukeboxRemoved(Game& game, Site pos, BlockId self) {
    ejectRecord(game, pos);
    containerRemoved(game, pos, self);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::NoteBlock}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Note, rules);
        block.onUpdate = noteBlockUpdated;
        block.onUse = noteBlockUsed;
        // Its event only makes a sound, with no lookup.
        block.onEvent = nullptr;
    });
    table.define({BlockId::Jukebox}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Jukebox, rules);
        block.onClick = jukeboxClicked;
        block.onRemoved = rules.isClient ? containerRemoved : jukeboxRemoved;
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag takesWeakPower = &VersionRules::noteBlocksTakeWeakPower;

const Rules rules{
    {{OnRemoved, ActionKind::Use, Jukebox},
     "{hook}: jukebox",
     {{"if the metadata shows no record: stop", {Itself{}}, {Action}},
      lookUp,
      cast,
      crashIfNull,
      {"if te holds a record:"},
      {"  set the metadata to 0, with updates", {SetMeta, MarkDirty, BlockUpdate}},
      {"  drop the record", {Drop, Spawn}},
      {"remove-block-te", {RemoveBlockTe}, {OnRemoved}}}},
    {{ActionKind::Use, NoteBlock},
     "use: note block",
     {lookUp,
      cast,
      crashIfNull,
      stopIfNull,
      {"raise te's pitch"},
      {"if air is above: send the note event", {BlockEvent}}}},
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
};

const Phrases phrases{
    {{BlockUpdate, NoteBlock, isNot<isIdle>}, "The note block at {pos} gets {update}, and checks its power."},
    {{GetBlockTe, ejecting}, "The jukebox looks up its TE at {pos}, to eject any record in it."},
    {{GetBlockTe, Within(BlockUpdate, NoteBlock)},
     "The note block looks up its TE at {pos}, which remembers whether it had power: it plays only when power "
     "arrives."},
    {{GetBlockTe, Within(ActionKind::Use, NoteBlock)},
     "The note block looks up its TE at {pos}, which keeps its pitch."},
    {{SetMeta, ejecting}, "The jukebox gives up its record, so the metadata at {pos} goes back to 0."},
    {{Drop, ejecting}, "The jukebox at {pos} ejects its record."},
    {{BlockEvent, Within(NoteBlock)},
     "The note block at {pos} has air above it, so it plays its note, by way of a block event."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::music
