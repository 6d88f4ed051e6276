#pragma once

#include "ui/compare/comparison.h"
#include "ui/widgets/panel.h"

class QTableWidget;

namespace tickscope::ui {

/// The last outcome in all five versions, with what differs from the scenario's own version marked.
/// A click on a version compares with it, and one on a cell's row goes there.
class VersionPanel : public Panel {
    Q_OBJECT

public:
    explicit VersionPanel(Comparison& comparison);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showProgress();
    void refresh();
    void fill(const VersionTable& table);
    void activate(int row, int column);

    Comparison& m_comparison;
    QTableWidget* m_table;
};

} // namespace tickscope::ui
