#include "ui/lessons/legend.h"

#include "ui/theme/te_badge.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr int legendLine = 29;
constexpr int legendMargin = 18;

struct LegendEntry {
    /// A badge, the name of an icon, or with neither the lit fill.
    std::optional<TeBadge> badge;
    const char* icon = nullptr;
    const char* term = nullptr;
    const char* meaning = nullptr;
};

constexpr TeId anyTe{1};
constexpr auto legendEntries = std::to_array<LegendEntry>({
    {TeBadge{anyTe, TeStanding::Mapped}, nullptr, "Mapped", "A lookup at its position finds it"},
    {TeBadge{anyTe, TeStanding::Postponed}, nullptr, "Postponed", "It waits for the TE phase to end"},
    {TeBadge{anyTe, TeStanding::Orphaned}, nullptr, "Orphaned", "It ticks, but no lookup finds it"},
    {TeBadge{anyTe, TeStanding::Invalid}, nullptr, "Invalid", "It is dead, and waits to be swept"},
    {TeBadge{anyTe, TeStanding::Detached}, nullptr, "Detached", "It is in no list and no map"},
    {TeBadge{anyTe, TeStanding::Postponed, false}, nullptr, "No world", "The ring: it cannot reach the world"},
    {{}, "check", "Done", "The loop has passed this entry"},
    {{}, "current", "Current", "The game is here now"},
    {{}, "pending", "Pending", "The loop has yet to reach it"},
    {{}, nullptr, "Lit", "This step changed it"},
});

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Legend"));
    setFixedSize(440, static_cast<int>(legendEntries.size() + 1) * legendLine + 2 * legendMargin - 6);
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
    write(0, tr("Each TE keeps its number and its colour everywhere."), QFont::Normal, theme.mutedText);
    for (const LegendEntry& entry : legendEntries) {
        line.translate(0, legendLine);
        const QRectF sample(QPointF(line.left(), line.top() + 4.5), teBadgeSize(anyTe, 20));
        if (entry.badge) {
            paintTeBadge(painter, sample, *entry.badge, theme);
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
