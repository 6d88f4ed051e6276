#pragma once

#include "ui/saves/save_session.h"
#include "ui/theme/theme.h"

#include <QTransform>

class QPainter;

namespace tickscope::ui {

struct MapFrame {
    QRectF screen;
    /// From blocks, with z as y, to pixels.
    QTransform toScreen;
    std::optional<BlockBox> chosen;
    std::optional<BlockPos> mark;
};

void paintMap(QPainter& painter, const SaveSession& session, const MapFrame& frame, const Theme& theme);

} // namespace tickscope::ui
