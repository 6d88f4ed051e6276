#include "ui/sync/text_table.h"

#include "ui/display_text.h"
#include "ui/widgets/row_list.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tickscope::ui {
namespace {

using Tone = TextTable::Tone;
constexpr int toneRole = Qt::UserRole;

void paintCellText(QPainter& painter, const QRect& cell, const QString& text, const QVariant& alignment,
                   const QColor& ink) {
    const QRect room = cell.adjusted(10, 0, -6, 0);
    painter.setPen(ink);
    painter.drawText(room, alignment.toInt() | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        if (tone == Tone::Lit || tone == Tone::Warning) {
            painter->fillRect(option.rect, tone == Tone::Lit ? theme.litFill : theme.warningFill);
        } else if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme.accentFill);
        }
        if (tone == Tone::Lit) {
            painter->fillRect(option.rect.left(), option.rect.top(), 3, option.rect.height(), theme.lit);
        }
        painter->setFont(uiFont(12, tone == Tone::Warning ? QFont::DemiBold : QFont::Normal));
        const QColor ink = tone == Tone::Warning ? theme.warning : tone == Tone::Muted ? theme.mutedText : theme.text;
        paintCellText(*painter, option.rect, index.data().toString(), index.data(Qt::TextAlignmentRole), ink);
    }
};

class FlatHeader : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal) { setFixedHeight(RowList::rowHeight); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& theme = Theme::of(palette());
        painter->fillRect(rect, theme.surface);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border);
        painter->setFont(uiFont(12, QFont::DemiBold));
        paintCellText(*painter, rect, model()->headerData(section, Qt::Horizontal).toString(),
                      model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole), theme.text);
    }
};

QTableWidgetItem* itemFor(const TextTable::Cell& cell) {
    auto* item = new QTableWidgetItem(cell.text);
    item->setData(toneRole, static_cast<int>(cell.tone));
    item->setData(Qt::TextAlignmentRole, cell.alignment.toInt());
    item->setToolTip(plainToolTip(cell.text));
    return item;
}

} // namespace

TextTable::TextTable(const QString& name, QWidget* parent) : QTableWidget(parent) {
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setItemDelegate(new CellDelegate(this));
    setHorizontalHeader(new FlatHeader);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(RowList::rowHeight);
}

void TextTable::setContent(const Cells& headings, const std::vector<Cells>& rows) {
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    horizontalHeader()->setVisible(!rows.empty());
    for (int column = 0; const Cell& heading : headings) {
        setHorizontalHeaderItem(column++, itemFor(heading));
    }
    for (int row = 0; const Cells& cells : rows) {
        for (int column = 0; const Cell& cell : cells) {
            setItem(row, column++, itemFor(cell));
        }
        ++row;
    }
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setFont(uiFont(12));
        painter.setPen(Theme::of(palette()).mutedText);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace tickscope::ui
