#include "core/scenario/export.h"

#include "core/scenario/scenario_file.h"
#include "core/scenario/snapshot.h"
#include "core/storage/schematic.h"
#include "core/storage/world_writer.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

void writeSchematic(const Terrain& terrain, const Scenario& scenario, const ExportRequest& request) {
    BlockBox box = request.box.value_or(boundsOf(terrain).value_or(BlockBox{}));
    box.min.y = std::clamp(box.min.y, 0, 255);
    box.max.y = std::clamp(box.max.y, 0, 255);
    // A schematic that goes round keeps its corner, and so its coordinates.
    if (!request.box && scenario.terrain && scenario.terrain->format == SaveFormat::Schematic) {
        box.min = BlockBox::spanning(box.min, {}).min;
    }
    std::string bytes;
    try {
        bytes = schematicBytes(terrain, box);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{}: cannot write it: {}; choose a smaller area", request.output.string(), error.what()));
    }
    writeFileAtomically(request.output, bytes);
}

} // namespace

ExportForm exportFormFor(const std::filesystem::path& output, const Scenario& scenario) {
    const std::string suffix = normalised(output.extension().string());
    if (suffix == ".json" || suffix == ".schematic") {
        return suffix == ".json" ? ExportForm::Scenario : ExportForm::Schematic;
    }
    // "world-1.2.5" is a folder's name.
    if (suffix.size() > 1 &&
        std::ranges::all_of(suffix.substr(1), [](char letter) { return letter >= 'a' && letter <= 'z'; })) {
        throw InputError(fmt::format("{}: cannot export a {} file; end the name in .json for a scenario or .schematic "
                                     "for a schematic, or name a new folder for a save",
                                     output.string(), suffix));
    }
    return scenario.settings.version >= GameVersion::Release125 ? ExportForm::Anvil : ExportForm::McRegion;
}

std::string exportMoment(const World& world, const Scenario& scenario, const ExportRequest& request) {
    refuseInsideSave(request.output);
    if (std::error_code ignored;
        std::filesystem::equivalent(request.source, request.output, ignored) && isSavePath(request.source)) {
        throw InputError(request.output.string() + ": cannot write it: it is the save that is being read");
    }
    if (request.form == ExportForm::Scenario) {
        const ScenarioSnapshot snapshot = scenarioAt(world, scenario, request.box);
        saveScenario(request.output, snapshot.scenario);
        return snapshot.tesLeftOut == 0 ? ""
                                        : fmt::format("A start state cannot hold {} of the orphaned or postponed TEs, "
                                                      "so the run may go on differently.",
                                                      snapshot.tesLeftOut);
    }
    const Terrain terrain = terrainAt(world, scenario, request.box);
    if (request.form == ExportForm::Schematic) {
        writeSchematic(terrain, scenario, request);
    } else {
        writeWorld(request.output, terrain,
                   request.form == ExportForm::Anvil ? SaveFormat::Anvil : SaveFormat::McRegion);
    }
    const bool hasLooseTes = std::ranges::any_of(
        world.loaded().toVector(), [&](TeRef te) { return world.standingOf(te) == TeStanding::Orphaned; });
    return hasLooseTes || !world.postponed().empty()
               ? "Orphaned and postponed TEs are left out, as the game does not save them either."
               : "";
}

} // namespace tickscope
