#include "ui/viewport/overlay/light_numbers.h"

#include "ui/theme/theme.h"
#include "ui/viewport/picking.h"

#include <QPainter>
#include <QtMath>

namespace tickscope::ui {
namespace {

constexpr int reach = 10;
/// In pixels to a block.
constexpr qreal leastScale = 30;
constexpr QColor plateColour(12, 16, 28, 150);
constexpr QColor skyColour(0xbf, 0xe3, 0xff);
constexpr QColor blockColour(0xff, 0xd0, 0x5c);

/// Water, ice and glass count as floors.
bool liesOnFloor(BlockPos pos, ShownBlocks& blocks) {
    return blocks.fillAt(pos) == Fill::Partial && blocks.fillAt(pos + Facing::Down) != Fill::Partial;
}

void paintPlate(QPainter& painter, const QRectF& plate, Light light) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(plate, 3, 3);
    const qreal half = plate.width() / 2;
    painter.setPen(skyColour);
    painter.drawText(plate.adjusted(1, 0, -half, 0), Qt::AlignCenter, QString::number(light.sky));
    painter.setPen(blockColour);
    painter.drawText(plate.adjusted(half, 0, -1, 0), Qt::AlignCenter, QString::number(light.block));
}

} // namespace

std::vector<BlockPos> floorCellsAround(const CameraPose& pose, ShownBlocks& blocks) {
    std::vector<BlockPos> cells;
    BlockBox::around({qFloor(pose.x), qFloor(pose.y), qFloor(pose.z)}, reach).forEach([&](BlockPos pos) {
        if (liesOnFloor(pos, blocks)) {
            cells.push_back(pos);
        }
    });
    return cells;
}

bool paintLightNumbers(QPainter& painter, const Camera& camera, ShownBlocks& blocks, const LightMap& light) {
    std::vector<BlockPos> cells = floorCellsAround(camera.pose(), blocks);
    std::erase_if(cells, [&](BlockPos pos) {
        const float depth = camera.depthOf(camera.centreOf(pos));
        return depth <= 0 || camera.scaleAt(depth) < leastScale;
    });
    // Where plates would overlap, the nearest wins.
    std::ranges::stable_sort(cells, {}, [&](BlockPos pos) { return camera.depthOf(camera.centreOf(pos)); });
    painter.setFont(uiFont(10, QFont::DemiBold));
    std::vector<QRectF> plates;
    for (const BlockPos pos : cells) {
        const std::optional<QPointF> point = camera.project(camera.cornerOf(pos) + QVector3D(0.5, 0, 0.5));
        if (!point || !camera.view().contains(*point)) {
            continue;
        }
        const QRectF plate(point->toPoint() - QPoint(15, 6), QSizeF(30, 12));
        if (std::ranges::any_of(plates, [&](const QRectF& other) { return other.intersects(plate); })) {
            continue;
        }
        const std::optional<CellPick> seen = pickCell(camera, *point, blocks, std::nullopt);
        if (seen && (seen->pos == pos || seen->pos == pos + Facing::Down)) {
            paintPlate(painter, plates.emplace_back(plate), light.at(pos));
        }
    }
    return !plates.empty() || camera.scaleAt(camera.depthOf({})) >= leastScale;
}

} // namespace tickscope::ui
