#include "core/scenario/export.h"

#include "core/game/version_rules.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/snapshot.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/schematic.h"
#include "core/storage/world_writer.h"
#include "core/support/counted.h"

#include <fmt/format.h>

namespace tickscope {
namespace {

/// Sentences on what an export does not hold.
using Losses = std::vector<std::string>;

/// Around all blocks, and all entities that run.
BlockBox boxOfAll(const Terrain& terrain, const World& world) {
    std::optional<BlockBox> box = boundsOf(terrain);
    for (const LiveEntity& entity : entitiesToSave(world)) {
        const BlockPos cell = entity.saved.pos.cell();
        const BlockBox soFar = box.value_or(BlockBox{cell, cell});
        box = {BlockBox::spanning(soFar.min, cell).min, BlockBox::spanning(soFar.max, cell).max};
    }
    return box.value_or(BlockBox{});
}

void addEntityLosses(Losses& losses, const World& world, const Scenario& scenario, const ExportRequest& request) {
    int falling = 0;
    int damaged = 0;
    std::size_t lost = 0;
    for (const EntityRef ref : world.entities().toVector()) {
        const Entity& entity = world[ref];
        if (entity.dead || entity.leaving || (request.box && !request.box->contains(entity.pos.cell()))) {
            continue;
        }
        const bool isTooHighOrLow = request.form == ExportForm::Schematic && (entity.pos.y < 0 || entity.pos.y >= 256);
        const auto* cart = std::get_if<CartData>(&entity.data);
        lost += !isStorable(entity) || isTooHighOrLow ? 1U : 0U;
        falling += entity.type() == EntityType::FallingBlock && entity.size != entityFrom(entity).size ? 1 : 0;
        damaged += cart != nullptr && cart->damage > 0 ? 1 : 0;
    }
    if (falling != 0) {
        losses.push_back(
            fmt::format("The game does not save the size and age of a falling block, so {} may {}.",
                        counted(falling, "falling block"),
                        scenario.settings.version >= GameVersion::Release100 ? "vanish" : "land elsewhere"));
    }
    if (damaged != 0) {
        losses.push_back(fmt::format("The damage of {} is not saved.", counted(damaged, "cart")));
    }
    if (lost != 0) {
        losses.push_back(fmt::format("Entities that are outside the world are left out: {}.", lost));
    }
}

/// Takes from the terrain what a save of its version would not have.
void addSaveLosses(Losses& losses, Terrain& terrain, const World& world, const Scenario& scenario, ExportForm form) {
    const auto isOrphan = [&](TeRef te) { return world.standingOf(te) == TeStanding::Orphaned; };
    if (std::ranges::any_of(world.loaded().toVector(), isOrphan) || !world.postponed().empty()) {
        losses.emplace_back("Orphaned and postponed TEs are left out, as the game does not save them either.");
    }
    // An Anvil save is one of 1.2.5, whatever ran.
    if (form != ExportForm::Anvil && !rulesOf(terrain.version.rules).savesBlockTicks) {
        if (const std::size_t ticks = dropBlockTicks(terrain); ticks != 0) {
            losses.push_back(fmt::format(
                "{} does not save scheduled ticks, so the export loses {}, and whatever waits for one stays as it is.",
                nameOf(terrain.version), counted(static_cast<long long>(ticks), "scheduled tick")));
        }
    }
    const GameSettings& settings = scenario.settings;
    if (world.registers().luck.value_or(settings.luck) != defaultLuck || settings.light) {
        losses.emplace_back("The scenario's luck, light and drops are left out: only a scenario file can hold them.");
    }
}

void writeSchematic(const Terrain& terrain, const World& world, const Scenario& scenario,
                    const ExportRequest& request) {
    BlockBox box = request.box ? *request.box : boxOfAll(terrain, world);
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

std::string lossesOf(const ScenarioSnapshot& snapshot, const World& world, const std::optional<BlockBox>& box) {
    Losses losses;
    if (snapshot.tesLeftOut != 0) {
        losses.push_back(fmt::format(
            "A start state cannot hold {} of the orphaned or postponed TEs, so the run may go on differently.",
            snapshot.tesLeftOut));
    }
    addEntityLosses(losses, world, snapshot.scenario, {.box = box});
    return fmt::format("{}", fmt::join(losses, " "));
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
        return lossesOf(snapshot, world, request.box);
    }
    Losses losses;
    Terrain terrain = terrainAt(world, scenario, request.box);
    addSaveLosses(losses, terrain, world, scenario, request.form);
    if (request.form == ExportForm::Schematic) {
        writeSchematic(terrain, world, scenario, request);
    } else {
        writeWorld(request.output, terrain,
                   request.form == ExportForm::Anvil ? SaveFormat::Anvil : SaveFormat::McRegion);
    }
    addEntityLosses(losses, world, scenario, request);
    return fmt::format("{}", fmt::join(losses, " "));
}

} // namespace tickscope
