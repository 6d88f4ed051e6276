#pragma once

#include "core/blocks/block_set.h"
#include "core/world/te_fields.h"

#include <QScrollArea>

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tickscope::ui {

/// The TE that this block makes for itself, if any.
std::optional<TeData> ownTeOf(BlockId id, const BlockSet& blocks);

/// One stack: an item's name, which completes as it is typed, its count and its damage.
class ItemEditor : public QWidget {
public:
    ItemEditor(const QString& name, ItemStack stack, GameVersion version);

    /// Throws InputError for an item that is unknown, or that the version lacks.
    ItemStack stack() const;

private:
    ItemStack m_initial;
    GameVersion m_version;
    QLineEdit* m_item;
    QSpinBox* m_count;
    QSpinBox* m_damage;
};

/// A row for each slot. It scrolls if there are many.
class InventoryEditor : public QScrollArea {
public:
    /// The slots are named as those of that type of TE.
    InventoryEditor(const std::vector<ItemStack>& items, TeType type, GameVersion version);

    /// Throws InputError.
    std::vector<ItemStack> stacks() const;

private:
    std::vector<ItemEditor*> m_slots;
};

/// A TE of any type that the version has, with the fields that the game saves, or no TE.
class TeEditor : public QWidget {
public:
    TeEditor(const std::optional<TeData>& te, GameVersion version);

    /// Throws InputError.
    std::optional<TeData> te() const;
    void setTe(const std::optional<TeData>& te);
    std::optional<TeType> type() const;

private:
    using Reader = std::function<TeFieldValue()>;

    Reader addField(const TeField& field);

    GameVersion m_version;
    std::optional<TeData> m_given;
    QFormLayout* m_form;
    QComboBox* m_type;
    std::vector<Reader> m_readers;
};

} // namespace tickscope::ui
