#pragma once

#include "ui/viewport/viewport.h"

#include <QScopedValueRollback>

namespace tickscope::ui {

/// The second view takes the first one's camera, and from then on each follows the other.
inline void shareCamera(Viewport& first, Viewport& second) {
    second.setCameraPose(first.cameraPose());
    const auto isMoving = std::make_shared<bool>(false);
    for (const auto& [from, to] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        QObject::connect(from, &Viewport::cameraChanged, to, [isMoving, view = to](const CameraPose& pose) {
            // An echo would end the first view's framing, which follows its size.
            if (!*isMoving) {
                const QScopedValueRollback moving(*isMoving, true);
                view->setCameraPose(pose);
            }
        });
    }
}

} // namespace tickscope::ui
