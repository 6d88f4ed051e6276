#include "ui/saves/map_picture.h"

#include "ui/viewport/block_icon.h"

namespace tickscope::ui {
namespace {

/// That of its picture's upper rows, which for a cube are its top.
QColor meanColourOfTop(const QImage& icon) {
    constexpr int enough = 6;
    std::array<int, 3> sum{};
    int count = 0;
    for (int y = 0; y < icon.height() && count < enough; ++y) {
        for (int x = 0; x < icon.width(); ++x) {
            if (const QColor pixel = icon.pixelColor(x, y); pixel.alpha() > 100) {
                sum = {sum[0] + pixel.red(), sum[1] + pixel.green(), sum[2] + pixel.blue()};
                ++count;
            }
        }
    }
    return count == 0 ? QColor(Qt::gray) : QColor(sum[0] / count, sum[1] / count, sum[2] / count);
}

} // namespace

MapPicture::MapPicture(std::size_t regionCount, BlockSet blocks)
    : m_blocksInPixel(regionCount <= 96     ? 1
                      : regionCount <= 1536 ? 4
                                            : 16),
      m_blocks(std::move(blocks)) {}

QColor MapPicture::colourOf(Cell cell) {
    // The metadata of a mod's block means nothing to us.
    cell = numberOf(cell.id()) > 255 ? Cell{BlockId{256}} : cell;
    QColor& colour = m_colours[cell.bits()];
    if (!colour.isValid()) {
        colour = meanColourOfTop(blockIcon(cell, m_blocks, 8));
    }
    return colour;
}

void MapPicture::add(const ChunkSurface& surface) {
    const BlockPos corner = surface.pos.corner();
    m_bounds |= QRect(corner.x, corner.z, 16, 16);
    if (surface.teCount != 0) {
        m_teCounts[surface.pos] = surface.teCount;
    }
    if (surface.redstoneParts != 0) {
        m_redstoneCounts[surface.pos] = surface.redstoneParts;
    }
    QImage& image = m_regions[RegionPos::containing(surface.pos)];
    if (image.isNull()) {
        image = QImage(QSize(regionBlocks, regionBlocks) / m_blocksInPixel, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
    }
    // Tells a chunk of air from one that was never made.
    constexpr QRgb emptiness = qRgba(18, 20, 24, 36);
    for (int z = 0; z < 16; z += m_blocksInPixel) {
        for (int x = 0; x < 16; x += m_blocksInPixel) {
            const auto at = [&](int dx, int dz) {
                return static_cast<std::size_t>(16 * std::clamp(z + dz, 0, 15) + std::clamp(x + dx, 0, 15));
            };
            const Cell cell = surface.cells[at(0, 0)];
            // Lit from the north-west.
            const int rise = surface.heights[at(1, 1)] - surface.heights[at(-1, -1)];
            const QRgb colour =
                cell.isAir() ? emptiness : colourOf(cell).lighter(100 + 6 * std::clamp(rise, -4, 3)).rgb();
            image.setPixel(((corner.x + x) & (regionBlocks - 1)) / m_blocksInPixel,
                           ((corner.z + z) & (regionBlocks - 1)) / m_blocksInPixel, colour);
        }
    }
}

} // namespace tickscope::ui
