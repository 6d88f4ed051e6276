#include "ui/panels/block_browser.h"

#include "core/blocks/block_type.h"
#include "ui/display_text.h"
#include "ui/theme/theme.h"
#include "ui/viewport/block_icon.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace tickscope::ui {
namespace {

constexpr int iconSize = 22;
constexpr int idRole = Qt::UserRole;

/// A row for each state: the stored ones first, by metadata.
class StateTable : public QAbstractTableModel {
public:
    StateTable(const BlockType& type, const BlockSet& blocks, QWidget* view)
        : QAbstractTableModel(view), m_type(type), m_palette(view->palette()) {
        for (const BlockState& state : type.states()) {
            m_states.push_back(&state);
            if (state.isStored()) {
                m_icons.at(static_cast<std::size_t>(state.cell().meta())) =
                    QPixmap::fromImage(blockIcon(state.cell(), blocks, iconSize, view->devicePixelRatioF()));
            }
        }
        std::ranges::stable_sort(
            m_states, {}, [](const BlockState* state) { return std::pair(!state->isStored(), state->cell().meta()); });
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_states.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return propertyCount() + 2; }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        return column == 0                ? BlockBrowser::tr("Id:meta")
               : column > propertyCount() ? BlockBrowser::tr("Stored")
                                          : qText(propertyIn(column));
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const BlockState& state = *m_states[static_cast<std::size_t>(index.row())];
        const int column = index.column();
        const bool isProperty = column > 0 && column <= propertyCount();
        if (role == Qt::DecorationRole && column == 0) {
            return m_icons.at(static_cast<std::size_t>(state.cell().meta()));
        }
        if (role == Qt::ForegroundRole && isProperty && !state.stores(propertyIn(column))) {
            return m_palette.placeholderText();
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (isProperty) {
            const QString value = qText(state.get(propertyIn(column)));
            return state.stores(propertyIn(column)) ? value : '(' + value + ')';
        }
        if (column == 0) {
            return qText(toString(state.cell()));
        }
        return &state == &m_type.defaultState() ? BlockBrowser::tr("yes, the default")
                                                : BlockBrowser::tr(state.isStored() ? "yes" : "no");
    }

private:
    int propertyCount() const { return static_cast<int>(m_type.layouts().size()); }
    const std::string& propertyIn(int column) const {
        return m_type.layouts()[static_cast<std::size_t>(column - 1)].property.name();
    }

    const BlockType& m_type;
    QPalette m_palette;
    std::vector<const BlockState*> m_states;
    std::array<QPixmap, metaCount> m_icons;
};

QString summaryOf(const BlockType& type, const BlockTraits& traits) {
    const auto count = std::ssize(type.states());
    const auto stored = std::ranges::count_if(type.states(), &BlockState::isStored);
    QString text = count == 1 ? BlockBrowser::tr("One state.")
                   : count == stored
                       ? BlockBrowser::tr("%1 states, all stored.").arg(count)
                       : BlockBrowser::tr("%1 states, %2 stored. The metadata has no room for the values in brackets.")
                             .arg(countText(static_cast<int>(count)))
                             .arg(stored);
    if (!type.teId().empty()) {
        text += BlockBrowser::tr(" Its TE is saved as %1.").arg(qText(type.teId()));
    }
    if (traits.lightEmission > 0) {
        text += BlockBrowser::tr(" It gives off light of %1.").arg(traits.lightEmission);
    }
    return text;
}

} // namespace

BlockBrowser::BlockBrowser(const BlockSet& own, QWidget* parent)
    : QDialog(parent), m_own(own), m_blocks(own), m_release(new QComboBox), m_filter(new QLineEdit),
      m_list(new QListWidget), m_title(plainLabel()), m_summary(mutedLabel()), m_table(new QTableView) {
    setWindowTitle(tr("Block states"));
    for (const std::string_view release : blockReleaseNames) {
        m_release->addItem(qText(release));
    }
    m_release->setCurrentText(qText(own.name()));
    m_release->setAccessibleName(tr("Release"));
    m_filter->setPlaceholderText(tr("Name or id"));
    m_filter->setAccessibleName(tr("Filter the blocks"));
    m_list->setAccessibleName(tr("Blocks"));
    m_list->setSpacing(1);
    m_title->setFont(uiFont(15, QFont::DemiBold));
    m_summary->setWordWrap(true);
    m_table->setAccessibleName(tr("States"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(iconSize + 4);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setMinimumSectionSize(84);
    m_table->horizontalHeader()->setStretchLastSection(true);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_filter, 0, 0);
    grid->addWidget(m_release, 0, 1);
    grid->addWidget(m_list, 1, 0, 2, 2);
    grid->addWidget(m_title, 0, 2);
    grid->addWidget(m_summary, 1, 2);
    grid->addWidget(m_table, 2, 2);
    grid->setColumnMinimumWidth(0, 170);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(2, 1);
    resizeWithinScreen(*this, {900, 560});

    connect(m_release, &QComboBox::currentTextChanged, this, &BlockBrowser::listBlocks);
    connect(m_filter, &QLineEdit::textChanged, this, &BlockBrowser::filterBlocks);
    connect(m_list, &QListWidget::currentItemChanged, this, &BlockBrowser::showStates);
    listBlocks();
}

void BlockBrowser::listBlocks() {
    const int chosen = m_list->currentItem() != nullptr ? m_list->currentItem()->data(idRole).toInt() : 0;
    m_list->clear();
    const std::string release = m_release->currentText().toStdString();
    m_blocks = release == m_own.name() ? m_own : BlockSet::named(release);
    for (const BlockType* type : m_blocks.types()) {
        auto* item = new QListWidgetItem(QString("%1  %2").arg(numberOf(type->id())).arg(qText(type->name())), m_list);
        item->setData(idRole, numberOf(type->id()));
    }
    m_list->setCurrentRow(0);
    showCell(Cell(static_cast<BlockId>(chosen)));
    filterBlocks();
}

void BlockBrowser::filterBlocks() {
    const QString wanted = m_filter->text().trimmed().replace(' ', '_');
    for (int row = m_list->count() - 1; row >= 0; --row) {
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(wanted, Qt::CaseInsensitive));
    }
    for (int row = 0; row < m_list->count() && m_list->currentItem()->isHidden(); ++row) {
        if (!m_list->isRowHidden(row)) {
            m_list->setCurrentRow(row);
        }
    }
}

void BlockBrowser::showCell(Cell cell) {
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(idRole) == numberOf(cell.id())) {
            m_list->setCurrentRow(row);
        }
    }
    const QAbstractItemModel& states = *m_table->model();
    for (const QModelIndex& index :
         states.match(states.index(0, 0), Qt::DisplayRole, qText(toString(cell)), 1, Qt::MatchExactly)) {
        m_table->selectRow(index.row());
    }
}

void BlockBrowser::showStates() {
    if (m_list->currentItem() == nullptr) {
        return;
    }
    const auto id = static_cast<BlockId>(m_list->currentItem()->data(idRole).toInt());
    const BlockType& type = *m_blocks.find(id);
    m_title->setText(capitalised(qText(type.label())));
    m_summary->setText(summaryOf(type, m_blocks.traits(id)));
    const std::unique_ptr<QAbstractItemModel> old(m_table->model());
    m_table->setModel(new StateTable(type, m_blocks, m_table));
    m_table->resizeColumnsToContents();
}

} // namespace tickscope::ui
