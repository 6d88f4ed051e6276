#pragma once

#include "ui/models/row_model.h"
#include "ui/saves/save_session.h"

namespace tickscope::ui {

enum class SaveListing : std::uint8_t { Findings, Tes, Entities, Warnings };

/// One listing of the surveyed dimension, or the answer to the session's inquiry while one is open.
class SaveListModel : public RowModel {
    Q_OBJECT

public:
    SaveListModel(Controller& controller, SaveSession& session);

    void setListing(SaveListing listing);
    /// What the row that was last clicked says in full.
    QString story() const;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    void restart();
    std::size_t leadCount() const;
    Lead leadAt(std::size_t index) const;
    QString emptyText() const;

    SaveSession& m_session;
    SaveListing m_listing = SaveListing::Findings;
    std::vector<std::string> m_warnings;
    std::optional<std::size_t> m_chosen;
};

} // namespace tickscope::ui
