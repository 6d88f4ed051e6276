#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// Rows that are TEs. A click selects one.
class TeRowsModel : public RowModel {
    Q_OBJECT

protected:
    using RowModel::RowModel;

    struct Entry {
        TeRef te = TeRef::Null;
        BlockPos pos;
        Row::Mark mark = Row::Mark::Blank;
        bool lit = false;
    };

    /// Before filtering.
    virtual std::vector<Entry> listEntries(Summary& summary) const = 0;

    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    bool isSelected(const Entry& entry) const;
    std::optional<int> firstRow(const std::function<bool(const Entry&)>& wanted) const;

    std::vector<Entry> m_entries;
    Summary m_listed;
};

/// The loaded or the postponed list, with how far the game's loop over it has got.
class TeListModel : public TeRowsModel {
    Q_OBJECT

public:
    TeListModel(Controller& controller, TeListKind kind, QObject* parent = nullptr);

protected:
    std::vector<Entry> listEntries(Summary& summary) const override;

private:
    TeListKind m_kind;
};

/// The TE maps of all loaded chunks, by chunk and position.
class ChunkMapModel : public TeRowsModel {
    Q_OBJECT

public:
    explicit ChunkMapModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::vector<Entry> listEntries(Summary& summary) const override;
};

} // namespace tickscope::ui
