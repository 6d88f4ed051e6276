#pragma once

#include <QHash>
#include <QImage>
#include <QString>
#include <QStringList>

#include <bitset>
#include <cstdint>

namespace tickscope::ui {

enum class TileId : std::uint8_t { Unknown = 0 };

/// Every block texture in one image, painted from resources/textures/tiles.txt.
class TileAtlas {
public:
    static constexpr int tileSize = 16;
    static constexpr int tilesAcross = 16;

    static const TileAtlas& instance();

    /// Throws std::logic_error for a name that the file lacks.
    TileId find(const QString& name) const;
    QImage tile(TileId id) const;
    bool hasHoles(TileId id) const { return m_holes[static_cast<std::size_t>(id)]; }
    /// Each pixel is either opaque or clear and black.
    const QImage& image() const { return m_image; }

private:
    TileAtlas();

    QImage m_image;
    QHash<QString, TileId> m_ids;
    std::bitset<256> m_holes;
};

/// The lines of a file in resources/textures, without comments and blanks.
QStringList textureFileLines(const QString& name);

} // namespace tickscope::ui
