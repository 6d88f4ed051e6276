#include "ui/widgets/row_painter.h"

#include "ui/display_text.h"
#include "ui/viewport/block_icon.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QPainter>
#include <QPixmapCache>

namespace tickscope::ui {
namespace {

constexpr int gutterWidth = 20;
constexpr int foldWidth = 13;
constexpr int gap = 7;
constexpr int labelWidth = 84;
constexpr qreal badgeHeight = 17;

QPixmap cachedBlockIcon(Cell cell, const BlockSet& blocks, int size, qreal scale) {
    const QString key = QString("block %1 %2 %3 %4").arg(cell.bits()).arg(qText(blocks.name())).arg(size).arg(scale);
    QPixmap icon;
    if (blocks.custom() != nullptr && !BlockSet(*blocks.version()).traits(cell.id()).exists) {
        // The next scenario may mean another block by this id.
        icon = QPixmap::fromImage(blockIcon(cell, blocks, size, scale));
    } else if (!QPixmapCache::find(key, &icon)) {
        icon = QPixmap::fromImage(blockIcon(cell, blocks, size, scale));
        QPixmapCache::insert(key, icon);
    }
    return icon;
}

} // namespace

RowPainter::RowPainter(Row row, const QRect& rect, int hiddenDepth, const Theme& theme)
    : m_row(std::move(row)), m_rect(rect), m_theme(theme), m_indent(std::max(0, m_row.depth - hiddenDepth)) {
    int x = rect.left() + (m_row.mark == Row::Mark::None ? 10 : gutterWidth);
    if (m_row.fold != Row::Fold::None) {
        m_foldRect = QRect(x - 4 + m_indent * indentWidth, rect.top(), foldWidth, rect.height());
        x = m_foldRect.right() + 2;
    }
    if (m_row.badge) {
        m_badgeRect = QRectF(QPointF(x, rect.top() + std::floor((rect.height() - badgeHeight) / 2)),
                             badgeSize(m_row.badge->id, badgeHeight));
        x = qRound(m_badgeRect.right()) + gap;
    }
    const int blockSize = std::min(rect.height() - 4, 24);
    for (std::size_t index = 0; index < m_row.blocks.size(); ++index) {
        m_blockRects.emplace_back(x, rect.top() + (rect.height() - blockSize) / 2, blockSize, blockSize);
        x += blockSize + (index + 1 < m_row.blocks.size() ? 11 : gap);
    }
    layOutTexts(QRect(x, rect.top(), rect.right() - gap - x, rect.height()));
}

void RowPainter::layOutTexts(QRect room) {
    using enum Row::Style;
    const QFont plain = uiFont(12);
    if (!m_row.secondLine.isEmpty()) {
        room.adjust(0, 3, 0, -room.height() / 2);
        addText(m_row.secondLine, room.translated(0, room.height()), plain, m_theme.mutedText);
    }
    if (!m_row.tag.isEmpty()) {
        const QFont font = uiFont(11, m_row.alarming ? QFont::DemiBold : QFont::Normal);
        const int width = std::min(QFontMetrics(font).horizontalAdvance(m_row.tag) + 2, room.width() / 2);
        const QColor colour = m_row.alarming ? m_theme.warning : m_row.lit ? m_theme.lit : m_theme.mutedText;
        addText(m_row.tag, room.adjusted(room.width() - width, 0, 0, 0), font, colour);
        room.adjust(0, 0, -width - gap, 0);
    }
    if (m_row.style == Field) {
        addText(m_row.title, room.adjusted(0, 0, labelWidth - gap - room.width(), 0), plain, m_theme.mutedText);
        addText(m_row.detail, room.adjusted(labelWidth, 0, 0, 0), plain, m_theme.text);
        return;
    }
    const bool faint = m_row.style == Muted && m_row.mark != Row::Mark::Current;
    const bool strong = m_row.style == Heading || m_row.style == Danger;
    const QColor ink = m_row.style == Danger ? m_theme.danger : faint ? m_theme.mutedText : m_theme.text;
    room.setLeft(addText(m_row.title, room, strong ? uiFont(12, QFont::DemiBold) : plain, ink) + gap);
    addText(m_row.detail, room, plain, m_theme.mutedText);
}

int RowPainter::addText(const QString& text, QRect room, const QFont& font, const QColor& colour) {
    for (const TextRun& run : splitAtBadges(text)) {
        // A number inside quotes is on a sign.
        const BadgeId id = text.contains('"') ? BadgeId() : run.id;
        const QFont runFont = id ? uiFont(font.pixelSize(), QFont::Bold) : font;
        const QFontMetrics metrics(runFont);
        const int width = metrics.horizontalAdvance(run.text);
        const bool fits = width <= room.width();
        if (fits || room.width() > 16) {
            m_texts.push_back({fits ? run.text : metrics.elidedText(run.text, Qt::ElideRight, room.width()),
                               QRect(room.topLeft(), QSize(std::min(width, room.width()), room.height())), runFont,
                               id ? badgeTextColour(id, m_theme) : colour, id});
        }
        room.setLeft(room.left() + width);
    }
    return room.left();
}

BadgeId RowPainter::badgeAt(QPoint point) const {
    const auto found = std::ranges::find_if(m_texts, [point](const Text& text) { return text.rect.contains(point); });
    return found == m_texts.end() ? BadgeId() : found->id;
}

void RowPainter::paint(QPainter& painter, const BlockSet& blocks, BadgeId selected) const {
    paintBackground(painter);
    const QRectF gutter(m_rect.left() + 5, m_rect.top(), 12, m_rect.height());
    if (m_row.mark == Row::Mark::Current) {
        paintLineIcon(painter, gutter, "current", m_theme.accent);
    } else if (m_row.mark == Row::Mark::Done) {
        paintLineIcon(painter, gutter, "check", m_theme.success);
    } else if (m_row.mark == Row::Mark::Pending) {
        paintLineIcon(painter, gutter, "pending", m_theme.mutedText);
    }
    if (m_row.fold != Row::Fold::None) {
        for (int level = 1; level <= m_indent; ++level) {
            painter.fillRect(m_foldRect.center().x() - level * indentWidth, m_rect.top(), 1, m_rect.height(),
                             withAlpha(m_theme.mutedText, 0.2F));
        }
    }
    if (m_row.fold == Row::Fold::Open || m_row.fold == Row::Fold::Closed) {
        paintLineIcon(painter, m_foldRect, m_row.fold == Row::Fold::Open ? "down" : "right", m_theme.mutedText);
    }
    if (m_row.badge) {
        paintBadge(painter, m_badgeRect, *m_row.badge, m_theme);
    }
    paintBlocks(painter, blocks);
    for (const Text& text : m_texts) {
        if (text.id && text.id == selected) {
            paintPlate(painter, text.rect.adjusted(-2, 3, 3, -3), Qt::transparent, m_theme.accent, 3);
        }
        painter.setFont(text.font);
        painter.setPen(text.colour);
        painter.drawText(text.rect, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text.text);
    }
}

/// Besides its fill, a lit row has a bar at its edge and a selected one an outline.
void RowPainter::paintBackground(QPainter& painter) const {
    if (m_row.lit) {
        painter.fillRect(m_rect, m_theme.litFill);
        painter.fillRect(m_rect.left(), m_rect.top(), 3, m_rect.height(), m_theme.lit);
    } else if (m_row.mark == Row::Mark::Current) {
        painter.fillRect(m_rect, m_row.style == Row::Style::Danger ? m_theme.dangerFill : m_theme.accentFill);
    }
    if (m_row.selected) {
        paintPlate(painter, m_rect.adjusted(1, 0, -1, 0), withAlpha(m_theme.accent, 0.06F), m_theme.accent, 4);
    }
}

void RowPainter::paintBlocks(QPainter& painter, const BlockSet& blocks) const {
    for (std::size_t index = 0; index < m_blockRects.size(); ++index) {
        const QRect& rect = m_blockRects[index];
        if (const Cell cell = m_row.blocks[index]; cell.isAir()) {
            paintLineIcon(painter, rect, "air", withAlpha(m_theme.mutedText, 0.45F));
        } else {
            painter.drawPixmap(rect.topLeft(),
                               cachedBlockIcon(cell, blocks, rect.width(), painter.device()->devicePixelRatioF()));
        }
        if (index > 0) {
            paintLineIcon(painter, QRectF(rect.left() - 11, rect.top(), 11, rect.height()), "right", m_theme.mutedText);
        }
    }
}

} // namespace tickscope::ui
