#include "ui/viewport/blocks/block_look.h"

#include "ui/viewport/blocks/shapes.h"

#include <QColor>

#include <array>
#include <stdexcept>
#include <vector>

namespace tickscope::ui {
namespace {

const Shape* findShape(const QString& name) {
    for (const std::span<const Shape> family :
         {buildingShapes(), containerShapes(), redstoneShapes(), natureShapes(), railShapes()}) {
        for (const Shape& shape : family) {
            if (name == QLatin1String(shape.name)) {
                return &shape;
            }
        }
    }
    throw std::logic_error("looks.txt: unknown shape " + name.toStdString());
}

Paint parsePaint(QString text) {
    Paint paint;
    paint.glows = text.endsWith('!');
    text.remove('!');
    const QString name = text.section('*', 0, 0);
    const uint number = name.toUInt(&paint.isUsers);
    paint.tile = paint.isUsers ? static_cast<TileId>(number) : TileAtlas::instance().find(name);
    if (text.contains('*')) {
        paint.tint = QColor::fromString('#' + text.section('*', 1)).rgba();
    }
    return paint;
}

/// Indexed by Cell::bits(). A look with no shape is none.
using Looks = std::vector<BlockLook>;

Looks readLooks(const QString& file) {
    Looks looks;
    for (const QString& line : textureFileLines(file)) {
        const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        const QString side = words.value(2);
        const QString top = words.value(3, side);
        const BlockLook look{findShape(words.value(1)), parsePaint(side), parsePaint(top),
                             parsePaint(words.value(4, top)), parsePaint(words.value(5, side))};
        const QString condition = words[0].section(':', 1);
        const int value = condition.section('/', 0, 0).toInt();
        const int mask = condition.section('/', 1).toInt();
        for (const QString& id : words[0].section(':', 0, 0).split(',')) {
            for (int meta = 0; meta < 16; ++meta) {
                const std::size_t index = Cell(static_cast<BlockId>(id.toInt()), meta).bits();
                looks.resize(std::max(looks.size(), index + 1));
                if ((meta & mask) == value) {
                    looks[index] = look;
                }
            }
        }
    }
    return looks;
}

const BlockLook& lookIn(const Looks& looks, Cell cell, const BlockLook& fallback) {
    return cell.bits() < looks.size() && looks[cell.bits()].shape != nullptr ? looks[cell.bits()] : fallback;
}

/// 1.8's blocks that come in the sixteen colours of wool, and are white in the table.
Looks withDyedBlocks(Looks looks) {
    constexpr BlockId wool{35};
    for (const int id : {95, 159, 160, 171}) {
        for (int meta = 0; meta < 16; ++meta) {
            BlockLook& look = looks.at(Cell(static_cast<BlockId>(id), meta).bits());
            for (Paint* paint : {&look.side, &look.top, &look.bottom, &look.front}) {
                paint->tint &= lookOf(Cell(wool, meta)).side.tint;
            }
        }
    }
    return looks;
}

} // namespace

const BlockLook& lookOf(Cell cell) {
    static const BlockLook unknown{findShape("cube")};
    static const Looks looks = readLooks("looks.txt");
    return lookIn(looks, cell, unknown);
}

const BlockLook& laterLookOf(Cell cell) {
    static const Looks looks = withDyedBlocks(readLooks("looks_1_8.txt"));
    return lookIn(looks, cell, lookOf(cell));
}

const BlockLook& itemLookOf(int id, int damage) {
    static const BlockLook unknown{findShape("sprite"), parsePaint("pouch")};
    static const Looks looks = readLooks("looks_items.txt");
    const bool fitsCell = id >= 0 && static_cast<std::size_t>(id) < blockIdCount;
    return fitsCell ? lookIn(looks, Cell(static_cast<BlockId>(id), damage), unknown) : unknown;
}

const BlockLook& withTerrainPng(const BlockLook& look, Cell cell) {
    static const Looks looks = readLooks("looks_terrain_png.txt");
    return lookIn(looks, cell, look);
}

BlockLook standInLook(BlockId id, const BlockTraits& traits, std::optional<QRgb> colour) {
    // The golden angle keeps neighbouring ids apart.
    const QRgb tint = colour.value_or(QColor::fromHsv(numberOf(id) * 137 % 360, 100, 225).rgb()) | 0xff000000;
    const auto paint = [&](const char* tile) {
        return Paint{TileAtlas::instance().find(tile), tint, traits.lightEmission > 0};
    };
    const Paint side = paint(traits.exists ? "panel" : "mod_panel");
    return {findShape(traits.exists && !traits.opaque ? "inset" : "cube"), side, side, side,
            traits.container ? paint("panel_hatch")
            : traits.exists  ? paint("panel_dot")
                             : side};
}

const LookRules& LookRules::of(GameVersion version) {
    static constexpr std::array<LookRules, allGameVersions.size()> rules{{
        {.chestIsCube = true, .wireJoinsDiagonalSources = true},
        {.wireJoinsDiagonalSources = true},
        {.wireJoinsRepeaterOutput = true, .fenceJoinsBlocks = true},
        {.wireJoinsRepeaterOutput = true, .fenceJoinsBlocks = true},
        {.wireJoinsRepeaterOutput = true,
         .fenceJoinsBlocks = true,
         .slabsAndStairsFlip = true,
         .doorHalvesShareState = true},
    }};
    return rules[static_cast<std::size_t>(version)];
}

} // namespace tickscope::ui
