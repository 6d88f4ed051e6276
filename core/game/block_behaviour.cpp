#include "core/game/block_behaviour.h"

#include "core/game/families/families.h"

#include <mutex>

namespace tickscope {

const BehaviourTable& BehaviourTable::of(GameVersion version) {
    static std::array<std::once_flag, allGameVersions.size()> built;
    static std::array<std::unique_ptr<const BehaviourTable>, allGameVersions.size()> tables;
    const auto index = static_cast<std::size_t>(version);
    std::call_once(built[index], [&] { tables[index] = std::make_unique<BehaviourTable>(version); });
    return *tables[index];
}

BehaviourTable::BehaviourTable(GameVersion version) {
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
