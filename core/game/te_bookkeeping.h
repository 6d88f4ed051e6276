#pragma once

#include "core/game/game.h"

// The effects that the TE interface is made of. Each takes one step, makes one write and tells the observer.
namespace tickscope {

/// To be taken at once. The position is read only if the step is written down.
inline StepAt<std::reference_wrapper<const BlockPos>> stepAbout(const Game& game, StepKind kind, TeRef te,
                                                                std::uint16_t detail = 0) {
    return {kind, game.world[te].pos, numberOf(game.world[te].id), detail};
}

inline void noteAbout(Game& game, StepKind kind, TeRef te, std::uint16_t detail = 0) {
    game.recorder.effect(stepAbout(game, kind, te, detail));
}

/// It starts at 0,0,0 with no world.
inline TeRef constructTe(Game& game, TeData&& data) {
    game.recorder.effect(
        {StepKind::NewTe, {}, game.world.tes().constructed() + 1, static_cast<std::uint16_t>(typeOf(data))});
    const TeRef te = game.world.construct(std::move(data));
    game.tell(te, TeEvent::Made);
    return te;
}

/// Null for the moving block.
inline TeRef constructDefaultTe(Game& game, BlockId container) {
    return game.blocks[container].te ? constructTe(game, *game.blocks.defaultTe(container)) : TeRef::Null;
}

inline void addToLoaded(Game& game, TeRef te) {
    noteAbout(game, StepKind::LoadedAdd, te);
    game.world.append(TeListKind::Loaded, te);
    game.tell(te, TeEvent::Listed);
}

inline void removeFromLoaded(Game& game, std::uint32_t index, TeEvent event = TeEvent::Unlisted) {
    const TeRef te = game.world.loaded().entries()[index];
    noteAbout(game, StepKind::LoadedRemove, te);
    game.world.erase(TeListKind::Loaded, index);
    game.tell(te, event);
}

inline void addToPostponed(Game& game, TeRef te) {
    noteAbout(game, StepKind::PostponedAdd, te);
    game.world.append(TeListKind::Postponed, te);
    game.tell(te, TeEvent::Postponed);
}

/// Removes its first entry, if it has one.
inline void removeFromPostponed(Game& game, TeRef te) {
    if (game.world.postponed().contains(te)) {
        noteAbout(game, StepKind::PostponedRemove, te);
        game.world.erase(TeListKind::Postponed, game.world.postponed().indexOf(te));
        game.tell(te, TeEvent::Unpostponed);
    }
}

inline void putInMap(Game& game, Site pos, TeRef te) {
    noteAbout(game, StepKind::MapPut, te);
    const TeRef displaced = game.sections.setMappedTe(pos, te);
    if (displaced != TeRef::Null && displaced != te) {
        game.tell(displaced, TeEvent::Displaced);
    }
    game.tell(te, TeEvent::Mapped);
}

inline void removeFromMap(Game& game, Site pos, TeRef te) {
    noteAbout(game, StepKind::MapRemove, te);
    game.sections.setMappedTe(pos, TeRef::Null);
    game.tell(te, TeEvent::Unmapped);
}

/// Takes a step only if the flag flips.
inline void setInvalid(Game& game, TeRef te, bool invalid) {
    if (const TileEntity& entity = game.world[te]; entity.invalid != invalid) {
        noteAbout(game, invalid ? StepKind::Invalidate : StepKind::Validate, te);
        game.world.setPlacement(te, entity.pos, invalid, entity.hasWorld);
        game.tell(te, invalid ? TeEvent::Invalidated : TeEvent::Validated);
    }
}

} // namespace tickscope
