#include "ui/report/sheet/band.h"

#include "ui/widgets/flat_style.h"

#include <QPainter>
#include <QPainterPath>

namespace tickscope::ui {
namespace {

void adoptParts(Band& whole, const Band& piece, QPoint offset) {
    for (const auto& [name, rect] : piece.parts) {
        whole.parts[name] = rect.translated(offset);
    }
}

} // namespace

void Band::paintAt(QPainter& painter, const QRect& rect) const {
    if (paint) {
        painter.save();
        paint(painter, rect);
        painter.restore();
    }
}

Band stacked(std::vector<Band> bands, int gap) {
    std::erase_if(bands, [](const Band& band) { return band.size.height() == 0; });
    Band whole;
    int top = 0;
    for (const Band& band : bands) {
        adoptParts(whole, band, {0, top});
        whole.size = whole.size.expandedTo(band.size + QSize(0, top));
        top += band.size.height() + gap;
    }
    whole.paint = [bands = std::move(bands), gap](QPainter& painter, QRect rect) {
        for (const Band& band : bands) {
            rect.setHeight(band.size.height());
            band.paintAt(painter, rect);
            rect.translate(0, rect.height() + gap);
        }
    };
    return whole;
}

Band beside(std::vector<Band> bands, int gap) {
    Band whole;
    int left = 0;
    for (const Band& band : bands) {
        adoptParts(whole, band, {left, 0});
        whole.size = whole.size.expandedTo(band.size + QSize(left, 0));
        left += band.size.width() + gap;
    }
    whole.paint = [bands = std::move(bands), gap](QPainter& painter, QRect rect) {
        for (const Band& band : bands) {
            rect.setWidth(band.size.width());
            band.paintAt(painter, rect);
            rect.translate(rect.width() + gap, 0);
        }
    };
    return whole;
}

Band padded(Band band, QMargins margins) {
    Band whole{.size = band.size.grownBy(margins)};
    adoptParts(whole, band, {margins.left(), margins.top()});
    whole.paint = [band = std::move(band), margins](QPainter& painter, const QRect& rect) {
        band.paintAt(painter, rect.marginsRemoved(margins));
    };
    return whole;
}

Band onPlate(Band band, const QColor& fill, const QColor& outline) {
    constexpr qreal radius = 6;
    Band whole{.size = band.size, .parts = band.parts};
    whole.paint = [band = std::move(band), fill, outline](QPainter& painter, const QRect& rect) {
        QPainterPath inside;
        inside.addRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.save();
        painter.setClipPath(inside, Qt::IntersectClip);
        painter.fillRect(rect, fill);
        band.paintAt(painter, rect);
        painter.restore();
        paintPlate(painter, rect, Qt::transparent, outline, radius);
    };
    return whole;
}

Band named(const QString& name, Band band) {
    band.parts[name] = QRect(QPoint(), band.size);
    return band;
}

Band widened(Band band, int width) {
    band.size.setWidth(width);
    return band;
}

Band pictureBand(const QImage& image, QSize size) {
    return {size, [image, size](QPainter& painter, const QRect& rect) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(QRect(rect.topLeft(), size), image);
            }};
}

QImage imageOf(const Band& band, qreal scale) {
    QImage image(band.size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    band.paintAt(painter, {QPoint(), band.size});
    painter.end();
    return image;
}

} // namespace tickscope::ui
