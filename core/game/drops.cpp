#include "core/game/drops.h"

#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/entities/entity_interface.h"

namespace tickscope {
namespace {

constexpr double hop = 0.2F;

void noteDrop(Game& game, BlockPos pos, ItemStack stack) {
    game.recorder.effect({StepKind::Drop, pos, std::bit_cast<std::uint32_t>(DroppedStack{stack.damage, stack.count}),
                          static_cast<std::uint16_t>(stack.id)});
    game.tell({.kind = MatterEvent::Kind::Item, .pos = pos, .item = stack});
}

void spawnItem(Game& game, const Vec3& point, ItemStack stack, const Vec3& motion) {
    const auto yaw = static_cast<float>(luckOf(game) * 360);
    addEntity(game, entityFrom({.pos = point, .motion = motion, .yaw = yaw, .data = ItemData{stack}}));
}

} // namespace

void dropItemAt(Game& game, const Vec3& point, ItemStack stack, std::optional<Vec3> motion) {
    noteDrop(game, point.cell(), stack);
    if (game.settings.drops == DropMode::Entities) {
        const double sideways = static_cast<float>(luckOf(game) * double{0.2F} - double{0.1F});
        spawnItem(game, point, stack, motion.value_or(Vec3{sideways, hop, sideways}));
    }
}

double dropOffset(const Game& game) {
    constexpr float spread = 0.7F;
    return double{floatLuckOf(game) * spread} + double{1 - spread} * 0.5;
}

void dropItem(Game& game, Site pos, ItemStack stack) {
    dropItemAt(game, Vec3::cornerOf(pos) + Vec3::all(dropOffset(game)), stack);
}

void spillStack(Game& game, ItemStack stack, const std::function<Vec3(float offset)>& placeAt) {
    constexpr int smallestPiece = 10;
    const Vec3 point = placeAt(floatLuckOf(game) * 0.8F + 0.1F);
    noteDrop(game, point.cell(), stack);
    while (stack.count > 0 && game.settings.drops == DropMode::Entities) {
        const int most = stack.count <= smallestPiece
                             ? smallestPiece
                             : pick(game, point.cell(), smallestPiece, 21, "the next pile has up to {drawn} items");
        const ItemStack piece = stackOf(stack.id, stack.damage, std::min<int>(most, stack.count));
        stack.count = static_cast<std::int8_t>(stack.count - piece.count);
        spawnItem(game, point, piece, {0, hop, 0});
    }
}

bool survives(Game& game, Site pos, DropCause cause) {
    return cause == DropCause::Broken ||
           happensInTenths(game, pos, 3, "the {block} at {pos} drops its item", "the {block} at {pos} drops nothing");
}

void dropEach(Game& game, Site pos, DropCause cause, int count, ItemStack item) {
    for (; count > 0; --count) {
        if (survives(game, pos, cause)) {
            dropItem(game, pos, item);
        }
    }
}

void dropBlock(Game& game, Site pos, Cell block, DropCause cause) {
    if (game.rules.isClient) {
        return;
    }
    const Dropping dropping(game, {MatterEvent::Kind::DropBlock, pos, block});
    const BlockBehaviour& behaviour = game.blocks[block.id()];
    if (behaviour.onDrop != nullptr) {
        behaviour.onDrop(game, pos, block, cause);
        return;
    }
    const BlockDrop& drop = behaviour.drop;
    const int count = drop.most > drop.count ? pick(game, pos, drop.count, drop.most - drop.count + 1,
                                                    "the {block} at {pos} gives {drawn} items")
                                             : drop.count;
    dropEach(game, pos, cause, count,
             stackOf(drop.item != 0 ? drop.item : numberOf(block.id()), drop.damage | (block.meta() & drop.keptMeta)));
}

void popOff(Game& game, Site pos, BlockId block, const Reason& reason) {
    game.because(reason);
    dropBlock(game, pos, Cell{block, pos.meta()});
    setBlockId(game, pos, BlockId::Air);
}

void popUnlessItCanStay(Game& game, Site pos, BlockId self) {
    if (game.blocks[self].canStay(game, pos, self)) {
        game.decide(stayingPut);
    } else {
        popOff(game, pos, self);
    }
}

void needSupport(BlockBehaviour& block, bool (*canStay)(Game& game, Site pos, BlockId self)) {
    block.canStay = canStay;
    block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { popUnlessItCanStay(game, pos, self.id()); };
}

} // namespace tickscope
