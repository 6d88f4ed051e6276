#include "ui/report/forms/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

namespace tickscope::ui {
namespace {

constexpr int paletteSize = 256;
constexpr GifPixelType unchanged = paletteSize - 1;

void requireGif(int status) {
    if (status != GIF_OK) {
        throw std::runtime_error("cannot encode the GIF");
    }
}

QList<QRgb> paletteOf(const std::vector<QImage>& samples, QList<QRgb> colours) {
    std::array<std::vector<GifByteType>, 3> channels;
    for (const QImage& sample : samples) {
        const QImage bytes = sample.convertToFormat(QImage::Format_RGB888);
        for (int y = 0; y < bytes.height(); ++y) {
            const uchar* line = bytes.constScanLine(y);
            for (std::size_t index = 0; index < channels.size() * static_cast<std::size_t>(bytes.width()); ++index) {
                channels.at(index % channels.size()).push_back(line[index]);
            }
        }
    }
    int count = unchanged - static_cast<int>(colours.size());
    std::vector<GifByteType> indices(channels[0].size());
    std::array<GifColorType, paletteSize> found{};
    requireGif(GifQuantizeBuffer(static_cast<unsigned>(indices.size()), 1, &count, channels[0].data(),
                                 channels[1].data(), channels[2].data(), indices.data(), found.data()));
    for (const GifColorType colour : std::span(found).first(static_cast<std::size_t>(count))) {
        // The quantiser drops three bits, so its colours lie at the dark corner of their cells.
        colours << qRgb(colour.Red | 4, colour.Green | 4, colour.Blue | 4);
    }
    return colours;
}

/// Never empty, since a frame must hold a pixel.
QRect changedArea(const QImage& image, const QImage& previous) {
    if (previous.isNull()) {
        return image.rect();
    }
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        if (!std::equal(image.constScanLine(y), image.constScanLine(y) + image.bytesPerLine(),
                        previous.constScanLine(y))) {
            area |= QRect(0, y, image.width(), 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

void putFrame(GifFileType* gif, const GifFrame& frame, const QImage& previous, const QList<QRgb>& palette) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, frame.milliseconds / 10, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()), extension.data()));

    const QRect area = changedArea(frame.image, previous);
    QImage indexed = frame.image.copy(area).convertToFormat(QImage::Format_Indexed8, palette);
    requireGif(EGifPutImageDesc(gif, area.x(), area.y(), area.width(), area.height(), false, nullptr));
    for (int y = 0; y < area.height(); ++y) {
        GifPixelType* line = indexed.scanLine(y);
        for (int x = 0; !previous.isNull() && x < area.width(); ++x) {
            line[x] = frame.image.pixel(x, area.y() + y) == previous.pixel(x, area.y() + y) ? unchanged : line[x];
        }
        requireGif(EGifPutLine(gif, line, area.width()));
    }
}

void putLooping(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    requireGif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(gif, static_cast<int>(application.size()), application.data()));
    requireGif(EGifPutExtensionBlock(gif, static_cast<int>(forEver.size()), forEver.data()));
    requireGif(EGifPutExtensionTrailer(gif));
}

} // namespace

QByteArray gifOf(std::size_t count, const std::function<GifFrame(std::size_t)>& frameAt, QList<QRgb> exactColours) {
    const std::vector<QImage> samples{frameAt(0).image, frameAt(count / 3).image, frameAt(2 * count / 3).image,
                                      frameAt(count - 1).image};
    const QList<QRgb> palette = paletteOf(samples, std::move(exactColours));
    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, 8, false, colours.data()};

    QByteArray bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr));
    requireGif(gif ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif.get(), true);
    requireGif(EGifPutScreenDesc(gif.get(), samples[0].width(), samples[0].height(), 8, 0, &map));
    putLooping(gif.get());
    QImage previous;
    for (std::size_t index = 0; index < count; ++index) {
        const GifFrame frame = frameAt(index);
        putFrame(gif.get(), frame, previous, palette);
        previous = frame.image;
    }
    gif.reset();
    return bytes;
}

} // namespace tickscope::ui
