#pragma once

class QWidget;

namespace tickscope::ui {

class Controller;
class Viewport;

/// Lies over the 3D view, which owns it, and marks the entities of the scenario's terrain.
QWidget* addEntityLayer(const Controller& controller, Viewport& viewport);

} // namespace tickscope::ui
