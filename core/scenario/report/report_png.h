#pragma once

#include "core/scenario/scenario.h"

namespace tickscope {

/// GitHub's limit for an image.
inline constexpr std::size_t maxReportImageBytes = 10'000'000;

/// The same picture, carrying the scenario. Throws InputError naming the limit.
std::string withScenario(std::string_view png, const Scenario& scenario);

/// Whether these bytes begin as a PNG, JPEG, GIF or WebP file does.
bool isPicture(std::string_view bytes);

/// The scenario file that a picture carries. `bytes` may be anything. Throws InputError naming the place and the cause.
std::string scenarioTextInPicture(std::string_view bytes);

} // namespace tickscope
