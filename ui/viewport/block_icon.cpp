#include "ui/viewport/block_icon.h"

#include "ui/viewport/blocks/block_models.h"
#include "ui/viewport/blocks/model_painter.h"

namespace tickscope::ui {

QImage blockIcon(Cell cell, const BlockSet& blocks, int size, qreal devicePixelRatio) {
    constexpr int oversampling = 3;
    const int pixels = qRound(size * devicePixelRatio);
    const auto side = static_cast<float>(pixels * oversampling);
    QMatrix4x4 view;
    view.translate(side / 2, side / 2);
    view.scale(side * 0.61F, -side * 0.61F, -1);
    view.rotate(30, 1, 0, 0);
    view.rotate(-38, 0, 1, 0);
    view.translate(-0.5, -0.5, -0.5);

    BlockModels models(blocks);
    QImage icon = drawModel(models.alone(cell), QSize(pixels, pixels) * oversampling, [&](QVector3D point) {
                      return view.map(point);
                  }).scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    icon.setDevicePixelRatio(devicePixelRatio);
    return icon;
}

} // namespace tickscope::ui
