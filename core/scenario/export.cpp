#include "core/scenario/export.h"

#include "core/game/version_rules.h"
#include "core/scenario/edited_world.h"
#include "core/scenario/recipe.h"
#include "core/scenario/report/redactor.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/storage/conversion.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/schematic.h"
#include "core/storage/spawn_ground.h"
#include "core/storage/world_writer.h"
#include "core/support/counted.h"

#include <fmt/format.h>

namespace tickscope {
namespace {

/// Sentences on what an export does not hold.
using Losses = std::vector<std::string>;

constexpr BlockBox noCells{{0, -1, 0}, {0, -1, 0}};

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
    if (!scenario.sync.empty()) {
        losses.emplace_back("The TARDISes and their players are left out.");
    }
    if (std::ranges::any_of(scenario.actions,
                            [&](const TimedAction& timed) { return timed.every != 0 || timed.tick > world.tick(); })) {
        losses.emplace_back("The actions that are still to come are left out.");
    }
    const auto isMoving = [&](TeRef te) { return world[te].mapped && world[te].type() == TeType::Piston; };
    if (const auto moving = std::ranges::count_if(world.loaded().toVector(), isMoving); moving != 0) {
        losses.push_back(fmt::format("The game saves a move as it was a tick ago, so {} may land a tick late.",
                                     counted(moving, "moving block")));
    }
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
    writeOutputFile(request.output, bytes);
}

void addRest(Terrain& terrain, const ExportRequest& request) {
    const Terrain rest = request.box ? croppedTo(*request.rest, *request.box) : *request.rest;
    terrain.chunks.insert(rest.chunks.begin(), rest.chunks.end());
    if (terrain.extent) {
        TerrainExtent extent = *terrain.extent;
        for (const auto& [pos, chunk] : rest.chunks) {
            extent.loaded.insert(pos);
            extent.beyond.erase(pos);
        }
        terrain.extent = std::make_shared<const TerrainExtent>(std::move(extent));
    }
}

/// "3 blocks and 1 TE"
std::string lackingText(const Lacking& lacking) {
    std::vector<std::string> parts;
    for (const auto& [count, noun] :
         {std::pair{lacking.blocks, "block"}, {lacking.tes, "TE"}, {lacking.stacks, "item stack"}}) {
        if (count != 0) {
            parts.push_back(counted(count, noun));
        }
    }
    if (lacking.entities != 0) {
        parts.push_back(groupedDigits(lacking.entities) + (lacking.entities == 1 ? " entity" : " entities"));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

/// What a player who opens the save would not expect.
void addArrivalLosses(Losses& losses, const Terrain& terrain, SaveVersion target, const Scenario& scenario) {
    if (target != SaveVersion{scenario.settings.version}) {
        losses.push_back(fmt::format("This is a save for Minecraft {}.", nameOf(target)));
    }
    if (!terrain.dimension.folder.empty()) {
        losses.emplace_back("Only a single player starts beside the build: a server starts players in the overworld.");
    }
    const SaveBlocks blocks(target);
    std::int64_t strays = 0;
    for (const auto& [pos, chunk] : terrain.chunks) {
        for (const nbt::Compound& te : chunk.tes) {
            const BlockId block = chunk.cellAt(storedPosOf(te.view())).id();
            strays +=
                (block == BlockId::Air || blocks.exists(block)) && block != BlockId::MovingBlock && !blocks.teOf(block)
                    ? 1
                    : 0;
        }
    }
    if (strays != 0) {
        losses.push_back(fmt::format("The game may drop {} whose block is no container.", counted(strays, "TE")));
    }
}

void writeSave(Losses& losses, Terrain terrain, const Scenario& scenario, const ExportRequest& request) {
    const SaveFormat format = request.form == ExportForm::Anvil ? SaveFormat::Anvil : SaveFormat::McRegion;
    const SaveVersion target =
        format == SaveFormat::Anvil
            ? std::max(request.insistsOnVersion ? SaveVersion{} : terrain.version, {GameVersion::Release125})
            : SaveVersion{std::min(scenario.settings.version, GameVersion::Release11)};
    const bool isOfWorld = scenario.terrain && scenario.terrain->format != SaveFormat::Schematic;
    const bool mayHaveMods = isOfWorld && scenario.terrain->version <= target;
    const Terrain before = terrain;
    terrain.version = scenario.terrain ? scenario.terrain->version : target;
    if (const std::string lacking = lackingText(convertTo(terrain, target, mayHaveMods)); !lacking.empty()) {
        losses.push_back(mayHaveMods ? fmt::format("What {} lacks is kept, for a game with the world's mods: {}.",
                                                   nameOf(target), lacking)
                                     : fmt::format("What {} lacks is left out: {}.", nameOf(target), lacking));
    }
    // A piece of a played world has the game's own ground.
    const bool isInVoid = !terrain.extent && terrain.dimension.folder.empty();
    const std::optional<BlockPos> standing = standingPlace(terrain);
    const std::optional<BlockPos> floor = isInVoid ? addSpawnGround(terrain) : std::nullopt;
    const BlockPos spawn = floor.value_or(standing.value_or(BlockPos{0, 64, 0}));
    addArrivalLosses(losses, terrain, target, scenario);
    if (!isOfWorld) {
        addEmptyRing(terrain);
    } else if (request.box) {
        losses.emplace_back("The land that the game grows around it may reach 8 blocks into its chunks.");
    }
    std::vector<ItemStack> inventory = itemsForActions(scenario);
    std::erase_if(inventory, [&](const ItemStack& stack) { return !itemExists(stack.id, target.rules); });
    writeWorld(request.output, relit(std::move(terrain), &before), format,
               {standing.value_or(spawn), spawn, std::move(inventory)});
    if (isOfWorld) {
        losses.emplace_back("The world's players, maps and other dimensions are left out.");
    }
}

void writeWholeWorld(Losses& losses, const Terrain& terrain, const Scenario& scenario, const ExportRequest& request) {
    if (!scenario.terrain || !(scenario.save || isSavePath(request.source))) {
        throw InputError(
            request.output.string() +
            ": cannot write it: a whole copy needs a world that is open, or a scenario that refers to one");
    }
    const Save save = openSave(scenario.save ? scenario.save->folder : request.source);
    const std::size_t chunks = writeEditedWorld(save, scenario, terrain, request.output, request.monitor);
    losses.insert(losses.begin(), fmt::format("It has {} from the run; all else is as in the world.",
                                              counted(static_cast<long long>(chunks), "chunk")));
    if (scenario.settings.version > scenario.terrain->version.rules) {
        losses.push_back(fmt::format("The run went by {}, so it may have left blocks that the world's own {} lacks.",
                                     nameOf(scenario.settings.version), nameOf(scenario.terrain->version)));
    }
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

std::string exportMoment(const RunMoment& moment, const Scenario& scenario, const ExportRequest& request) {
    refuseInsideSave(request.output);
    if (std::error_code ignored;
        std::filesystem::equivalent(request.source, request.output, ignored) && isSavePath(request.source)) {
        throw InputError(request.output.string() + ": cannot write it: it is the save that is being read");
    }
    Losses losses;
    if (request.form == ExportForm::Scenario) {
        ScenarioSnapshot snapshot = scenarioAt(moment, scenario, request.box);
        if (request.rest) {
            Terrain all = snapshot.scenario.terrain ? *snapshot.scenario.terrain : croppedTo(*request.rest, noCells);
            all.extent = request.box ? nullptr : all.extent;
            addRest(all, request);
            snapshot.scenario.terrain = std::make_shared<const Terrain>(withoutOwners(std::move(all)));
        }
        saveScenario(request.output, snapshot.scenario);
        losses = std::move(snapshot.remarks);
    } else {
        const bool isWhole = request.form == ExportForm::WholeWorld;
        Terrain terrain = terrainAt(moment.world, scenario, isWhole ? std::nullopt : request.box);
        if (request.rest && !isWhole) {
            addRest(terrain, request);
        }
        // Before the first phase of tick 0 is only the start state.
        if (moment.tickStart != nullptr && (moment.place.tick != 0 || moment.place.phase)) {
            losses.emplace_back("The rest of this tick is left out: the game saves only between ticks.");
        }
        addSaveLosses(losses, terrain, moment.world, scenario, request.form);
        addEntityLosses(losses, moment.world, scenario, request);
        isWhole                                 ? writeWholeWorld(losses, terrain, scenario, request)
        : request.form == ExportForm::Schematic ? writeSchematic(terrain, moment.world, scenario, request)
                                                : writeSave(losses, std::move(terrain), scenario, request);
    }
    if (const std::string doubts = toString(moment.doubts); !doubts.empty()) {
        losses.push_back("The run had " + doubts + '.');
    }
    return fmt::format("{}", fmt::join(losses, " "));
}

} // namespace tickscope
