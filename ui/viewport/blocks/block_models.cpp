#include "ui/viewport/blocks/block_models.h"

#include "core/blocks/custom_blocks.h"
#include "ui/viewport/blocks/shapes.h"
#include "ui/viewport/blocks/user_textures.h"

namespace tickscope::ui {
namespace {

/// South, which turns nothing, unless it is a user's block with a `facing`.
Facing frontOfCustom(Cell cell, const BlockSet& blocks) {
    const BlockState* state = blocks.custom() != nullptr ? blocks.custom()->registry().stateOf(cell) : nullptr;
    const Property* facing = state != nullptr ? state->type().findProperty(property::facing.name) : nullptr;
    return facing != nullptr && facing->kind() == PropertyKind::Direction ? state->get(property::facing)
                                                                          : Facing::South;
}

} // namespace

BlockModels::BlockModels(const BlockSet& blocks, std::shared_ptr<const UserTextures> textures)
    : m_blocks(blocks), m_textures(std::move(textures)) {
    for (std::size_t number = 0; number < blockIdCount; ++number) {
        const auto id = static_cast<BlockId>(number);
        if (const BlockTraits& traits = blocks.traits(id); traits.exists) {
            const Shape* shape = (blocks.version() ? lookOf(Cell(id)) : laterLookOf(Cell(id))).shape;
            m_machinery[number] = traits.container || id == BlockId::Lamp || id == BlockId::LitLamp ||
                                  id == BlockId::DetectorRail ||
                                  std::ranges::any_of(redstoneShapes(), [&](const Shape& s) { return &s == shape; });
        }
    }
}

const BlockLook& BlockModels::look(Cell cell) {
    const auto [entry, isNew] = m_looks.try_emplace(cell.bits());
    if (!isNew) {
        return entry->second;
    }
    const BlockTraits& traits = m_blocks.traits(cell.id());
    const CustomBlock* custom = m_blocks.custom() != nullptr ? m_blocks.custom()->find(cell.id()) : nullptr;
    if (custom != nullptr || !traits.exists) {
        return entry->second = standInLook(cell.id(), traits, custom != nullptr ? custom->colour : std::nullopt);
    }
    const BlockLook& own = m_blocks.version() ? lookOf(cell) : laterLookOf(cell);
    // A terrain.png has no tiles for what came later.
    return entry->second = m_textures && &own == &lookOf(cell) ? withTerrainPng(own, cell) : own;
}

bool BlockModels::hasHoles(const Paint& paint) const {
    return paint.isUsers ? m_textures->hasHoles(paint.tile) : TileAtlas::instance().hasHoles(paint.tile);
}

const BlockModel& BlockModels::of(Cell cell, const std::function<Cell(BlockPos)>& neighbour) {
    const BlockLook& look = this->look(cell);
    const LookRules& rules = LookRules::of(m_blocks.version().value_or(allGameVersions.back()));
    const Links links = look.shape->links != nullptr ? look.shape->links({cell, neighbour, m_blocks, rules}) : 0;
    const auto [entry, isNew] = m_models.try_emplace(std::uint64_t{cell.bits()} << 32 | links);
    if (isNew && !cell.isAir()) {
        ModelBuilder builder;
        builder.face(frontOfCustom(cell, m_blocks));
        look.shape->build(builder, {cell.meta(), links, look, rules});
        entry->second = builder.model();
    }
    return entry->second;
}

const BlockModel& BlockModels::alone(Cell cell) {
    return of(cell, [](BlockPos) { return Cell(); });
}

Fill BlockModels::measureFill(Cell cell) {
    const auto fillsWall = [](const Quad& quad) {
        return quad.onBoundary && (quad.corners[2] - quad.corners[0]).lengthSquared() > 1.999F;
    };
    const auto isClear = [&](const Quad& quad) { return qAlpha(quad.paint.tint) < 255 || hasHoles(quad.paint); };
    const BlockModel& model = alone(cell);
    if (std::ranges::count_if(model, fillsWall) == 6) {
        if (std::ranges::none_of(model, isClear)) {
            return Fill::Opaque;
        }
        return cell.id() == BlockId::MovingBlock ? Fill::Partial : Fill::Merging;
    }
    return look(cell).shape->merges ? Fill::Merging : Fill::Partial;
}

BlockModel BlockModels::moving(const SceneMovingBlock& block) {
    const BlockId id = block.carried.id();
    const float progress = std::clamp(block.progress, 0.0F, 1.0F);
    // The moving block is the cell that its load arrives in.
    const QVector3D offset = toVector(offsetOf(block.facing)) * (block.extending ? progress - 1 : 1 - progress);

    ModelBuilder head;
    BlockModel standing;
    BlockModel sliding;
    if (id == BlockId::PistonHead) {
        buildPistonHead(head, block.carried, block.extending ? progress : 1);
        sliding = head.model();
    } else if (block.source && !block.extending && (id == BlockId::Piston || id == BlockId::StickyPiston)) {
        // A retracting piston is itself the moving block: its body stays while its head comes home.
        const int facing = static_cast<int>(block.facing);
        buildPistonHead(head, Cell(BlockId::PistonHead, facing | (id == BlockId::StickyPiston ? 8 : 0)), 1 - progress);
        sliding = head.model();
        standing = alone(Cell(id, facing | 8));
    } else {
        sliding = alone(block.carried.isAir() ? Cell(BlockId::MovingBlock) : block.carried);
    }
    for (Quad& quad : sliding) {
        quad.onBoundary = quad.onBoundary && offset.isNull();
        for (QVector3D& corner : quad.corners) {
            corner += offset;
        }
    }
    standing.insert(standing.end(), sliding.begin(), sliding.end());
    return standing;
}

} // namespace tickscope::ui
