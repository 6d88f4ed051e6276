#pragma once

class QWidget;

namespace tickscope::ui {

class Controller;
class Viewport;

/// Lies over the 3D view, which owns it, and marks a save's mobs and its other entities that do not run.
QWidget* addEntityLayer(const Controller& controller, Viewport& viewport);

} // namespace tickscope::ui
