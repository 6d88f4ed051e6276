#include "core/game/light_queries.h"

#include "core/light/settled_light.h"

namespace tickscope {
namespace {

SettledLight settledLightOf(const Game& game) {
    return {game.world, [&game](BlockId id) -> const BlockTraits& { return game.blocks[id].traits; }};
}

bool hasLightFrom(SettledLight::Sources sources, const Game& game, Site pos, int level) {
    return game.settings.light ? *game.settings.light >= level : settledLightOf(game).isAtLeast(level, pos, sources);
}

} // namespace

bool seesSky(const Game& game, Site pos) {
    return settledLightOf(game).seesSky(pos);
}

bool hasLight(const Game& game, Site pos, int level) {
    return hasLightFrom(SettledLight::Sources::BlocksAndSky, game, pos, level);
}

bool hasBlockLight(const Game& game, Site pos, int level) {
    return hasLightFrom(SettledLight::Sources::Blocks, game, pos, level);
}

bool seemsLit(const Game& game, Site pos, int level) {
    using enum BlockId;
    if (const BlockId id = pos.id(); id != Slab && id != Farmland && id != WoodenStairs && id != CobblestoneStairs) {
        return hasLight(game, pos, level);
    }
    return std::ranges::any_of(allFacings,
                               [&](Facing side) { return side != Facing::Down && hasLight(game, pos + side, level); });
}

} // namespace tickscope
