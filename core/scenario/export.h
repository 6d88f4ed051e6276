#pragma once

#include "core/scenario/scenario.h"
#include "core/world/world.h"

#include <filesystem>

namespace tickscope {

struct ScenarioSnapshot;

enum class ExportForm : std::uint8_t { Scenario, Schematic, McRegion, Anvil };

inline constexpr std::array<std::string_view, 4> exportFormNames{"scenario", "schematic", "mcregion", "anvil"};

/// By the suffix. A name without one is a new save, in the format of the scenario's version.
/// Throws InputError for the suffix of any other kind of file.
ExportForm exportFormFor(const std::filesystem::path& output, const Scenario& scenario);

struct ExportRequest {
    std::filesystem::path output;
    ExportForm form = ExportForm::Scenario;
    /// Only what lies in it.
    std::optional<BlockBox> box;
    /// The file that the scenario came from. If that is a save, it is never replaced.
    std::filesystem::path source;
};

/// Sentences on what a snapshot of that world and box could not hold, or nothing.
std::string lossesOf(const ScenarioSnapshot& snapshot, const World& world, const std::optional<BlockBox>& box);

/// Writes one moment of a scenario's run, whole or not at all, and never into an existing save.
/// Returns sentences on what the form could not hold, or nothing. Throws InputError naming the file and the cause.
std::string exportMoment(const World& world, const Scenario& scenario, const ExportRequest& request);

} // namespace tickscope
