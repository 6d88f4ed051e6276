#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tickscope::ui {

/// Draws the block only once it is shown.
QIcon iconOfBlock(Cell cell, GameVersion version);

/// The metadata that a new block of this kind has.
Cell freshCell(BlockId id, GameVersion version);

/// A block's properties and its raw metadata, which follow each other.
class BlockEditor : public QWidget {
public:
    enum class Kind : std::uint8_t { Fixed, Choosable };

    BlockEditor(Cell cell, GameVersion version, Kind kind);

    Cell cell() const { return m_cell; }
    void setCell(Cell cell, GameVersion version);

    /// The user changed it; the argument is what it was.
    std::function<void(Cell)> edited;

private:
    void addKindRow();
    void addPropertyRows();
    void showValues();
    void edit(Cell cell);

    Cell m_cell;
    GameVersion m_version;
    QFormLayout* m_form;
    QSpinBox* m_meta;
    std::vector<std::pair<std::string, QComboBox*>> m_properties;
};

} // namespace tickscope::ui
