#pragma once

#include "core/scenario/json_document.h"
#include "core/scenario/scenario_file.h"

// For files that hold a scenario, or parts of one.
namespace tickscope {

Scenario scenarioFromJson(JsonValue json, const ScenarioOverrides& overrides = {});

SavedCamera readCamera(JsonValue value);
std::string cameraJson(const SavedCamera& camera);

Place readPlace(JsonValue value);
std::string placeJson(const Place& place);

} // namespace tickscope
