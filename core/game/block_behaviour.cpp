#include "core/game/block_behaviour.h"

#include "core/blocks/custom_blocks.h"
#include "core/game/families/container.h"

#include <mutex>

namespace tickscope {

const BehaviourTable& BehaviourTable::of(GameVersion version) {
    static std::array<std::once_flag, allGameVersions.size()> built;
    static std::array<std::unique_ptr<const BehaviourTable>, allGameVersions.size()> tables;
    const auto index = static_cast<std::size_t>(version);
    std::call_once(built[index], [&] { tables[index] = std::make_unique<BehaviourTable>(version); });
    return *tables[index];
}

std::shared_ptr<const BehaviourTable> BehaviourTable::shared(const BlockSet& blocks) {
    const GameVersion version = blocks.version().value();
    const BehaviourTable& game = of(version);
    if (blocks.custom() == nullptr) {
        // It lives for ever, so nothing needs to own it.
        return {std::shared_ptr<void>(), &game};
    }
    auto table = std::make_shared<BehaviourTable>(game);
    table->m_set = blocks;
    for (const CustomBlock& custom : blocks.custom()->blocks()) {
        BlockBehaviour& block = table->m_blocks[static_cast<std::size_t>(custom.definition.id)];
        block = {.traits = custom.traits};
        if (custom.traits.container) {
            makeContainer(block, TeType::Foreign, rulesOf(version));
        }
    }
    return table;
}

std::optional<TeData> BehaviourTable::defaultTe(BlockId container) const {
    const std::optional<TeType> type = (*this)[container].te;
    if (type == TeType::Foreign) {
        // A user-defined TE does nothing by definition, so its ticks leave nothing out that needs reporting.
        return ForeignData{std::string{m_set.teId(container)}, true};
    }
    return type ? std::optional(defaultTeData(*type)) : std::nullopt;
}

BehaviourTable::BehaviourTable(GameVersion version) : m_set(version) {
    const BlockTraitTable& traits = BlockTraitTable::of(version);
    for (std::size_t id = 0; id < blockIdCount; ++id) {
        m_blocks[id].traits = traits[static_cast<BlockId>(id)];
    }
    const VersionRules rules = rulesOf(version);
    for (const auto defineFamily :
         {defineSimpleContainers, defineFurnaces, defineChests, defineDispensers, defineMusicBlocks,
          defineBrewingStands, definePistons, defineMovingBlock, defineWire, defineTorches, defineSwitches,
          defineRepeaters, definePoweredBlocks, defineTerrain, defineGaps}) {
        defineFamily(*this, rules);
    }
}

bool teFitsBlock(TeType type, BlockId block, const BehaviourTable& blocks) {
    return block == BlockId::MovingBlock ? type == TeType::Piston : blocks[block].te == type;
}

} // namespace tickscope
