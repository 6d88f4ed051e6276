#pragma once

#include "core/scenario/scenario.h"

namespace tickscope {

/// GitHub's limit for an image.
inline constexpr std::size_t maxReportImageBytes = 10'000'000;

/// For a picture that is not the file that Tickscope wrote.
inline constexpr std::string_view copiedPictureAdvice =
    "this picture carries no scenario. A chat, an editor or the clipboard may have saved it anew, which drops the "
    "scenario. To get the original PNG, open the picture where it was posted and choose Download or Open original. If "
    "that fails too, ask its author for the report as a zip, with the scenario";

/// The same picture, carrying the scenario. Throws InputError naming the limit.
std::string withScenario(std::string_view png, const Scenario& scenario);

/// Whether these bytes begin as a PNG, JPEG, GIF or WebP file does.
bool isPicture(std::string_view bytes);

/// The scenario file that a picture carries. `bytes` may be anything. Throws InputError naming the place and the cause.
std::string scenarioTextInPicture(std::string_view bytes);

} // namespace tickscope
