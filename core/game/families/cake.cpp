// Cake. Its metadata counts the slices that are gone.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::cake {
namespace {

constexpr Reason eating{"eat a slice, with updates",
                        "The player eats a slice of the cake at {pos}, which makes {meta} of 6.", StepKind::SetMeta};
constexpr Reason finishing{"after the sixth: become air", "The player eats the last slice of the cake at {pos}."};

void used(Game& game, Site pos, BlockId /*self*/) {
    if (const int eaten = pos.meta() + 1; eaten < 6) {
        game.because(eating);
        setMeta(game, pos, eaten);
    } else {
        game.because(finishing);
        setBlockId(game, pos, BlockId::Air);
    }
}

std::optional<Aabb> outline(Game& /*game*/, Site pos, BlockId /*self*/) {
    return pixels(1 + pos.meta() * 2, 0, 1, 15, 8, 15);
}

std::optional<Aabb> collision(Game& /*game*/, Site pos, BlockId /*self*/) {
    Aabb box = insetCell(pos, 0.0625F, pos.y() + 0.4375);
    box.min.x = floatSum(BlockPos(pos).x, static_cast<float>(1 + pos.meta() * 2) / 16);
    return box;
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Cake}, [](BlockBehaviour& block) {
        needSupport(block, [](Game& game, Site pos, BlockId) { return game.traitsAt(pos + Facing::Down).solid; });
        block.onUse = used;
        block.canPlace = isPlacedWhereItCanStay;
        block.drop = dropsNothing;
        block.outline = outline;
        block.collisionBox = collision;
    });
}

const Rules rules{{{ActionKind::Use, BlockId::Cake}, "use: cake", {eating, finishing}}};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::cake
