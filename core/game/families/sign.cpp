// Standing signs and wall signs.
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::sign {
namespace {

std::optional<Facing> supportOf(Site pos, BlockId self) {
    if (self == BlockId::StandingSign) {
        return Facing::Down;
    }
    return pos.meta() >= 2 && pos.meta() <= 5 ? std::optional(opposite(static_cast<Facing>(pos.meta()))) : std::nullopt;
}

bool canStay(Game& game, Site pos, BlockId self) {
    const std::optional<Facing> support = supportOf(pos, self);
    return support && game.traitsAt(pos + *support).solid;
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::StandingSign, BlockId::WallSign}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Sign, rules);
        needSupport(block, canStay);
        block.drop = {323};
        block.collisionBox = noCollision;
        block.box = column(0.25F, 1);
    });
    table.define({BlockId::WallSign}, [](BlockBehaviour& block) {
        block.outline = [](Game&, Site pos, BlockId self) {
            const std::optional<Facing> wall = supportOf(pos, self);
            return std::optional(wall ? sliceAt(*wall, 2, pixels(0, 4.5, 0, 16, 12.5, 16)) : wholeCell);
        };
    });
}

} // namespace

extern const Family family{define, {}};

} // namespace tickscope::families::sign
