#include "ui/saves/treatment_model.h"

#include "core/support/counted.h"
#include "ui/display_text.h"
#include "ui/saves/inquiry.h"

#include <QApplication>

namespace tickscope::ui {

void TreatmentModel::setReport(const Save& save, RepairReport report) {
    beginResetModel();
    m_report = std::move(report);
    std::ranges::stable_partition(m_report.treatments,
                                  [](const Treatment& treatment) { return treatment.finding.repair.empty(); });
    m_dimensions.clear();
    for (const Dimension& dimension : save.dimensions) {
        m_dimensions << (m_dimensions.isEmpty() ? QString() : qText(dimension.id.name()) + ' ');
    }
    endResetModel();
}

Repair::Choice TreatmentModel::choice() const {
    return [unticked = m_unticked](std::size_t dimension, const SaveFinding& finding) {
        return !unticked.contains(keyOf(dimension, finding));
    };
}

bool TreatmentModel::isTicked(const Treatment& treatment) const {
    return !treatment.finding.repair.empty() &&
           (m_unticked.empty() || !m_unticked.contains(keyOf(treatment.dimension, treatment.finding)));
}

QString TreatmentModel::summary() const {
    auto mended = static_cast<qint64>(m_report.leftOut);
    qint64 unticked = 0;
    qint64 hopeless = 0;
    bool wantsBackup = false;
    for (const Treatment& treatment : m_report.treatments) {
        const SaveFinding& finding = treatment.finding;
        (isTicked(treatment)      ? mended
         : finding.repair.empty() ? hopeless
                                  : unticked) += static_cast<qint64>(finding.count);
        wantsBackup = wantsBackup || (finding.repair.empty() && finding.kind == SaveFindingKind::DamagedChunk);
    }
    if (mended + unticked + hopeless == 0) {
        return tr("This world has nothing to mend.");
    }
    return tr("%1 will be mended.").arg(qText(counted(mended, "finding"))) +
           (unticked == 0 ? QString() : tr(" %1 unticked.").arg(countText(unticked))) +
           (hopeless == 0 ? QString()
                          : (wantsBackup ? tr(" %1 cannot be mended without a backup that has the chunk.")
                                         : tr(" %1 cannot be mended."))
                                .arg(countText(hopeless)));
}

QString TreatmentModel::storyOf(int row) const {
    const SaveFinding& finding = at(row).finding;
    return qText(finding.problem) + ' ' + qText(finding.symptom) + '\n' + tr("Fix: %1").arg(textOf(at(row), Fix));
}

QString TreatmentModel::textOf(const Treatment& treatment, int column) const {
    const SaveFinding& finding = treatment.finding;
    if (column == Fix) {
        return finding.repair.empty() ? tr("None. It is left as it was.") : qText(finding.repair);
    }
    const Lead lead = Lead::of(finding, treatment.dimension);
    return column == Finding ? lead.title
                             : m_dimensions.value(static_cast<qsizetype>(treatment.dimension)) +
                                   (lead.isWholeChunk ? tr("chunk %1,%2").arg(finding.chunk.x).arg(finding.chunk.z)
                                                      : qText(toString(finding.pos)));
}

QVariant TreatmentModel::data(const QModelIndex& index, int role) const {
    const Treatment& treatment = at(index.row());
    const bool canBeMended = !treatment.finding.repair.empty();
    const Theme& theme = Theme::of(QApplication::palette());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(treatment, index.column());
    case Qt::CheckStateRole:
        return index.column() == Finding && canBeMended ? QVariant(isTicked(treatment) ? Qt::Checked : Qt::Unchecked)
                                                        : QVariant();
    case Qt::ForegroundRole:
        return !canBeMended ? theme.danger : isTicked(treatment) ? theme.text : theme.mutedText;
    default:
        return {};
    }
}

QVariant TreatmentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Finding"), tr("Where"), tr("Fix")}.value(section)
               : QVariant();
}

Qt::ItemFlags TreatmentModel::flags(const QModelIndex& index) const {
    const bool hasTick = index.isValid() && index.column() == Finding && !at(index.row()).finding.repair.empty();
    return QAbstractTableModel::flags(index) | (hasTick ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool TreatmentModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    const Key key = keyOf(at(index.row()).dimension, at(index.row()).finding);
    if (value.toInt() == Qt::Checked) {
        m_unticked.erase(key);
    } else {
        m_unticked.insert(key);
    }
    emit dataChanged(index, index.siblingAtColumn(Fix));
    return true;
}

} // namespace tickscope::ui
