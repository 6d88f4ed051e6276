#pragma once

#include <QByteArray>
#include <QImage>

#include <functional>

namespace tickscope::ui {

struct GifFrame {
    QImage image;
    int milliseconds = 0;
};

/// A looping GIF of frames of one size, which are asked for as they are needed. All share one palette, which holds
/// `exactColours`, and each stores only what differs from the frame before.
QByteArray gifOf(std::size_t count, const std::function<GifFrame(std::size_t)>& frameAt, QList<QRgb> exactColours);

} // namespace tickscope::ui
