#include "core/scenario/mod_blocks.h"

#include "core/blocks/block_text.h"
#include "core/blocks/custom_blocks.h"
#include "core/storage/terrain.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// Empty if the terrain has no TE over that block.
std::string storedTeIdOver(const Terrain& terrain, BlockId id) {
    for (const auto& [pos, chunk] : terrain.chunks) {
        for (const nbt::Compound& te : chunk.tes) {
            if (terrain.cellAt(storedPosOf(te.view())).id() == id) {
                // A definition cannot take the id of one of the game's TEs, nor one of just any length.
                const std::string name = te["id"].text();
                const bool fits = !name.empty() && name.size() <= CustomBlocks::longestName &&
                                  std::ranges::count(teTypeNames, name) == 0;
                return fits ? name : fmt::format("Block{}", numberOf(id));
            }
        }
    }
    return {};
}

BlockDefinition modBlockDefinition(const Scenario& scenario, BlockId id) {
    std::vector<std::string> values;
    std::vector<int> bits;
    for (int meta = 0; std::cmp_less(meta, metaCount); ++meta) {
        values.push_back(std::to_string(meta));
        bits.push_back(meta);
    }
    return {.id = id,
            .name = fmt::format("block_{}", numberOf(id)),
            .label = fmt::format("block {}", numberOf(id)),
            .layouts = {{Property{"meta", std::move(values)}, std::move(bits)}},
            .teId = scenario.terrain ? storedTeIdOver(*scenario.terrain, id) : ""};
}

} // namespace

std::map<BlockId, std::int64_t> modBlocksIn(const Scenario& scenario) {
    std::map<BlockId, std::int64_t> found;
    if (!scenario.terrain) {
        return found;
    }
    std::vector<std::int64_t> counts(blockIdCount);
    for (const auto& [pos, chunk] : scenario.terrain->chunks) {
        for (const std::shared_ptr<Section>& section : chunk.sections) {
            for (const Cell cell : section ? std::span<const Cell>(section->cells) : std::span<const Cell>()) {
                ++counts[static_cast<std::size_t>(cell.id())];
            }
        }
    }
    const BlockTraitTable& known = BlockTraitTable::of(scenario.settings.version);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (const auto id = static_cast<BlockId>(index); counts[index] != 0 && !known[id].exists) {
            found.emplace(id, counts[index]);
        }
    }
    return found;
}

BlockTraits traitsLike(std::string_view block) {
    constexpr std::uint8_t fullyDark = 15;
    const BlockSet blocks = BlockSet::release18();
    const BlockId id = parseBlock(block, blocks).id();
    const BlockTraits& model = blocks.traits(id);
    // The game's pistons refuse these by other tests than the reaction.
    const bool stays = model.unbreakable || id == BlockId::Obsidian;
    return {.opaque = model.opaque,
            .conducts = model.conducts,
            .solid = model.solid,
            .piston = stays                ? PistonReaction::Block
                      : id == BlockId::Air ? PistonReaction::Break
                                           : model.piston,
            .lightOpacity = std::min(model.lightOpacity, fullyDark),
            .lightEmission = model.lightEmission};
}

Scenario withModBlock(Scenario scenario, BlockId id, const BlockTraits& traits) {
    std::vector<CustomBlock> blocks;
    if (const CustomBlocks* present = scenario.settings.customBlocks.get()) {
        blocks.assign(present->blocks().begin(), present->blocks().end());
    }
    auto block = std::ranges::find(blocks, id, [](const CustomBlock& each) { return each.definition.id; });
    if (block == blocks.end()) {
        if (blocks.size() == CustomBlocks::maxBlocks) {
            throw InputError(fmt::format("the limit is {} user-defined blocks", CustomBlocks::maxBlocks));
        }
        block = blocks.insert(block, {modBlockDefinition(scenario, id)});
        CustomBlocks::checkIsFree(block->definition, scenario.settings.version);
    }
    block->traits = traits;
    block->traits.setMetaMarksDirty = true;
    scenario.settings.customBlocks = std::make_shared<const CustomBlocks>(std::move(blocks));
    return scenario;
}

} // namespace tickscope
