#pragma once

namespace tickscope::ui {

/// An orbiting camera. Doubles, because a float cannot tell blocks apart at the edge of the world.
struct CameraPose {
    /// The point that the camera looks at and turns around, in blocks.
    double x = 8;
    double y = 64;
    double z = 8;
    /// In degrees. At 0 the camera stands to the south, at 90 to the east.
    double yaw = 32;
    /// In degrees above the horizon.
    double pitch = 28;
    /// In blocks.
    double distance = 24;
    /// The camera turns about its eye instead, and has a wide lens.
    bool flying = false;

    friend bool operator==(const CameraPose&, const CameraPose&) = default;
};

} // namespace tickscope::ui
