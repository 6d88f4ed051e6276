#pragma once

#include "core/scenario/scenario_file.h"
#include "tests/ui/editing/editing_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

namespace tickscope::ui {

/// A format 2 scenario with a floor at y 63 and these further keys. `blocks` goes on after the floor.
inline Scenario onFloor(const std::string& keys, const std::string& blocks = {}) {
    return parseScenario(
        R"({"format": 2, "light": 15, "ticks": 40, "blocks": [{"from": [-3, 63, -3], "to": [6, 63, 3], "block": "stone"})" +
        (blocks.empty() ? "" : ", " + blocks) + "], " + keys + '}');
}

/// @1 is TNT with a long fuse, @2 a diamond, @3 a chest cart on a slope, and @4 sand in the air.
inline Scenario fourEntities() {
    return onFloor(R"("entities": [{"id": "PrimedTnt", "Pos": [0.5, 64.49, 0.5], "Fuse": 77},
        {"id": "Item", "Pos": [2.5, 64.125, 2.5], "Item": {"id": 264, "Count": 3}},
        {"id": "Minecart", "Pos": [4.5, 65, 0.5], "Type": 1, "Items": [{"Slot": 2, "id": 4, "Count": 9}]},
        {"id": "FallingSand", "Pos": [-1.5, 66, 0.5], "Tile": 12}])",
                   R"({"pos": [4, 64, 0], "block": "66:2"}, {"pos": [5, 64, 0], "block": "stone"})");
}

inline Viewport& viewOf(const TestWindow& test) {
    return test.window.scene().viewport();
}

} // namespace tickscope::ui
