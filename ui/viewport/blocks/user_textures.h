#pragma once

#include "ui/viewport/blocks/tile_atlas.h"

#include <bitset>

namespace tickscope::ui {

/// A terrain.png of the user's: 16 by 16 tiles, laid out as in the game up to 1.4.
class UserTextures {
public:
    /// Takes the picture itself, or a game jar or texture pack that holds it. Throws InputError naming the file.
    explicit UserTextures(const QString& path);

    /// Square, and 256 to 1,024 pixels wide. Each pixel is either opaque or clear and black.
    const QImage& image() const { return m_image; }
    bool hasHoles(TileId tile) const { return m_holes[static_cast<std::size_t>(tile)]; }

private:
    QImage m_image;
    std::bitset<256> m_holes;
};

} // namespace tickscope::ui
