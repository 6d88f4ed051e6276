#include "ui/widgets/row_list.h"

#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/row_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace tickscope::ui {
namespace {

/// Indentation gives way so that a row's text keeps this much room.
constexpr int roomForText = 235;

} // namespace

RowList::RowList(RowModel& model, int heightOfRows, QWidget* parent) : QTableView(parent), m_rows(model) {
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(heightOfRows);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setModel(&model);
    connect(&model, &RowModel::refreshed, this, [this] {
        showFocusRow();
        viewport()->update();
    });
}

void RowList::showFocusRow() {
    if (const std::optional<int> row = m_rows.summary().focusRow) {
        updateGeometries();
        scrollTo(m_rows.index(*row));
    }
}

RowPainter RowList::painterFor(int row, Row content) const {
    return {std::move(content), visualRect(m_rows.index(row)).adjusted(0, 0, 1, 1), m_hiddenDepth,
            Theme::of(palette())};
}

void RowList::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const QRect area = viewport()->rect();
    QPainter painter(viewport());
    if (m_rows.rowCount() == 0) {
        painter.setFont(uiFont(12));
        painter.setPen(theme.mutedText);
        constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
        const QRect room = area.adjusted(16, 0, -16, 0);
        const QString text = m_rows.isFiltered() ? tr("Nothing here passes the filter.") : m_rows.summary().emptyText;
        painter.drawText(room, flags,
                         painter.boundingRect(room, flags, text).height() <= room.height() ? text : tr("None"));
        return;
    }

    const int first = std::max(0, rowAt(0));
    std::vector<Row> shown;
    for (int row = first; row < m_rows.rowCount() && rowViewportPosition(row) < area.height(); ++row) {
        shown.push_back(m_rows.row(row));
    }
    const int levelsThatFit = std::max(4, (area.width() - roomForText) / RowPainter::indentWidth);
    m_hiddenDepth = shown.empty() ? 0 : std::max(0, std::ranges::max(shown, {}, &Row::depth).depth - levelsThatFit);

    const Controller& controller = m_rows.controller();
    for (int row = first; Row & content : shown) {
        const QRect rect = visualRect(m_rows.index(row)).adjusted(0, 0, 1, 1);
        if (row == m_hoveredRow) {
            painter.fillRect(rect, withAlpha(theme.text, 0.05F));
        }
        if (content.depth <= m_hiddenDepth && m_hiddenDepth > 0 && content.tag.isEmpty()) {
            content.tag = tr("depth %1").arg(countText(content.depth));
        }
        painterFor(row, std::move(content))
            .paint(painter, shownBlocksOf(controller.scenario()), controller.selection().badge());
        if (m_usingKeys && hasFocus() && row == currentIndex().row()) {
            paintPlate(painter, rect.adjusted(2, 1, -2, -1), Qt::transparent, theme.mutedText, 3);
        }
        ++row;
    }
}

void RowList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().height() != event->oldSize().height()) {
        showFocusRow();
    }
}

void RowList::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    // The indentation depends on which rows are in view.
    viewport()->update();
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    if (row < 0 || event->button() != Qt::LeftButton) {
        return;
    }
    m_usingKeys = false;
    setCurrentIndex(m_rows.index(row));
    const Row content = m_rows.row(row);
    const RowPainter layout = painterFor(row, content);
    if (content.fold >= Row::Fold::Open && layout.isOnFold(event->pos())) {
        m_rows.toggleFold(row);
    } else if (const BadgeId id = layout.badgeAt(event->pos())) {
        m_rows.controller().select(Selection::of(id));
    } else {
        m_rows.activate(row);
    }
}

void RowList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click may have moved the rows, so the second must not hit another one.
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    const bool onBadge = row >= 0 && painterFor(row, m_rows.row(row)).badgeAt(event->pos());
    viewport()->setCursor(onBadge ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hoveredRow, row) != row) {
        viewport()->update();
    }
}

void RowList::leaveEvent(QEvent* /*event*/) {
    m_hoveredRow = -1;
    viewport()->update();
}

void RowList::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        m_rows.activate(currentIndex().row());
        break;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        m_rows.toggleFold(currentIndex().row());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        m_usingKeys = true;
        QTableView::keyPressEvent(event);
        scrollTo(currentIndex());
        viewport()->update();
        break;
    default:
        // The base class would search every row for a typed letter.
        event->ignore();
    }
}

} // namespace tickscope::ui
