#include "ui/viewport/blocks/tile_atlas.h"

#include "core/blocks/position.h"

#include <QFile>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace tickscope::ui {
namespace {

constexpr int tileSide = TileAtlas::tileSize;
constexpr QRect wholeTile(0, 0, tileSide, tileSide);

QPoint tileCorner(TileId id) {
    const int index = static_cast<int>(id);
    return QPoint(index % TileAtlas::tilesAcross, index / TileAtlas::tilesAcross) * tileSide;
}

/// Carries out the steps that tiles.txt describes.
class TilePainter {
public:
    TilePainter(const TileAtlas& atlas, const QString& name) : m_atlas(atlas) {
        m_tile.fill(0);
        for (const QChar letter : name) {
            m_seed = m_seed * 31 + letter.unicode();
        }
    }

    const QImage& tile() const { return m_tile; }

    void run(const QString& step) {
        m_words = step.split(' ', Qt::SkipEmptyParts);
        ++m_seed;
        const QString verb = m_words.value(0);
        if (verb == "use" || verb == "under") {
            QPainter painter(&m_tile);
            painter.setCompositionMode(verb == "use" ? QPainter::CompositionMode_SourceOver
                                                     : QPainter::CompositionMode_DestinationOver);
            painter.drawImage(0, 0, m_atlas.tile(m_atlas.find(m_words.last())));
        } else if (verb == "fill") {
            paintWhere([](QPoint) { return true; });
        } else if (verb == "rect") {
            paintWhere([box = area()](QPoint at) { return box.contains(at); });
        } else if (verb == "frame") {
            paintWhere([box = area()](QPoint at) { return box.contains(at) && !box.contains(at, true); });
        } else if (verb == "line") {
            line({number(1), number(2)}, {number(3), number(4)});
        } else if (verb == "disc") {
            disc(area());
        } else if (verb == "bevel") {
            bevel(area(), number(5));
        } else if (verb == "grain") {
            grain(number(1), number(2), number(3));
        } else if (verb == "specks") {
            specks(number(1), {number(2), number(3)});
        } else if (verb == "bricks") {
            bricks(number(1), number(2));
        } else if (verb == "cobbles") {
            cobbles(number(1), number(2));
        } else if (verb == "tint") {
            multiply([tint = QColor(colour())](QPoint) { return Gain{tint.redF(), tint.greenF(), tint.blueF()}; });
        } else {
            throw std::logic_error("tiles.txt: unknown step: " + step.toStdString());
        }
    }

private:
    using Gain = std::array<double, 3>;

    int number(int index) const { return m_words.value(index).toInt(); }
    QRect area() const { return {number(1), number(2), number(3), number(4)}; }
    QRgb colour() const { return m_words.last() == "none" ? 0 : 0xff000000 | m_words.last().toUInt(nullptr, 16); }

    /// From 0 to 1, and the same in every run.
    double noise(int a, int b) const {
        const std::size_t hash = PosHash::mixed(PosHash::mixed(m_seed) + PosHash{}(BlockPos{a, 1, b}));
        return static_cast<double>(hash >> 8 & 1023) / 1024;
    }

    template <typename Test>
    void paintWhere(const Test& test) {
        const QRgb paint = colour();
        for (int i = 0; i < tileSide * tileSide; ++i) {
            if (const QPoint at(i % tileSide, i / tileSide); test(at)) {
                m_tile.setPixel(at, paint);
            }
        }
    }

    template <typename GainAt>
    void multiply(const GainAt& gainAt) {
        const auto scaled = [](int channel, double gain) { return std::clamp(qRound(channel * gain), 0, 255); };
        for (int i = 0; i < tileSide * tileSide; ++i) {
            const QPoint at(i % tileSide, i / tileSide);
            const QRgb old = m_tile.pixel(at);
            const Gain gain = gainAt(at);
            m_tile.setPixel(at, qRgba(scaled(qRed(old), gain[0]), scaled(qGreen(old), gain[1]),
                                      scaled(qBlue(old), gain[2]), qAlpha(old)));
        }
    }

    template <typename PercentAt>
    void brighten(const PercentAt& percentAt) {
        multiply([&](QPoint at) {
            const double gain = 1 + percentAt(at) / 100.0;
            return Gain{gain, gain, gain};
        });
    }

    void line(QPoint from, QPoint to) {
        const int steps = std::max({std::abs(to.x() - from.x()), std::abs(to.y() - from.y()), 1});
        for (int i = 0; i <= steps; ++i) {
            m_tile.setPixel(from + (to - from) * (static_cast<double>(i) / steps), colour());
        }
    }

    void disc(const QRectF& box) {
        paintWhere([&](QPoint at) {
            const QPointF offset = at + QPointF(0.5, 0.5) - box.center();
            return std::hypot(offset.x() / box.width(), offset.y() / box.height()) <= 0.5;
        });
    }

    void bevel(const QRect& box, int amount) {
        brighten([&](QPoint at) {
            if (!box.contains(at) || box.contains(at, true)) {
                return 0;
            }
            return at.x() == box.right() || at.y() == box.bottom() ? -amount : amount * 2 / 3;
        });
    }

    void grain(int width, int height, int amount) {
        brighten([&](QPoint at) {
            const int row = at.y() / height;
            return (noise((at.x() + row * (width / 2)) % tileSide / width, row) * 2 - 1) * amount;
        });
    }

    void specks(int count, QSize size) {
        for (int i = 0; i < count; ++i) {
            const QRect speck(QPoint(static_cast<int>(noise(i, 0) * tileSide), i * tileSide / count), size);
            paintWhere([&](QPoint at) { return speck.contains(at); });
        }
    }

    void bricks(int width, int height) {
        paintWhere([&](QPoint at) {
            const int shift = at.y() / height % 2 * width / 2 + 2;
            return at.y() % height == height - 1 || (at.x() + shift) % width == width - 1;
        });
    }

    /// Voronoi cells around a jittered grid, wrapping at the tile's edges.
    void cobbles(int across, int amount) {
        const double pitch = static_cast<double>(tileSide) / across;
        const auto stoneAt = [&](QPoint at) {
            std::pair nearest(1e9, 0);
            for (int stone = 0; stone < across * across; ++stone) {
                const int row = stone / across;
                const double x = (stone % across + row * 0.5 + noise(stone, 0) * 0.6) * pitch;
                const double y = (row + noise(stone, 1) * 0.6) * pitch;
                nearest = std::min(
                    nearest,
                    {std::hypot(std::remainder(at.x() - x, tileSide), std::remainder(at.y() - y, tileSide)), stone});
            }
            return nearest.second;
        };
        brighten([&](QPoint at) {
            const int stone = stoneAt(at);
            const bool joint = stone != stoneAt(at + QPoint(1, 0)) || stone != stoneAt(at + QPoint(0, 1));
            return joint ? -amount : (noise(stone, 2) - 0.3) * amount * 0.7;
        });
    }

    const TileAtlas& m_atlas;
    QImage m_tile{wholeTile.size(), QImage::Format_ARGB32};
    QStringList m_words;
    std::uint64_t m_seed = 0;
};

} // namespace

TileAtlas::TileAtlas() : m_image(wholeTile.size() * tilesAcross, QImage::Format_ARGB32) {
    m_image.fill(0);
    for (const QString& line : textureFileLines("tiles.txt")) {
        if (m_ids.size() == qsizetype{tilesAcross} * tilesAcross) {
            throw std::logic_error("tiles.txt: the atlas is full");
        }
        const QString name = line.section(':', 0, 0);
        TilePainter painter(*this, name);
        for (const QString& step : line.section(':', 1).split(';')) {
            painter.run(step);
        }
        const auto id = static_cast<TileId>(m_ids.size());
        QPainter(&m_image).drawImage(tileCorner(id), painter.tile());
        m_ids.insert(name, id);
        for (int i = 0; i < tileSide * tileSide; ++i) {
            if (qAlpha(painter.tile().pixel(i % tileSide, i / tileSide)) == 0) {
                m_holes.set(static_cast<std::size_t>(id));
            }
        }
    }
}

const TileAtlas& TileAtlas::instance() {
    static const TileAtlas atlas;
    return atlas;
}

TileId TileAtlas::find(const QString& name) const {
    if (!m_ids.contains(name)) {
        throw std::logic_error("tiles.txt has no tile named " + name.toStdString());
    }
    return m_ids.value(name);
}

QImage TileAtlas::tile(TileId id) const {
    return m_image.copy(wholeTile.translated(tileCorner(id)));
}

QStringList textureFileLines(const QString& name) {
    QFile file(":/textures/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::logic_error("the build lacks resources/textures/" + name.toStdString());
    }
    QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith('#'); });
    return lines;
}

} // namespace tickscope::ui
