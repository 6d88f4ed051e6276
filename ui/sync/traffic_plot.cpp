#include "ui/sync/traffic_plot.h"

#include "ui/display_text.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tickscope::ui {
namespace {

constexpr qreal axisWidth = 44;
constexpr qreal titleHeight = 24;
constexpr qreal tickAxisHeight = 20;
constexpr qreal labelsWidth = 104;
constexpr qreal labelHeight = 13;

/// The least of 1, 2, 5, 10, 20 and so on that is at least `value`.
double roundedUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(std::max(value, 1.0))));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

QString axisText(double value) {
    for (const auto& [unit, suffix] : {std::pair{1e9, "G"}, std::pair{1e6, "M"}, std::pair{1e3, "k"}}) {
        if (value >= unit) {
            return QString::number(value / unit) + suffix;
        }
    }
    return QString::number(value);
}

qreal logY(const QRectF& chart, double value, double top) {
    return chart.bottom() - chart.height() * std::log1p(value) / std::log1p(top);
}

QColor seriesColour(std::size_t index, const Theme& theme) {
    return badgeTextColour(static_cast<TeId>(index + 1), theme);
}

} // namespace

TrafficPlot::TrafficPlot(Kind kind, QWidget* parent) : QWidget(parent), m_kind(kind) {
    setAccessibleName(tr("Plot of bytes and packets"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void TrafficPlot::setSeries(std::vector<Series> series, int lastTick) {
    m_series = std::move(series);
    m_lastTick = lastTick;
    update();
}

void TrafficPlot::setEmphasis(int index) {
    m_emphasis = index;
    update();
}

void TrafficPlot::setCursorTick(int tick) {
    m_cursorTick = tick;
    update();
}

QRectF TrafficPlot::chartRect(int index) const {
    const qreal share = (height() - tickAxisHeight) / 2;
    const qreal right = m_kind == Kind::Totals ? labelsWidth : 14;
    return {axisWidth, index * share + titleHeight, std::max(1.0, width() - axisWidth - right),
            std::max(1.0, share - titleHeight)};
}

/// A tick takes the room from its own number to the next.
qreal TrafficPlot::xOf(qreal tick) const {
    return axisWidth + chartRect(0).width() * tick / (m_lastTick + 1.0);
}

void TrafficPlot::mousePressEvent(QMouseEvent* event) {
    const qreal tick = (event->position().x() - axisWidth) / chartRect(0).width() * (m_lastTick + 1.0);
    if (onClick && event->button() == Qt::LeftButton) {
        onClick(std::clamp(static_cast<int>(tick), 0, m_lastTick));
    }
}

void TrafficPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool perTick = m_kind == Kind::PerTick;
    paintChart(painter, chartRect(0), &SyncTotals::Count::bytes,
               perTick ? tr("Bytes per tick") : tr("Bytes so far, logarithmic"));
    paintChart(painter, chartRect(1), &SyncTotals::Count::packets,
               perTick ? tr("Packets per tick") : tr("Packets so far, logarithmic"));
    paintTickAxis(painter);
}

void TrafficPlot::paintChart(QPainter& painter, const QRectF& chart, Measure measure, const QString& title) const {
    const Theme& theme = Theme::of(palette());
    std::int64_t highest = 1;
    for (const Series& series : m_series) {
        std::int64_t sum = 0;
        for (const auto& [tick, count] : series.counts) {
            sum += count.*measure;
            highest = std::max(highest, m_kind == Kind::Totals ? sum : count.*measure);
        }
    }
    const double top = roundedUp(static_cast<double>(highest));
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (m_cursorTick) {
        painter.fillRect(QRectF(xOf(*m_cursorTick), chart.top(), std::max(2.0, xOf(1) - xOf(0)), chart.height()),
                         theme.accentFill);
    }
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(QRectF(chart.left(), chart.top() - titleHeight, chart.width(), titleHeight), Qt::AlignVCenter,
                     title);
    painter.setFont(uiFont(11));
    const auto paintLevel = [&](double value, qreal y) {
        painter.fillRect(QRectF(chart.left(), std::round(y), chart.width(), 1),
                         withAlpha(theme.border, value == 0 ? 1.0F : 0.55F));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - 8, axisWidth - 6, 16), Qt::AlignRight | Qt::AlignVCenter, axisText(value));
    };
    paintLevel(0, chart.bottom());
    if (m_kind == Kind::PerTick) {
        paintLevel(top, chart.top());
        paintBars(painter, chart, measure, top);
        return;
    }
    for (int power = top <= 10 ? 0 : 1; std::pow(10, power) <= top; power += top > 1e7 ? 2 : 1) {
        paintLevel(std::pow(10, power), logY(chart, std::pow(10, power), top));
    }
    paintLines(painter, chart, measure, top);
}

void TrafficPlot::paintBars(QPainter& painter, const QRectF& chart, Measure measure, double top) const {
    const Theme& theme = Theme::of(palette());
    const qreal slot = xOf(1) - xOf(0);
    const qreal barWidth = std::clamp(slot * 0.7 / static_cast<qreal>(m_series.size()), 1.5, 22.0);
    qreal legendRight = chart.right();
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const QColor colour = seriesColour(index, theme);
        const qreal offset =
            slot / 2 + (static_cast<qreal>(index) - static_cast<qreal>(m_series.size()) / 2) * barWidth;
        QRect last;
        for (const auto& [tick, count] : m_series[index].counts) {
            const qreal barHeight = std::max(2.0, chart.height() * static_cast<double>(count.*measure) / top);
            // A long run has many ticks to a pixel.
            if (const QRect bar = QRectF(xOf(tick) + offset, chart.bottom() - barHeight, barWidth, barHeight).toRect();
                !last.contains(bar)) {
                painter.fillRect(last = bar, colour);
            }
        }
        if (measure == &SyncTotals::Count::bytes) {
            legendRight -= painter.fontMetrics().horizontalAdvance(m_series[index].name);
            painter.setPen(theme.mutedText);
            painter.drawText(QRectF(legendRight, 0, chart.width(), titleHeight), Qt::AlignVCenter,
                             m_series[index].name);
            painter.fillRect(QRectF(legendRight - 12, titleHeight / 2 - 4, 8, 8), colour);
            legendRight -= 22;
        }
    }
}

void TrafficPlot::paintLines(QPainter& painter, const QRectF& chart, Measure measure, double top) const {
    const Theme& theme = Theme::of(palette());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    std::vector<std::pair<qreal, std::size_t>> ends;
    for (std::size_t drawn = 0; drawn < m_series.size(); ++drawn) {
        // The emphasised one comes last.
        const std::size_t index = (drawn + static_cast<std::size_t>(m_emphasis + 1)) % m_series.size();
        QPolygonF line({chart.bottomLeft()});
        std::int64_t sum = 0;
        qreal y = chart.bottom();
        for (const auto& [tick, count] : m_series[index].counts) {
            sum += count.*measure;
            const qreal x = xOf(tick + 0.5);
            const qreal before = std::exchange(y, logY(chart, static_cast<double>(sum), top));
            if (x - line.back().x() >= 1 || line.size() == 1) {
                line << QPointF(x, before) << QPointF(x, y);
            } else {
                line.back().setY(y);
            }
        }
        line << QPointF(chart.right(), y);
        const bool isStrong = std::cmp_equal(index, m_emphasis);
        painter.setPen(QPen(withAlpha(seriesColour(index, theme), isStrong ? 1.0F : 0.7F), isStrong ? 3 : 1.3));
        painter.drawPolyline(line);
        ends.emplace_back(y, index);
    }
    std::ranges::sort(ends);
    qreal lowest = chart.top() - titleHeight / 2;
    for (auto left = static_cast<qreal>(ends.size()); const auto& [end, index] : ends) {
        lowest = std::min(std::max(end, lowest + labelHeight), chart.bottom() - --left * labelHeight);
        painter.setPen(QPen(seriesColour(index, theme), 0.7));
        painter.drawLine(QPointF(chart.right(), end), QPointF(chart.right() + 12, lowest));
        painter.setFont(uiFont(11, std::cmp_equal(index, m_emphasis) ? QFont::Bold : QFont::Normal));
        painter.drawText(
            QRectF(chart.right() + 15, lowest - 8, labelsWidth - 15, 16), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(m_series[index].name, Qt::ElideRight, qRound(labelsWidth) - 17));
    }
}

void TrafficPlot::paintTickAxis(QPainter& painter) const {
    constexpr qreal labelRoom = 44;
    const auto stride = static_cast<qint64>(roundedUp((m_lastTick + 1.0) * labelRoom / chartRect(0).width()));
    painter.setFont(uiFont(11));
    painter.setPen(Theme::of(palette()).mutedText);
    painter.drawText(QRectF(0, height() - tickAxisHeight, axisWidth - 16, tickAxisHeight),
                     Qt::AlignRight | Qt::AlignVCenter, tr("tick"));
    for (qint64 tick = 0; tick <= m_lastTick; tick += stride) {
        const auto number = static_cast<qreal>(tick);
        painter.drawText(
            QRectF(xOf(number + 0.5) - labelRoom / 2, height() - tickAxisHeight, labelRoom, tickAxisHeight),
            Qt::AlignCenter, axisText(number));
    }
}

} // namespace tickscope::ui
