#include "core/game/te_interface.h"

#include "core/game/block_interface.h"
#include "core/game/families/chest.h"
#include "core/game/te_bookkeeping.h"

namespace tickscope {
namespace {

/// The chunk indexes its block array unchecked, and a piston at the floor or ceiling looks just outside it.
BlockId blockIdInChunk(Game& game, Site site) {
    if (site.isInsideWorld()) [[likely]] {
        return site.id();
    }
    const BlockPos pos = site;
    if (pos.y < 0) {
        game.crash(Crash::IndexOutOfBounds, pos);
    }
    // The overflow of y lands in the bits of z.
    return pos.y < game.rules.height ? BlockId::Air : game.siteOf({pos.x, pos.y - game.rules.height, pos.z | 1}).id();
}

[[gnu::noinline]] void repairContainer(Game& game, Site pos, BlockId block) {
    const StepIndex lookup = game.lastStep();
    game.because(repairingContainer);
    if (!game.rules.repairsByOnAdded) {
        setBlockTe(game, pos, constructDefaultTe(game, block));
        return;
    }
    const std::uint64_t updatesBefore = game.blockUpdates;
    runOnAdded(game, pos, block);
    if (game.blockUpdates != updatesBefore) {
        game.report({.kind = FindingKind::LookupUpdate, .pos = pos, .step = lookup});
    }
}

[[gnu::always_inline]] inline bool mayBePostponed(Game& game, Site pos) {
    return !game.world.postponed().empty() && game.postponedIndex.mayHold(game.world, game.sections, pos);
}

[[gnu::always_inline]] inline TeRef findPostponed(Game& game, Site pos) {
    return mayBePostponed(game, pos) ? game.postponedIndex.find(game.world, pos) : TeRef::Null;
}

[[gnu::noinline]] void reportOddAnswer(Game& game, Site pos, TeRef answer, StepIndex lookup) {
    if (answer == TeRef::Null) {
        if (const TeRef hidden = findPostponed(game, pos); hidden != TeRef::Null) {
            game.report({.kind = FindingKind::HiddenTe, .pos = pos, .te = hidden, .step = lookup});
        }
    } else if (!game.world[answer].hasWorld) {
        game.report({.kind = FindingKind::NoWorld, .pos = pos, .te = answer, .step = lookup});
    }
}

} // namespace

TeRef getChunkBlockTe(Game& game, Site pos) {
    if (!pos.isChunkLoaded()) {
        return TeRef::Null;
    }
    pos = game.sections.asChunkSees(pos);
    const Call call(game.recorder, SiteStep{StepKind::GetChunkBlockTe, pos, Step::unanswered});
    TeRef te = game.sections.mappedTe(pos);
    if (te == TeRef::Null) {
        if (const BlockId block = blockIdInChunk(game, pos); game.blocks[block].traits.container) {
            repairContainer(game, pos, block);
            te = game.sections.mappedTe(pos);
        }
    }
    if (te != TeRef::Null && game.world[te].invalid) {
        game.because(droppingInvalidTe);
        removeFromMap(game, pos, te);
        te = TeRef::Null;
    }
    call.answer(game.world[te].id);
    return te;
}

TeRef getBlockTe(Game& game, Site pos) {
    const Call call(game.recorder, SiteStep{StepKind::GetBlockTe, pos, Step::unanswered});
    const StepIndex lookup = game.lastStep();
    TeRef te = TeRef::Null;
    if (pos.isInsideWorld() || !game.rules.lookupChecksHeight || pos.y() < game.rules.height) {
        te = getChunkBlockTe(game, pos);
        if (te == TeRef::Null && game.rules.lookupSeesPostponed) {
            te = findPostponed(game, pos);
            if (te != TeRef::Null) {
                noteAbout(game, StepKind::FindPostponed, te);
            }
        }
    }
    call.answer(game.world[te].id);
    if (game.observer != nullptr) [[unlikely]] {
        reportOddAnswer(game, pos, te, lookup);
    }
    return te;
}

void setBlockTe(Game& game, Site pos, TeRef te) {
    const Call call(game.recorder, SiteStep{StepKind::SetBlockTe, pos, numberOf(game.world[te].id)});
    if (!isUsable(game, te, pos) || game.world[te].invalid) {
        return;
    }
    if (game.world.registers().postponing) {
        game.world.setPlacement(te, pos, false, game.world[te].hasWorld);
        addToPostponed(game, te);
    } else {
        addToLoaded(game, te);
        setChunkBlockTe(game, pos, te);
    }
}

void removeBlockTe(Game& game, Site pos) {
    const Call call(game.recorder, SiteStep{StepKind::RemoveBlockTe, pos});
    const TeRef te = getBlockTe(game, pos);
    if (te != TeRef::Null) {
        const bool postponing = game.world.registers().postponing;
        if (postponing) {
            invalidateTe(game, te);
        }
        if (game.rules.removalUnpostpones) {
            game.because(noReason);
            removeFromPostponed(game, te);
        }
        if (postponing) {
            return;
        }
        if (game.world.loaded().contains(te)) {
            removeFromLoaded(game, game.world.loaded().indexOf(te));
        }
    }
    removeChunkBlockTe(game, pos);
}

void removeChunkBlockTe(Game& game, Site pos, TeRef swept) {
    if (!pos.isChunkLoaded()) {
        return;
    }
    pos = game.sections.asChunkSees(pos);
    const Call call(game.recorder, SiteStep{StepKind::RemoveChunkBlockTe, pos});
    const TeRef te = game.sections.mappedTe(pos);
    if (te == TeRef::Null) {
        return;
    }
    removeFromMap(game, pos, te);
    if (swept != TeRef::Null && te != swept && !game.world[te].invalid) {
        game.report({.kind = FindingKind::SweptLive, .pos = pos, .te = te, .step = game.lastStep()});
    }
    invalidateTe(game, te);
}

void setChunkBlockTe(Game& game, Site pos, TeRef te) {
    game.recorder.editPoint();
    if (!pos.isChunkLoaded()) {
        game.world.noteStranded(te, pos);
        return;
    }
    pos = game.sections.asChunkSees(pos);
    const Call call(game.recorder, SiteStep{StepKind::SetChunkBlockTe, pos, numberOf(game.world[te].id)});
    game.world.setPlacement(te, pos, game.world[te].invalid, true);
    game.tell(te, TeEvent::Placed);
    // A block that the version lacks came with a save, and may be a container of a mod.
    if (const BlockTraits& block = game.blocks[blockIdInChunk(game, pos)].traits; block.container || !block.exists) {
        setInvalid(game, te, false);
        putInMap(game, pos, te);
    }
}

void invalidateTe(Game& game, TeRef te) {
    if (game.rules.chestsHaveLids && game.world[te].type() == TeType::Chest) {
        forgetSurroundings(game, te);
        families::chest::findNeighbours(game, te);
    }
    setInvalid(game, te, true);
}

void forgetSurroundings(Game& game, TeRef te) {
    if (const auto* chest = std::get_if<ChestData>(&game.world[te].data)) {
        ChestData::Clock clock = chest->clock;
        clock.knowsNeighbours = 0;
        game.world.setClock<ChestData>(te, clock);
    }
}

TeRef getBlockTeAs(Game& game, Site pos, TeType type) {
    const TeRef te = getBlockTe(game, pos);
    if (te != TeRef::Null && game.world[te].type() != type) {
        game.crash(Crash::ClassCast, pos);
    }
    return te;
}

bool isUsable(Game& game, TeRef te, Site pos) {
    if (te == TeRef::Null && !game.rules.checksForNullTe) {
        game.crash(Crash::NullPointer, pos);
    }
    return te != TeRef::Null;
}

void requireWorld(Game& game, TeRef te) {
    if (!game.world[te].hasWorld) {
        game.crash(Crash::NullPointer, game.world.strandedAt(te).value_or(game.world[te].pos));
    }
}

} // namespace tickscope
