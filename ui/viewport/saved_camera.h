#pragma once

#include "core/scenario/scenario.h"
#include "ui/viewport/camera_pose.h"

namespace tickscope::ui {

inline SavedCamera savedCameraOf(const CameraPose& pose) {
    return {{pose.x, pose.y, pose.z}, pose.yaw, pose.pitch, pose.distance};
}

inline CameraPose poseOf(const SavedCamera& camera) {
    const auto [x, y, z] = camera.target;
    return {x, y, z, camera.yaw, camera.pitch, camera.distance};
}

} // namespace tickscope::ui
