#pragma once

#include <QColor>
#include <QImage>
#include <QString>

#include <functional>
#include <map>
#include <vector>

class QPainter;

namespace tickscope::ui {

/// Sheets are laid out this wide, so their smallest type gains in size when they are shown at 900 pixels.
inline constexpr int sheetWidth = 800;
inline constexpr int sheetMargin = 20;
inline constexpr int bandWidth = sheetWidth - 2 * sheetMargin;
inline constexpr int bandGap = 12;

/// Of notes, arrows and boxes: a hue that neither a TE nor the theme has.
inline constexpr QColor markColour(0x7a, 0x10, 0x8c);

/// A measured piece of a sheet, which paints alike into a picture and a PDF. It owns all that it shows.
struct Band {
    QSize size{0, 0};
    /// May be given more room than `size`. Empty for blank space.
    std::function<void(QPainter&, const QRect&)> paint;
    /// Where named pieces lie in it.
    std::map<QString, QRect> parts;

    void paintAt(QPainter& painter, const QRect& rect) const;
};

/// From top to bottom. Those with no height take no gap.
Band stacked(std::vector<Band> bands, int gap = bandGap);
/// From left to right, each as tall as the tallest.
Band beside(std::vector<Band> bands, int gap = bandGap);
Band padded(Band band, QMargins margins);
/// On a rounded plate that cuts its corners. Either colour may be transparent.
Band onPlate(Band band, const QColor& fill, const QColor& outline);
Band named(const QString& name, Band band);
Band widened(Band band, int width);
Band pictureBand(const QImage& image, QSize size);

/// On white.
QImage imageOf(const Band& band, qreal scale);

} // namespace tickscope::ui
