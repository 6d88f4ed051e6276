#include "core/game/families/container.h"

#include "core/game/te_bookkeeping.h"

namespace tickscope {
namespace {

void containerEvent(Game& game, Site pos, BlockId /*self*/, BlockEventData event) {
    const TeRef te = getBlockTe(game, pos);
    if (const auto* chest = std::get_if<ChestData>(&game.world[te].data); chest != nullptr && event.type == 1) {
        ChestData::Clock clock = chest->clock;
        clock.viewers = event.argument;
        game.world.setClock<ChestData>(te, clock);
    }
}

void signUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const bool hangs = self.id() == BlockId::WallSign;
    const bool facesSideways = self.meta() >= 2 && self.meta() <= 5;
    const Facing front = hangs ? static_cast<Facing>(self.meta()) : Facing::Up;
    if ((hangs && !facesSideways) || !game.traitsAt(pos - front).solid) {
        popOff(game, pos, self.id());
    }
}

void linkedBlockRemoved(Game& game, Site pos, BlockId self) {
    if (game.layer != nullptr) {
        game.layer->linkedBlockRemoved(pos, self);
    }
    containerRemoved(game, pos, self);
}

} // namespace

void makeContainer(BlockBehaviour& block, std::optional<TeType> type, const VersionRules& rules) {
    block.te = type;
    block.onAdded = containerAdded;
    block.onRemoved = containerRemoved;
    block.onEvent = rules.containersTakeEvents ? containerEvent : nullptr;
}

void containerAdded(Game& game, Site pos, BlockId self) {
    game.because(Reason::CreateTe);
    setBlockTe(game, pos, constructDefaultTe(game, self));
}

void containerRemoved(Game& game, Site pos, BlockId /*self*/) {
    game.because(Reason::None);
    removeBlockTe(game, pos);
}

void facingContainerAdded(Game& game, Site pos, BlockId self) {
    containerAdded(game, pos, self);
    game.because(Reason::ChooseFacing);
    setMeta(game, pos, static_cast<int>(facingAwayFromWalls(game, pos)));
}

Facing facingAwayFromWalls(Game& game, Site pos) {
    for (const Facing front : {Facing::West, Facing::East, Facing::North}) {
        if (game.traitsAt(pos - front).opaque && !game.traitsAt(pos + front).opaque) {
            return front;
        }
    }
    return Facing::South;
}

void spillContents(Game& game, Site pos, TeRef te) {
    for (std::size_t slot = 0; slot < slotsOf(game.world[te].data).size(); ++slot) {
        if (const ItemStack stack = slotsOf(game.world[te].data)[slot]; stack.count > 0) {
            dropItem(game, pos, stack);
            TeData data = game.world[te].data;
            slotsOf(data)[slot].count = 0;
            game.world.setData(te, std::move(data));
        }
    }
}

void inventoryRemoved(Game& game, Site pos, BlockId self) {
    game.because(Reason::SpillContents);
    if (const TeRef te = getBlockTeAs(game, pos, *game.blocks[self].te); isUsable(game, te, pos)) {
        spillContents(game, pos, te);
    }
    containerRemoved(game, pos, self);
}

void inventoryUsed(Game& game, Site pos, BlockId self) {
    getBlockTeAs(game, pos, *game.blocks[self].te);
}

void defineSimpleContainers(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::StandingSign, BlockId::WallSign}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Sign, rules);
        block.onUpdate = signUpdated;
    });
    table.define({BlockId::Spawner}, [&](BlockBehaviour& block) { makeContainer(block, TeType::Spawner, rules); });
    table.define({BlockId::EnchantingTable},
                 [&](BlockBehaviour& block) { makeContainer(block, TeType::Enchanting, rules); });
    table.define({BlockId::TardisExterior, BlockId::TardisConsole, BlockId::TardisDoor}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Linked, rules);
        block.onRemoved = linkedBlockRemoved;
    });
    table.define({BlockId::EndPortal}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::EndPortal, rules);
        // It makes no TE when it is added. The lookup that follows in set-block repairs that.
        block.onAdded = nullptr;
    });
}

} // namespace tickscope
