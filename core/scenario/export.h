#pragma once

#include "core/scenario/snapshot.h"
#include "core/support/monitor.h"

#include <filesystem>

namespace tickscope {

enum class ExportForm : std::uint8_t { Scenario, Schematic, McRegion, Anvil, WholeWorld };

inline constexpr std::array<std::string_view, 5> exportFormNames{"scenario", "schematic", "mcregion", "anvil", "whole"};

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
    /// Further chunks of that save, which did not run. They are written as they are stored. May be null.
    std::shared_ptr<const Terrain> rest;
    /// The user has named the scenario's version, so chunks of 1.3 to 1.8 are converted to it, and not left as they
    /// are.
    bool insistsOnVersion = false;
    /// Hears what percentage of a whole world has been copied, and may throw.
    Monitor monitor;
};

/// Writes one moment of a scenario's run, whole or not at all, and never into an existing save.
/// Returns sentences on what the form could not hold and on what may be wrong, or nothing.
/// Throws InputError naming the file and the cause.
std::string exportMoment(const RunMoment& moment, const Scenario& scenario, const ExportRequest& request);

} // namespace tickscope
