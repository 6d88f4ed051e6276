#pragma once

#include "core/scenario/sync_meter.h"

#include <QWidget>

namespace tickscope::ui {

/// Bytes above and packets below, by tick.
class TrafficPlot : public QWidget {
public:
    enum class Kind : std::uint8_t {
        /// What each tick sent, as bars.
        PerTick,
        /// What has been sent so far, as labelled lines on a logarithmic scale.
        Totals
    };
    struct Series {
        QString name;
        SyncMeter::Series counts;
    };

    explicit TrafficPlot(Kind kind, QWidget* parent = nullptr);

    void setSeries(std::vector<Series> series, int lastTick);
    /// Draws one series over the others, and stronger.
    void setEmphasis(int index);
    void setCursorTick(int tick);
    /// Hears of the tick under a click.
    std::function<void(int)> onClick;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    using Measure = std::int64_t SyncTotals::Count::*;

    QRectF chartRect(int index) const;
    qreal xOf(qreal tick) const;
    void paintChart(QPainter& painter, const QRectF& chart, Measure measure, const QString& title) const;
    void paintBars(QPainter& painter, const QRectF& chart, Measure measure, double top) const;
    void paintLines(QPainter& painter, const QRectF& chart, Measure measure, double top) const;
    void paintTickAxis(QPainter& painter) const;

    Kind m_kind;
    std::vector<Series> m_series;
    int m_lastTick = 0;
    int m_emphasis = -1;
    std::optional<int> m_cursorTick;
};

} // namespace tickscope::ui
