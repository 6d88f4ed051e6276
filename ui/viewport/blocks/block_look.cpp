#include "ui/viewport/blocks/block_look.h"

#include "ui/viewport/blocks/shapes.h"

#include <QColor>

#include <array>
#include <stdexcept>
#include <vector>

namespace tickscope::ui {
namespace {

const Shape* findShape(const QString& name) {
    for (const std::span<const Shape> family : {buildingShapes(), containerShapes(), redstoneShapes()}) {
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
    paint.tile = TileAtlas::instance().find(text.section('*', 0, 0));
    if (text.contains('*')) {
        paint.tint = QColor::fromString('#' + text.section('*', 1)).rgba();
    }
    return paint;
}

/// Indexed by Cell::bits().
std::vector<BlockLook> readLooks(const BlockLook& unknown) {
    std::vector<BlockLook> looks;
    for (const QString& line : textureFileLines("looks.txt")) {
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
                looks.resize(std::max(looks.size(), index + 1), unknown);
                if ((meta & mask) == value) {
                    looks[index] = look;
                }
            }
        }
    }
    return looks;
}

} // namespace

const BlockLook& lookOf(Cell cell) {
    static const BlockLook unknown{findShape("cube")};
    static const std::vector<BlockLook> looks = readLooks(unknown);
    return cell.bits() < looks.size() ? looks[cell.bits()] : unknown;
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
