#include "core/scenario/report/report_png.h"

#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_limits.h"
#include "core/storage/png/png_text.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr std::string_view scenarioKeyword = "Tickscope scenario";

constexpr std::string_view gifAdvice =
    "this GIF carries no scenario. Only a report's original PNG, its Markdown and its zip do. Ask its author for one "
    "of those; a chat cannot change a zip";

} // namespace

std::string withScenario(std::string_view png, const Scenario& scenario) {
    const std::string text = scenarioText(scenario);
    std::string carrier = withPngText(png, scenarioKeyword, text);
    if (carrier.size() >= maxReportImageBytes || text.size() > maxScenarioBytes) {
        throw InputError(fmt::format("the scenario is too large for a picture, which must stay under {} MB; minimise "
                                     "it, choose a smaller area, or leave it out",
                                     maxReportImageBytes / 1'000'000));
    }
    return carrier;
}

bool isPicture(std::string_view bytes) {
    return isPng(bytes) || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("GIF8") || bytes.starts_with("RIFF");
}

std::string scenarioTextInPicture(std::string_view bytes) {
    std::optional<std::string> text = isPng(bytes) ? pngText(bytes, scenarioKeyword, maxScenarioBytes) : std::nullopt;
    if (!text) {
        throw InputError(std::string(bytes.starts_with("GIF8") ? gifAdvice : copiedPictureAdvice));
    }
    return std::move(*text);
}

} // namespace tickscope
