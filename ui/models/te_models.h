#pragma once

#include "ui/models/row_model.h"

#include <tsl/robin_set.h>

namespace tickscope::ui {

/// Rows that are TEs. A click selects one.
class TeRowsModel : public RowModel {
    Q_OBJECT

protected:
    using RowModel::RowModel;

    struct Entry {
        TeRef te = TeRef::Null;
        BlockPos pos;
        /// Its place among all the entries, before any was left out.
        std::uint32_t rank = 0;
    };

    /// What changes from step to step, even where the entries do not.
    struct StepMarks {
        Summary summary;
        std::optional<LoopProgress> loop;
        tsl::robin_set<TeRef> lit;
    };

    /// Before filtering, and without their ranks.
    virtual std::vector<Entry> listEntries() const = 0;
    virtual StepMarks markStep() const = 0;

    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    void relist();
    Row::Mark markOf(const Entry& entry) const { return Row::markOf(m_marks.loop, entry.rank); }
    bool isSelected(const Entry& entry) const;
    std::optional<int> firstRow(const std::function<bool(const Entry&)>& wanted) const;

    std::vector<Entry> m_entries;
    std::size_t m_outside = 0;
    QString m_caption;
    StepMarks m_marks;
};

/// The loaded or the postponed list, with how far the game's loop over it has got.
class TeListModel : public TeRowsModel {
    Q_OBJECT

public:
    TeListModel(Controller& controller, TeListKind kind, QObject* parent = nullptr);

protected:
    std::vector<Entry> listEntries() const override;
    StepMarks markStep() const override;

private:
    TeListKind m_kind;
};

/// The TE maps of all loaded chunks, by chunk and position.
class ChunkMapModel : public TeRowsModel {
    Q_OBJECT

public:
    explicit ChunkMapModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::vector<Entry> listEntries() const override;
    StepMarks markStep() const override;
};

} // namespace tickscope::ui
