#pragma once

#include "core/debugger/stepping/history.h"
#include "ui/models/row_model.h"

namespace tickscope::ui {

/// What has happened to the selected TE, entity or cell. A click goes to an entry's step, and opens its call stack
/// below it.
///
/// Going back keeps the later entries, marked as pending, so that they stay links.
class HistoryModel : public RowModel {
    Q_OBJECT

public:
    explicit HistoryModel(Controller& controller, QObject* parent = nullptr);

    /// A history costs a rerun, so it follows the selection and the cursor only while it is in view and that is quick.
    void setInView(bool inView);
    /// Brings it up to the cursor, however long that takes.
    void complete();

    void toggleFold(int index) override;

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    bool isBehind() const { return !m_subject.empty() && (!m_upTo || *m_upTo < debugger().cursor()); }
    void collect(Controller::Purpose purpose);
    void openEntry(Moment moment, std::size_t entry);
    void closeEntry();
    /// The entry that a row shows, or whose call stack it is part of; one past the last for the row that completes.
    std::size_t entryOf(std::size_t row) const;

    Selection m_subject;
    History m_history;
    /// The cursor when it was last collected in full.
    std::optional<Moment> m_upTo;
    std::optional<std::size_t> m_openEntry;
    std::vector<std::string> m_callStack;
    bool m_inView = false;
    bool m_takesLong = false;
};

} // namespace tickscope::ui
