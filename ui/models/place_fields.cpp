#include "ui/models/place_fields.h"

#include "core/storage/terrain.h"
#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"

namespace tickscope::ui {

std::vector<Row> PlaceFields::at(BlockPos pos, const Debugger& debugger) {
    const ChunkPos chunk = ChunkPos::containing(pos);
    std::map<ChunkPos, ChunkCells> around;
    BlockBox{{chunk.x - 1, 0, chunk.z - 1}, {chunk.x + 1, 0, chunk.z + 1}}.forEach(
        [&](BlockPos chunk) { around[{chunk.x, chunk.z}] = cellsOf(debugger.world(), {chunk.x, chunk.z}); });
    const std::shared_ptr<const Terrain>& terrain = debugger.scenario().terrain;
    const LightMap& light = m_light.follow(shownBlocksOf(debugger.scenario()), terrain, around);
    const auto lightText = [&](BlockPos cell) {
        return RowModel::tr("sky %1, block %2").arg(int{light.at(cell).sky}).arg(int{light.at(cell).block});
    };

    const bool isAnvil =
        terrain ? terrain->format != SaveFormat::McRegion : debugger.version() >= GameVersion::Release125;
    const std::string file =
        (terrain ? terrain->dimension : DimensionId{})
            .fileOf(RegionPos::containing(chunk), isAnvil ? SaveFormat::Anvil : SaveFormat::McRegion);
    const auto field = [](const char* name, const QString& value) {
        return Row{.mark = Row::Mark::Blank, .style = Row::Style::Field, .title = RowModel::tr(name), .detail = value};
    };
    return {field("Light", lightText(pos)), field("Light above", lightText(pos + Facing::Up)),
            field("Section", RowModel::tr("%1 of chunk %2,%3").arg(pos.y >> 4).arg(chunk.x).arg(chunk.z)),
            field("Region file", qText(file))};
}

} // namespace tickscope::ui
