#include "ui/viewport/blocks/user_textures.h"

#include "core/support/files.h"
#include "core/support/input_error.h"

#include <zip.h>

#include <QBuffer>
#include <QImageReader>

#include <bit>

namespace tickscope::ui {
namespace {

constexpr std::size_t largestFile = 256 * mebibyte;
constexpr std::size_t largestPicture = 64 * mebibyte;
constexpr int widestPicture = 8192;
constexpr unsigned narrowestSheet = TileAtlas::tileSize * TileAtlas::tilesAcross;
constexpr unsigned widestSheet = 1024;

std::string terrainPngIn(const std::string& archive) {
    zip_source_t* const source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(zip_open_from_source(source, ZIP_RDONLY, nullptr),
                                                             zip_discard);
    if (!zip) {
        zip_source_free(source);
        throw InputError("this archive is damaged");
    }
    zip_stat_t entry;
    if (zip_stat(zip.get(), "terrain.png", 0, &entry) != 0) {
        throw InputError("it holds no terrain.png; a client jar or texture pack from before 1.5 does");
    }
    if (entry.size > largestPicture) {
        throw InputError("its terrain.png is larger than the limit of 64 MiB");
    }
    std::string png(entry.size, '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file || zip_fread(file.get(), png.data(), png.size()) != std::ssize(png)) {
        throw InputError("its terrain.png cannot be unpacked");
    }
    return png;
}

QImage sheetIn(const std::string& png) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromStdString(png));
    QImageReader reader(&buffer, "png");
    const QSize size = reader.size();
    if (!size.isValid()) {
        throw InputError("expected a terrain.png, or a jar or zip that holds one");
    }
    if (size.width() != size.height() || size.width() % TileAtlas::tilesAcross != 0 || size.width() > widestPicture) {
        throw InputError(QString("the picture is %1x%2, but a terrain.png is a square of 16 by 16 tiles, and the limit "
                                 "is 8,192 pixels")
                             .arg(size.width())
                             .arg(size.height())
                             .toStdString());
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        throw InputError("the picture is damaged");
    }
    const auto side =
        static_cast<int>(std::clamp(std::bit_ceil(static_cast<unsigned>(size.width())), narrowestSheet, widestSheet));
    return image.scaled(side, side).convertToFormat(QImage::Format_ARGB32);
}

} // namespace

UserTextures::UserTextures(const QString& path) {
    const std::string bytes = readFile(path.toStdString(), largestFile);
    try {
        m_image = sheetIn(bytes.starts_with("PK") ? terrainPngIn(bytes) : bytes);
    } catch (const InputError& error) {
        throw InputError(path.toStdString() + ": " + error.what());
    }
    const int tileSide = m_image.width() / TileAtlas::tilesAcross;
    for (int y = 0; y < m_image.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = 0; x < m_image.width(); ++x) {
            const bool isHole = qAlpha(line[x]) < 32;
            line[x] = isHole ? 0 : line[x] | 0xff000000;
            if (const int tile = y / tileSide * TileAtlas::tilesAcross + x / tileSide; isHole) {
                m_holes.set(static_cast<std::size_t>(tile));
            }
        }
    }
}

} // namespace tickscope::ui
