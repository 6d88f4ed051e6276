#include "ui/compare/version_panel.h"

#include "ui/display_text.h"
#include "ui/widgets/row_list.h"

#include <QEvent>
#include <QHeaderView>
#include <QTableWidget>

namespace tickscope::ui {
namespace {

constexpr int labelWidth = 170;
/// The versions' names are the first row, and the rows' labels the first column.
constexpr int firstValue = 1;

int columnOf(GameVersion version) {
    return firstValue + static_cast<int>(version);
}

QTableWidgetItem* itemOf(const QString& text, const QColor& ink, const QColor& fill,
                         QFont::Weight weight = QFont::Normal) {
    auto* item = new QTableWidgetItem(text);
    item->setToolTip(plainToolTip(text));
    item->setFlags(Qt::ItemIsEnabled);
    item->setForeground(ink);
    item->setBackground(fill);
    item->setFont(uiFont(12, weight));
    return item;
}

} // namespace

VersionPanel::VersionPanel(Comparison& comparison)
    : Panel(tr("Outcome in all five versions")), m_comparison(comparison), m_table(new QTableWidget) {
    m_table->setAccessibleName(title());
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setColumnCount(firstValue + static_cast<int>(allGameVersions.size()));
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(RowList::rowHeight);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_table->setColumnWidth(0, labelWidth);
    addContent(m_table);

    connect(m_table, &QTableWidget::cellClicked, this, &VersionPanel::activate);
    connect(m_table, &QTableWidget::cellActivated, this, &VersionPanel::activate);
    connect(&comparison.analysis(), &Analysis::changed, this, &VersionPanel::refresh);
    connect(&comparison.analysis(), &Analysis::progressed, this, &VersionPanel::showProgress);
    refresh();
}

void VersionPanel::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void VersionPanel::showProgress() {
    setCaption(tr("Running: tick %1").arg(countText(m_comparison.analysis().tickReached())));
}

void VersionPanel::refresh() {
    const Analysis::Results& results = m_comparison.analysis().results();
    m_table->clearSpans();
    m_table->setRowCount(0);
    if (!results.versions) {
        results.failure.isEmpty() ? showProgress() : setCaption(results.failure);
        return;
    }
    const OutcomeComparison& outcomes = results.versions->outcomes;
    QStringList notes{tr("At the end of tick %1").arg(countText(outcomes.last.tick))};
    notes.append(outcomes.last.differs()
                     ? tr("≠ marks what differs from %1")
                           .arg(qText(nameOf(m_comparison.controller(RunSide::Own).debugger().version())))
                     : tr("No block, TE, entity or drop differs"));
    if (outcomes.last.leftOut != 0) {
        notes.append(tr("%1 more differences are left out").arg(countText(static_cast<qint64>(outcomes.last.leftOut))));
    }
    setCaption(notes.join("  ·  "));
    fill(*results.versions);
}

void VersionPanel::fill(const VersionTable& table) {
    const Theme& theme = Theme::of(palette());
    const std::vector<OutcomeRow>& rows = table.outcomes.last.rows;
    const GameVersion own = m_comparison.controller(RunSide::Own).debugger().version();
    const auto ownRun =
        std::min(static_cast<std::size_t>(std::ranges::find(table.versions, own) - table.versions.begin()),
                 table.versions.size() - 1);
    m_table->setRowCount(firstValue + static_cast<int>(rows.size()));
    m_table->setItem(0, 0, itemOf({}, theme.text, theme.surface));

    for (const GameVersion version : allGameVersions) {
        const QString name = qText(nameOf(version));
        const bool isLeft = version == own;
        const bool isRight = m_comparison.variation() == Variation(version);
        QTableWidgetItem* heading =
            itemOf(isLeft    ? tr("%1  (left)").arg(name)
                   : isRight ? tr("%1  (right)").arg(name)
                             : name,
                   isLeft || isRight ? theme.accent : theme.text, theme.surface, QFont::DemiBold);
        heading->setToolTip(tr("Click to compare with %1").arg(name));
        m_table->setItem(0, columnOf(version), heading);
        if (const std::string& refusal = table.refusals.at(static_cast<std::size_t>(version)); !refusal.empty()) {
            QTableWidgetItem* item = itemOf(tr("Cannot run it: %1").arg(qText(refusal)), theme.mutedText, theme.raised);
            item->setTextAlignment(Qt::AlignTop | Qt::AlignLeft);
            m_table->setItem(firstValue, columnOf(version), item);
            m_table->setSpan(firstValue, columnOf(version), static_cast<int>(rows.size()), 1);
        }
    }
    for (int index = firstValue; const OutcomeRow& row : rows) {
        m_table->setItem(index, 0, itemOf(capitalised(qText(row.label)), theme.mutedText, theme.surface));
        for (std::size_t run = 0; run < row.values.size(); ++run) {
            const bool differs = row.values[run] != row.values[ownRun];
            const bool crashes = row.kind == OutcomeRow::Kind::Crash && row.values[run] != "none";
            const QColor ink = crashes ? theme.danger : differs ? theme.lit : theme.text;
            m_table->setItem(
                index, columnOf(table.versions[run]),
                itemOf((differs ? "≠ " : "") + qText(row.values[run]), ink, differs ? theme.litFill : theme.surface));
        }
        ++index;
    }
}

void VersionPanel::activate(int row, int column) {
    const std::optional<VersionTable>& table = m_comparison.analysis().results().versions;
    if (table && row >= firstValue) {
        const Outcome& last = table->outcomes.last;
        m_comparison.goToEndOf(last.tick, last.rows.at(static_cast<std::size_t>(row - firstValue)).pos);
    } else if (column >= firstValue) {
        m_comparison.setVariation(allGameVersions.at(static_cast<std::size_t>(column - firstValue)));
    }
}

} // namespace tickscope::ui
