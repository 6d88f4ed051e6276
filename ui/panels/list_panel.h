#pragma once

#include "ui/widgets/panel.h"
#include "ui/widgets/row_list.h"

class QLineEdit;

namespace tickscope::ui {

/// A panel around a RowModel, which it owns, with the model's caption and a strip for what just left the list.
class ListPanel : public Panel {
    Q_OBJECT

public:
    ListPanel(const QString& title, RowModel* model, int rowHeight = RowList::rowHeight, QWidget* parent = nullptr);

    RowList& list() const { return *m_list; }
    /// Puts a filter field into the header.
    void addFilter(const QString& help);
    /// Null without one.
    QLineEdit* filterField() const { return m_filter; }
    /// Applies what has been typed without waiting for a pause.
    void applyFilter();

private:
    RowList* m_list;
    QLineEdit* m_filter = nullptr;
    QString m_applied;
};

// The standard ones, each over any controller.
ListPanel* makeStepsPanel(Controller& controller);
ListPanel* makeInspectorPanel(Controller& controller);
ListPanel* makeLoadedPanel(Controller& controller);
ListPanel* makePostponedPanel(Controller& controller);
ListPanel* makeChunkMapPanel(Controller& controller);
ListPanel* makeSyncDeltaPanel(Controller& controller);
ListPanel* makeUndoPanel(Controller& controller);
ListPanel* makeEntitiesPanel(Controller& controller);
ListPanel* makeScheduledTicksPanel(Controller& controller);

} // namespace tickscope::ui
