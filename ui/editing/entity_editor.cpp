#include "ui/editing/entity_editor.h"

#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/forms.h"
#include "ui/editing/te_editor.h"
#include "ui/viewport/blocks/shapes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace tickscope::ui {
namespace {

/// The game loads any faster motion as 0.
constexpr double fastestMotion = 10;
constexpr int largestShort = std::numeric_limits<std::int16_t>::max();

/// A new one of each kind, in the order of the choice.
std::vector<EntityData> freshEntities() {
    constexpr ItemStack diamond{264, 0, 1, true};
    constexpr int wholeFuse = 80;
    return {ItemData{diamond},
            FallingData{BlockId::Sand},
            TntData{wholeFuse},
            CartData{CartType::Plain},
            CartData{.type = CartType::Chest, .items = std::vector<ItemStack>(CartData::slotCount)},
            CartData{CartType::Furnace}};
}

int kindIndexOf(const EntityData& data) {
    const auto* cart = std::get_if<CartData>(&data);
    const bool isSpecialCart = cart != nullptr && (cart->type == CartType::Chest || cart->type == CartType::Furnace);
    return static_cast<int>(data.index()) + (isSpecialCart ? static_cast<int>(cart->type) : 0);
}

} // namespace

SavedEntity proposedEntity(BlockPos pos, Cell cell, const BlockSet& blocks) {
    return {.pos = Vec3::cornerOf(blocks.traits(cell.id()).solid ? pos + Facing::Up : pos) + Vec3::all(0.5),
            .data = railCourseOf(cell) ? CartData{} : freshEntities().front()};
}

template <typename Field>
Field* EntityEditor::add(Field* field) {
    addFormRow(*m_form, field->accessibleName(), field);
    return field;
}

EntityEditor::EntityEditor(const SavedEntity& entity, const BlockSet& blocks)
    : m_blocks(blocks), m_form(nestedForm(this)),
      m_kind(choiceBox(tr("Entity"), {tr("item"), tr("falling block"), tr("primed TNT"), tr("cart"), tr("chest cart"),
                                      tr("furnace cart")})) {
    add(m_kind)->setCurrentIndex(kindIndexOf(entity.data));
    auto* pos = add(new PointEditor(tr("Position"), entity.pos, maxCoordinate));
    auto* motion = add(new PointEditor(tr("Motion"), entity.motion, fastestMotion));
    motion->setToolTip(tr("In blocks a tick"));
    auto* yaw = add(new RealBox(tr("Yaw"), -360, 360, entity.yaw));
    QSpinBox* fire = add(numberBox(tr("Fire"), -largestShort - 1, largestShort, entity.fire));
    fire->setToolTip(tr("The ticks that it still burns"));
    auto* onGround = new QCheckBox;
    onGround->setAccessibleName(tr("On the ground"));
    add(onGround)->setChecked(entity.onGround);
    m_commonRows = m_form->rowCount();
    m_readCommon = [=, pitch = entity.pitch] {
        return SavedEntity{pos->point(), motion->point(), static_cast<float>(yaw->value()),
                           pitch,        fire->value(),   onGround->isChecked()};
    };
    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { showKind(freshEntities().at(static_cast<std::size_t>(index))); });
    showKind(entity.data);
    setFocusProxy(m_kind);
}

SavedEntity EntityEditor::entity() const {
    SavedEntity entity = m_readCommon();
    entity.data = m_readData();
    return entity;
}

void EntityEditor::showKind(const EntityData& data) {
    while (m_form->rowCount() > m_commonRows) {
        m_form->removeRow(m_commonRows);
    }
    m_readData = std::visit([this](const auto& kind) { return addFields(kind); }, data);
}

std::function<EntityData()> EntityEditor::addFields(const ItemData& data) {
    auto* item = new ItemEditor(tr("Item"), data.item, *m_blocks.version());
    addFormRow(*m_form, tr("Item"), item);
    QSpinBox* health = add(numberBox(tr("Health"), 0, 255, data.health));
    QSpinBox* age = add(numberBox(tr("Age"), -largestShort - 1, largestShort, data.age));
    age->setToolTip(tr("In ticks. An item vanishes at 6,000."));
    return [=] {
        if (!item->stack().present) {
            throw InputError(tr("Name the item").toStdString());
        }
        return ItemData{item->stack(), health->value(), age->value()};
    };
}

std::function<EntityData()> EntityEditor::addFields(const FallingData& data) {
    // The game saves it as a byte.
    return [tile = add(blockChoice(tr("Falls as"), data.tile, m_blocks, BlockId{255}))] {
        return FallingData{chosenBlock(*tile)};
    };
}

std::function<EntityData()> EntityEditor::addFields(const TntData& data) {
    QSpinBox* fuse = add(numberBox(tr("Fuse"), -128, 127, data.fuse));
    fuse->setSuffix(tr(" ticks"));
    return [fuse] { return TntData{fuse->value()}; };
}

std::function<EntityData()> EntityEditor::addFields(const CartData& data) {
    if (data.type == CartType::Chest) {
        auto* items = new InventoryEditor(data.items, TeType::Chest, *m_blocks.version());
        m_form->addRow(items);
        return [items] { return CartData{.type = CartType::Chest, .items = items->stacks()}; };
    }
    if (data.type == CartType::Furnace) {
        QSpinBox* fuel = add(numberBox(tr("Fuel"), -largestShort - 1, largestShort, data.fuel));
        auto* x = add(new RealBox(tr("Push x"), -fastestMotion, fastestMotion, data.push.x));
        auto* z = add(new RealBox(tr("Push z"), -fastestMotion, fastestMotion, data.push.z));
        return [=] { return CartData{CartType::Furnace, fuel->value(), {x->value(), 0, z->value()}}; };
    }
    return [data] { return data; };
}

} // namespace tickscope::ui
