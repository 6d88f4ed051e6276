#pragma once

#include "core/blocks/game_version.h"
#include "core/world/te_data.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace tickscope::ui {

/// One stack: an item's name, which completes as it is typed, its count and its damage.
class ItemEditor : public QWidget {
    Q_OBJECT

public:
    ItemEditor(const QString& name, ItemStack stack, GameVersion version);

    /// Throws InputError for an item that is unknown, or that the version lacks.
    ItemStack stack() const;
    /// Empty while the name is none that it takes.
    ItemStack stackSoFar() const;
    void hideCount();

signals:
    void edited();

private:
    ItemStack m_initial;
    GameVersion m_version;
    QLineEdit* m_item;
    QSpinBox* m_count;
    QSpinBox* m_damage;
};

/// A row for each of a few slots. More are laid out as in the game, above one row for the chosen one.
class InventoryEditor : public QWidget {
public:
    /// The slots are named as those of that type of TE.
    InventoryEditor(const std::vector<ItemStack>& items, TeType type, GameVersion version);

    /// Throws InputError.
    std::vector<ItemStack> stacks() const;

private:
    std::vector<ItemEditor*> m_slots;
};

} // namespace tickscope::ui
