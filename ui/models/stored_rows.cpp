#include "ui/models/stored_rows.h"

#include "core/nbt/outline.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/storage/terrain.h"
#include "core/support/printable.h"
#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

void addNbt(std::vector<Row>& rows, const QString& title, const QString& tag, nbt::Value compound) {
    constexpr std::size_t mostRows = 20'000;
    if (rows.size() >= mostRows) {
        return;
    }
    rows.push_back({.mark = Row::Mark::Blank, .style = Row::Style::Heading, .title = title.simplified(), .tag = tag});
    for (const nbt::OutlineLine& line : nbt::outlineOf(compound, mostRows)) {
        rows.push_back({.mark = Row::Mark::Blank,
                        .depth = line.depth,
                        .title = qText(printable(line.name)),
                        .detail = qText(printable(line.value))});
    }
}

} // namespace

bool runs(nbt::Value entity, const Terrain& terrain) {
    return !terrain.loadsAsFormat1 && entityFromNbt(entity);
}

std::vector<Row> nbtRows(const Scenario& scenario, const Entity& entity) {
    std::vector<Row> rows;
    if (scenario.terrain && isStorable(entity)) {
        const std::vector<nbt::Value> stored = storedEntitiesByNumber(*scenario.terrain, scenario.settings.version);
        if (const std::size_t index = numberOf(entity.id) - 1; index < stored.size()) {
            addNbt(rows, RowModel::tr("NBT of %1").arg(badgeText(entity.id)), RowModel::tr("if saved now"),
                   entityToNbt(savedFormOf(entity), stored[index]).view());
        }
    }
    return rows;
}

std::vector<Row> nbtRows(const Scenario& scenario, const World& world, BlockPos pos) {
    std::vector<Row> rows;
    const StoredChunk* chunk = scenario.terrain ? scenario.terrain->chunkAt(pos) : nullptr;
    if (chunk == nullptr) {
        return rows;
    }
    const nbt::Compound* last = chunk->teAt(pos);
    const TeRef live = world.mappedTe(pos);
    if (live != TeRef::Null) {
        const nbt::Compound now =
            teToNbt(world[live].data, pos, last != nullptr ? last->view() : nbt::Value(), scenario.terrain->version);
        addNbt(rows, RowModel::tr("NBT of %1").arg(badgeText(world[live].id)), RowModel::tr("if saved now"),
               now.view());
    }
    for (const nbt::Compound& te : chunk->tes) {
        if (storedPosOf(te.view()) == pos && (live == TeRef::Null || &te != last)) {
            addNbt(rows, RowModel::tr("%1 TE in the save").arg(qText(te["id"].text())), RowModel::tr("not loaded"),
                   te.view());
        }
    }
    for (const nbt::Compound& entity : chunk->entities) {
        if (entityPosOf(entity.view()) == pos && !runs(entity.view(), *scenario.terrain)) {
            addNbt(rows, RowModel::tr("%1 entity").arg(qText(entity["id"].text())), RowModel::tr("inert"),
                   entity.view());
        }
    }
    return rows;
}

} // namespace tickscope::ui
