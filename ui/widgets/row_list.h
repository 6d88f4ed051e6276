#pragma once

#include "ui/models/row_model.h"

#include <QTableView>

namespace tickscope::ui {

class RowPainter;

/// Shows a RowModel. It is a table of one column, because a QListView lays out every row and a table does not.
/// Up and Down move among the rows, Enter activates one, and + or - folds it.
class RowList : public QTableView {
    Q_OBJECT

public:
    static constexpr int rowHeight = 22;
    static constexpr int tallRowHeight = 40;

    explicit RowList(RowModel& model, int heightOfRows = rowHeight, QWidget* parent = nullptr);

    RowModel& rows() const { return m_rows; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    RowPainter painterFor(int row, Row content) const;
    void showFocusRow();

    RowModel& m_rows;
    int m_hiddenDepth = 0;
    int m_hoveredRow = -1;
    bool m_usingKeys = false;
};

} // namespace tickscope::ui
