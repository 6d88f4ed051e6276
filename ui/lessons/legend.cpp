#include "ui/lessons/legend.h"

#include "ui/theme/badge.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int legendLine = 29;
constexpr int legendMargin = 18;

struct LegendEntry {
    /// A badge, the name of an icon, or with neither the lit fill.
    std::optional<Badge> badge;
    const char* icon = nullptr;
    const char* term = nullptr;
    const char* meaning = nullptr;
    /// For a block's outline.
    QRgb outline = 0;
};

constexpr TeId anyTe{1};
constexpr auto legendEntries = std::to_array<LegendEntry>({
    {Badge{anyTe, TeStanding::Mapped}, nullptr, "Mapped", "A lookup at its position finds it"},
    {Badge{anyTe, TeStanding::Postponed}, nullptr, "Postponed", "It waits for the TE phase to end"},
    {Badge{anyTe, TeStanding::Orphaned}, nullptr, "Orphaned", "It ticks, but no lookup finds it"},
    {Badge{anyTe, TeStanding::Invalid}, nullptr, "Invalid", "It is dead, and waits to be swept"},
    {Badge{anyTe, TeStanding::Detached}, nullptr, "Detached", "It is in no list and no map"},
    {Badge{anyTe, TeStanding::Postponed, false}, nullptr, "No world", "The ring: it cannot reach the world"},
    {Badge{EntityId{1}}, nullptr, "Entity", "An item, a falling block, TNT or a cart"},
    {{}, "check", "Done", "The loop has passed this entry"},
    {{}, "current", "Current", "The game is here now"},
    {{}, "pending", "Pending", "The loop has yet to reach it"},
    {{}, nullptr, "Lit", "This step changed it"},
    {{}, nullptr, "Yellow box", "This step is about that block", 0xffffc42e},
    {{}, nullptr, "Red box", "Something is wrong there", 0xffa8081c},
    {{}, nullptr, "Purple box", "The lesson points at it", 0xff7a108c},
});

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Legend"));
    setFixedSize(470, static_cast<int>(legendEntries.size() + 1) * legendLine + 2 * legendMargin - 6);
    hide();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlate(painter, rect(), theme.surface, theme.mutedText, 10);
    QRectF line(legendMargin, legendMargin - 4, width() - 2 * legendMargin, legendLine);
    const auto write = [&](qreal indent, const QString& text, QFont::Weight weight, const QColor& ink) {
        painter.setFont(uiFont(14, weight));
        painter.setPen(ink);
        painter.drawText(line.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text);
    };
    write(0, tr("A TE keeps its number and colour everywhere. Esc closes this."), QFont::Normal, theme.mutedText);
    for (const LegendEntry& entry : legendEntries) {
        line.translate(0, legendLine);
        const QRectF sample(QPointF(line.left(), line.top() + 4.5),
                            badgeSize(entry.badge ? entry.badge->id : anyTe, 20));
        if (entry.badge) {
            paintBadge(painter, sample, *entry.badge, theme);
        } else if (entry.outline != 0) {
            painter.setPen(QPen(QColor(entry.outline), 2.2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(sample.adjusted(4, 2, -4, -2));
        } else if (entry.icon != nullptr) {
            paintLineIcon(painter, sample.adjusted(0, 2, 0, -2), entry.icon, theme.text);
        } else {
            painter.fillRect(sample, theme.litFill);
            painter.fillRect(QRectF(sample.topLeft(), QSizeF(3, sample.height())), theme.lit);
        }
        write(48, tr(entry.term), QFont::DemiBold, theme.text);
        write(140, tr(entry.meaning), QFont::Normal, theme.text);
    }
}

void Legend::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace tickscope::ui
