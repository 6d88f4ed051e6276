#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/search_setup.h"

#include <QWidget>

class QListWidget;

namespace tickscope::ui {

/// The blocks that a varied cell may hold, with buttons to add, change and remove one.
class ChoiceEditor : public QWidget {
public:
    ChoiceEditor(std::vector<BlockChoice> choices, BlockSet blocks);

    const std::vector<BlockChoice>& choices() const { return m_choices; }

private:
    /// For a new one if `row` is -1.
    void askForChoice(int row);
    void store(const BlockChoice& choice);
    void showChoices(int currentRow);

    std::vector<BlockChoice> m_choices;
    BlockSet m_blocks;
    QListWidget* m_list;
};

} // namespace tickscope::ui
