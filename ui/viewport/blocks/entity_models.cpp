#include "ui/viewport/blocks/entity_models.h"

#include "ui/viewport/blocks/shapes.h"

namespace tickscope::ui {
namespace {

/// Each is built standing in the middle of a cell's floor.
class EntityModeller {
public:
    EntityModeller(ModelBuilder& model, BlockModels& blocks) : m_model(model), m_blocks(blocks) {}

    /// A stack shows as two.
    void operator()(const ItemData& data) const {
        const ItemStack& stack = data.item;
        const auto id = static_cast<BlockId>(stack.id);
        const bool isBlock = stack.id > 0 && stack.id < 256;
        ModelBuilder sprite;
        if (!isBlock) {
            const BlockLook& look = itemLookOf(stack.id, stack.damage);
            look.shape->build(sprite, {0, 0, look, LookRules::of(allGameVersions.back())});
        }
        const Cell cell = isBlock ? carriedCell(id, stack.damage) : Cell();
        const float size = isBlock && m_blocks.blocks().traits(id).solid ? 0.3F : 0.46F;
        m_model.turn(Axis::Y, isBlock ? 15 : 32);
        for (int copy = 0; copy < (stack.count > 1 ? 2 : 1); ++copy) {
            addScaled(isBlock ? m_blocks.alone(cell) : sprite.model(), size);
            m_model.shift({1.3F, 0.8F, -1.3F});
        }
    }

    void operator()(const FallingData& data) const {
        addScaled(m_blocks.alone(Cell(data.tile == BlockId::Air ? BlockId::MovingBlock : data.tile)), 0.98F);
    }

    /// Its cord burns down, and it is paler in every other five ticks.
    void operator()(const TntData& data) const {
        constexpr int wholeFuse = 80;
        addScaled(m_blocks.alone(Cell(BlockId::Tnt)), 0.98F);
        if (data.fuse / 5 % 2 == 0) {
            m_model.box({0, 0.1F, 0}, {16, 15.9F, 16}, paintOf("plain", 0x58ffffff, true));
        }
        const float tip = 16.5F + 5 * static_cast<float>(std::clamp(data.fuse, 0, wholeFuse)) / wholeFuse;
        m_model.box({11.5, 15.6F, 4.5}, {12.5, tip, 5.5}, paintOf("soft", 0xff4a4038));
        m_model.box({11, tip, 4}, {13, tip + 2, 6}, paintOf("plain", 0xffffd257, true));
    }

    void operator()(const CartData& data) const {
        const Paint wall = paintOf("cart");
        const Paint dark = paintOf("soft", 0xff3f444d);
        m_model.box({2.5, 2, 1}, {13.5, 3.5, 15}, dark);
        for (int half = 0; half < 2; ++half) {
            m_model.box({1.5, 2.5, 0}, {3, 10, 16}, wall);
            m_model.box({3, 2.5, 0}, {13, 10, 1.5}, wall);
            for (const float z : {2.0F, 10.5F}) {
                m_model.box({1, 0, z + 0.8F}, {4.8F, 3.5, z + 2.7F}, dark);
                m_model.box({1.1F, 0.8F, z}, {4.7F, 2.7F, z + 3.5F}, dark);
            }
            m_model.turn(Axis::Y, 180);
        }
        m_model.shift({0, 5, 0});
        if (data.type == CartType::Chest) {
            addScaled(m_blocks.alone(Cell(BlockId::Chest, 3)), 0.62F);
        } else if (data.type == CartType::Furnace) {
            addScaled(m_blocks.alone(Cell(data.fuel > 0 ? BlockId::LitFurnace : BlockId::Furnace, 3)), 0.62F);
        }
    }

    void addFlames(float size) const {
        m_model.part([&] {
            // Low, so that what burns still shows.
            m_model.shift({0, -4, 0});
            m_model.stretch({1, 0.5, 1});
            addScaled(m_blocks.alone(Cell(BlockId::Fire)), size);
        });
    }

private:
    static Paint paintOf(const char* tile, QRgb tint = 0xffffffff, bool glows = false) {
        return {TileAtlas::instance().find(tile), tint, glows};
    }

    /// An item's damage is the variant of its block, but tells no facing.
    static Cell carriedCell(BlockId id, int damage) {
        const bool isFronted = id == BlockId::Furnace || id == BlockId::Dispenser;
        const bool isPiston = id == BlockId::Piston || id == BlockId::StickyPiston;
        return Cell(id, isFronted ? 3 : isPiston ? 1 : damage);
    }

    void addScaled(const BlockModel& part, float size) const {
        m_model.part([&] {
            m_model.shift({0, 8 * size - 8, 0});
            m_model.stretch({size, size, size});
            m_model.add(part);
        });
    }

    ModelBuilder& m_model;
    BlockModels& m_blocks;
};

} // namespace

BlockModel modelOf(const SceneEntity& entity, BlockModels& blocks) {
    ModelBuilder model;
    const EntityModeller modeller(model, blocks);
    model.shift({-8, 0, -8});
    if (entity.burning) {
        const Aabb shape = entity.shape();
        modeller.addFlames(static_cast<float>(shape.max.x - shape.min.x) * 1.6F);
    }
    model.turn(Axis::Y, entity.yaw);
    model.turn(Axis::X, -entity.pitch, {8, 0, 8});
    std::visit(modeller, entity.data);
    return model.model();
}

} // namespace tickscope::ui
