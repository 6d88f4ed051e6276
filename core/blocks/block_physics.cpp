#include "core/blocks/block_physics.h"

#include "core/blocks/block_tables.h"
#include "core/support/text.h"

namespace tickscope {
namespace {

constexpr auto materialNames = std::to_array<std::string_view>(
    {"other", "stone", "sand", "glass", "wood", "water", "lava", "ice", "portal", "pumpkin"});

template <typename Number>
Number numberInTable(std::string_view text) {
    return static_cast<Number>(parseReal(text).value_or(0));
}

} // namespace

std::vector<std::pair<BlockId, BlockPhysics>> blockPhysicsOf(GameVersion version) {
    std::vector<std::pair<BlockId, BlockPhysics>> blocks{{BlockId::Air, {.replaceable = true}}};
    for (const std::string_view line : split(trimmed(blockTable("physics.tsv")), '\n')) {
        const auto row = split(line, '\t');
        if (std::ranges::count(split(row.back(), ','), nameOf(version)) != 0) {
            blocks.push_back({BlockId{numberInTable<std::uint16_t>(row[0])},
                              {.material = static_cast<Material>(indexOfName("material", row[1], materialNames)),
                               .obstructs = row[2] == "1",
                               .dams = row[2] == "1",
                               .cube = row[3] == "1",
                               .burnable = row[4] == "1",
                               .replaceable = row[5] == "1",
                               .takesRandomTicks = row[6] == "1",
                               .fireSpread = numberInTable<std::uint8_t>(row[9]),
                               .fireBurn = numberInTable<std::uint8_t>(row[10]),
                               .blastResistance = numberInTable<float>(row[7]),
                               .friction = numberInTable<float>(row[8])}});
        }
    }
    return blocks;
}

} // namespace tickscope
