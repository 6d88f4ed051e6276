#pragma once

#include "core/blocks/block_set.h"
#include "core/world/entity.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;

namespace tickscope::ui {

/// An entity that fits the cell: a cart on a rail, else an item that lies in it, or on it if it is solid.
SavedEntity proposedEntity(BlockPos pos, Cell cell, const BlockSet& blocks);

/// An entity of any kind that runs, with the fields that the game saves.
class EntityEditor : public QWidget {
public:
    EntityEditor(const SavedEntity& entity, const BlockSet& blocks);

    /// Throws InputError.
    SavedEntity entity() const;

private:
    void showKind(const EntityData& data);
    std::function<EntityData()> addFields(const ItemData& data);
    std::function<EntityData()> addFields(const FallingData& data);
    std::function<EntityData()> addFields(const TntData& data);
    std::function<EntityData()> addFields(const CartData& data);
    /// Labelled by its accessible name.
    template <typename Field>
    Field* add(Field* field);

    BlockSet m_blocks;
    QFormLayout* m_form;
    QComboBox* m_kind;
    int m_commonRows = 0;
    std::function<SavedEntity()> m_readCommon;
    std::function<EntityData()> m_readData;
};

} // namespace tickscope::ui
