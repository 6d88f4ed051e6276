#pragma once

#include "core/scenario/scenario.h"
#include "ui/widgets/panel.h"

#include <functional>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace tickscope::ui {

class BlockEditor;

/// The palette, and the block that is held for placing.
class BuildPanel : public Panel {
public:
    explicit BuildPanel(const BlockSet& blocks);

    /// Above the palette.
    void addToolRow(const QList<QAction*>& actions);
    void setBlocks(const BlockSet& blocks);
    QSize minimumSizeHint() const override;
    void focusSearch();

    Cell held() const;
    const TeSetup& heldTe() const { return m_heldTe; }
    bool facesAutomatically() const;
    /// Exactly as given, so it no longer faces automatically.
    void hold(Cell cell, TeSetup te);

    std::function<void()> heldChanged;
    /// A block was taken from the palette.
    std::function<void()> chosen;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createHeldPane();
    void listBlocks();
    void search(const QString& query);
    void choose();
    void showHeld();

    BlockSet m_blocks;
    TeSetup m_heldTe;
    QWidget* m_tools;
    QLineEdit* m_search;
    QListWidget* m_palette;
    QLabel* m_heldName;
    QCheckBox* m_automatic;
    BlockEditor* m_editor;
};

} // namespace tickscope::ui
