#pragma once

#include "core/debugger/doctor/repair.h"

#include <QAbstractTableModel>

namespace tickscope::ui {

/// What a repair would do, with a tick for each fix. What cannot be mended comes first, and has none.
class TreatmentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Finding, Place, Fix, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A fix that was unticked stays so.
    void setReport(const Save& save, RepairReport report);
    Repair::Choice choice() const;
    /// Such as "3 findings will be mended."
    QString summary() const;
    QString storyOf(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_report.treatments.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    using Key = std::tuple<std::size_t, SaveFindingKind, std::string>;
    static Key keyOf(std::size_t dimension, const SaveFinding& finding) {
        return {dimension, finding.kind, finding.key()};
    }
    const Treatment& at(int row) const { return m_report.treatments.at(static_cast<std::size_t>(row)); }
    bool isTicked(const Treatment& treatment) const;
    QString textOf(const Treatment& treatment, int column) const;

    RepairReport m_report;
    QStringList m_dimensions;
    std::set<Key> m_unticked;
};

} // namespace tickscope::ui
