#pragma once

#include "core/blocks/block_set.h"
#include "core/blocks/cell.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tickscope::ui {

/// Draws the block only once it is shown.
QIcon iconOfBlock(Cell cell, const BlockSet& blocks);

/// The metadata that a new block of this kind has.
Cell freshCell(BlockId id, const BlockSet& blocks);

/// A choice among the kinds of block up to `last`. It offers `chosen` even if the set lacks it.
QComboBox* blockChoice(const QString& name, BlockId chosen, const BlockSet& blocks,
                       BlockId last = BlockId{blockIdCount - 1});
BlockId chosenBlock(const QComboBox& choice);

/// A block's properties and its raw metadata, which follow each other.
class BlockEditor : public QWidget {
public:
    enum class Kind : std::uint8_t { Fixed, Choosable };

    BlockEditor(Cell cell, const BlockSet& blocks, Kind kind);

    Cell cell() const { return m_cell; }
    void setCell(Cell cell, const BlockSet& blocks);

    /// The user changed it; the argument is what it was.
    std::function<void(Cell)> edited;

private:
    void addKindRow();
    void addPropertyRows();
    void showValues();
    void edit(Cell cell);

    Cell m_cell;
    BlockSet m_blocks;
    QFormLayout* m_form;
    QSpinBox* m_meta;
    std::vector<std::pair<std::string, QComboBox*>> m_properties;
};

} // namespace tickscope::ui
