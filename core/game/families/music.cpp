// Note blocks and jukeboxes.
#include "core/game/families/container.h"
#include "core/game/materials.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr int noteCount = 25;

void playNote(Game& game, Site pos, TeRef te) {
    if ((pos + Facing::Up).cell().isAir()) {
        const Material instrument = materialOf((pos + Facing::Down).id(), game.rules);
        sendBlockEvent(
            game, pos,
            {static_cast<std::uint16_t>(instrument), static_cast<std::uint16_t>(dataOf<NoteData>(game, te).note)});
    }
}

void noteBlockUpdated(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const bool takesWeakPower = game.rules.noteBlocksTakeWeakPower;
    if (takesWeakPower ? cause == BlockId::Air : !game.blocks[cause].powerSource) {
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
    game.because(Reason::EjectRecord);
    const TeRef te = getBlockTeAs(game, pos, TeType::Jukebox);
    if (!isUsable(game, te, pos)) {
        return;
    }
    if (const int record = dataOf<JukeboxData>(game, te).record; record != 0) {
        game.world.setData(te, JukeboxData{});
        setMeta(game, pos, 0);
        dropItem(game, pos, {static_cast<std::int16_t>(record), 0, 1, true});
    }
}

void jukeboxUsed(Game& game, Site pos, BlockId /*self*/) {
    if (pos.meta() != 0) {
        ejectRecord(game, pos);
    }
}

void jukeboxRemoved(Game& game, Site pos, BlockId self) {
    ejectRecord(game, pos);
    containerRemoved(game, pos, self);
}

} // namespace

void defineMusicBlocks(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::NoteBlock}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Note, rules);
        block.onUpdate = noteBlockUpdated;
        block.onUse = noteBlockUsed;
        // Its event only makes a sound, with no lookup.
        block.onEvent = nullptr;
    });
    table.define({BlockId::Jukebox}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Jukebox, rules);
        block.onUse = jukeboxUsed;
        block.onRemoved = jukeboxRemoved;
    });
}

} // namespace tickscope
