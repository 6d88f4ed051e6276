#pragma once

#include "ui/theme/theme.h"
#include "ui/viewport/camera.h"

#include <vector>

class QPainter;

namespace tickscope::ui {

/// What lies behind the blocks: the sky, a grid on the ground and the chunks that are unloaded or tracked.
struct Backdrop {
    Camera camera;
    const Theme* theme;
    int groundLevel;
    bool chunkBorders;
    std::vector<ChunkPos> unloadedChunks;
    std::vector<ChunkPos> trackedChunks;

    void paint(QPainter& painter) const;

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

} // namespace tickscope::ui
