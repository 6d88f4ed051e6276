#pragma once

#include "core/blocks/block_set.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QTableView;

namespace tickscope::ui {

/// Any block's table of states, with the metadata that each is stored as.
class BlockBrowser : public QDialog {
    Q_OBJECT

public:
    /// It starts with these blocks, and offers those of every other release.
    explicit BlockBrowser(const BlockSet& own, QWidget* parent = nullptr);

    /// Chooses its block, and lights its state.
    void showCell(Cell cell);

private:
    void listBlocks();
    void filterBlocks();
    void showStates();

    const BlockSet m_own;
    BlockSet m_blocks;
    QComboBox* m_release;
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_title;
    QLabel* m_summary;
    QTableView* m_table;
};

} // namespace tickscope::ui
