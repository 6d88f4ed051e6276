#include "ui/viewport/blocks/block_models.h"

#include "ui/viewport/blocks/shapes.h"

namespace tickscope::ui {

const BlockModel& BlockModels::of(Cell cell, const std::function<Cell(BlockPos)>& neighbour) {
    const BlockLook& look = lookOf(cell);
    const LookRules& rules = LookRules::of(m_version);
    const Links links =
        look.shape->links != nullptr ? look.shape->links({cell, neighbour, BlockTraitTable::of(m_version), rules}) : 0;
    const auto [entry, isNew] = m_models.try_emplace(std::uint32_t{cell.bits()} << 8 | links);
    if (isNew && !cell.isAir()) {
        ModelBuilder builder;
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
    const auto isClear = [](const Quad& quad) {
        return qAlpha(quad.paint.tint) < 255 || TileAtlas::instance().hasHoles(quad.paint.tile);
    };
    const BlockModel& model = alone(cell);
    if (std::ranges::count_if(model, fillsWall) == 6) {
        if (std::ranges::none_of(model, isClear)) {
            return Fill::Opaque;
        }
        return cell.id() == BlockId::MovingBlock ? Fill::Partial : Fill::Merging;
    }
    return lookOf(cell).shape->merges ? Fill::Merging : Fill::Partial;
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
