#pragma once

#include "ui/saves/survey.h"

#include <QImage>

#include <unordered_map>

namespace tickscope::ui {

/// A dimension from above, as an image for each region.
class MapPicture {
public:
    static constexpr int regionBlocks = RegionPos::size * 16;

    /// The more regions there are, the coarser their images, so that a huge world fits in memory.
    explicit MapPicture(std::size_t regionCount = 0, BlockSet blocks = {});

    void add(const ChunkSurface& surface);

    const std::map<RegionPos, QImage>& regions() const { return m_regions; }
    /// Of the chunks that have any.
    const std::map<ChunkPos, std::size_t>& teCounts() const { return m_teCounts; }
    const std::map<ChunkPos, std::size_t>& redstoneCounts() const { return m_redstoneCounts; }
    /// Around all chunks, in blocks, with z as y. Null while there are none.
    QRect bounds() const { return m_bounds; }

private:
    QColor colourOf(Cell cell);

    int m_blocksInPixel;
    BlockSet m_blocks;
    std::map<RegionPos, QImage> m_regions;
    std::map<ChunkPos, std::size_t> m_teCounts;
    std::map<ChunkPos, std::size_t> m_redstoneCounts;
    std::unordered_map<std::uint16_t, QColor> m_colours;
    QRect m_bounds;
};

} // namespace tickscope::ui
