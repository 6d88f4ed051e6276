#include "core/blocks/block_traits.h"

#include "core/blocks/block_tables.h"
#include "core/support/text.h"

namespace tickscope {
namespace {

enum TraitColumn : std::uint8_t {
    Id,
    GameName,
    Opaque,
    Conducts,
    Solid,
    Piston,
    Unbreakable,
    Container,
    SetMetaMarksDirty,
    LightOpacity,
    LightEmission,
    Versions
};

BlockTraits traitsInRow(const std::vector<std::string_view>& row) {
    return {.exists = true,
            .opaque = row[Opaque] == "1",
            .conducts = row[Conducts] == "1",
            .solid = row[Solid] == "1",
            .unbreakable = row[Unbreakable] == "1",
            .container = row[Container] == "1",
            .setMetaMarksDirty = row[SetMetaMarksDirty] == "1",
            .piston = static_cast<PistonReaction>(indexOfName("piston reaction", row[Piston], pistonReactionNames)),
            .lightOpacity = static_cast<std::uint8_t>(parseInteger(row[LightOpacity]).value()),
            .lightEmission = static_cast<std::uint8_t>(parseInteger(row[LightEmission]).value())};
}

} // namespace

BlockTraitTable::BlockTraitTable(std::string_view release) {
    m_traits[0].exists = true;
    for (const std::string_view line : split(trimmed(blockTable("traits.tsv")), '\n')) {
        const auto row = split(line, '\t');
        const auto versions = split(row[Versions], ',');
        if (std::ranges::find(versions, release) != versions.end()) {
            m_traits.at(static_cast<std::size_t>(parseInteger(row[Id]).value())) = traitsInRow(row);
        }
    }
}

const BlockTraitTable& BlockTraitTable::of(GameVersion version) {
    static const std::vector<BlockTraitTable> tables(gameVersionNames.begin(), gameVersionNames.end());
    return tables[static_cast<std::size_t>(version)];
}

} // namespace tickscope
