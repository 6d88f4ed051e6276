#include "core/game/block_behaviour.h"

#include "core/blocks/custom_blocks.h"
#include "core/blocks/items.h"
#include "core/game/families/container.h"
#include "core/game/families/foreign.h"

#include <mutex>

namespace tickscope {

const BehaviourTable& BehaviourTable::of(GameVersion version, ForeignIds foreign, Side side) {
    static std::array<std::once_flag, 4 * allGameVersions.size()> built;
    static std::array<std::unique_ptr<const BehaviourTable>, 4 * allGameVersions.size()> tables;
    const auto index =
        4 * static_cast<std::size_t>(version) + 2 * static_cast<std::size_t>(side) + static_cast<std::size_t>(foreign);
    std::call_once(built[index], [&] { tables[index] = std::make_unique<BehaviourTable>(version, foreign, side); });
    return *tables[index];
}

std::shared_ptr<const BehaviourTable> BehaviourTable::shared(const BlockSet& blocks, ForeignIds foreign, Side side) {
    const GameVersion version = blocks.version().value();
    const BehaviourTable& game = of(version, foreign, side);
    if (blocks.custom() == nullptr) {
        // It lives for ever, so nothing needs to own it.
        return {std::shared_ptr<void>(), &game};
    }
    auto table = std::make_shared<BehaviourTable>(game);
    table->m_set = blocks;
    for (const CustomBlock& custom : blocks.custom()->blocks()) {
        BlockBehaviour& block = table->m_blocks[static_cast<std::size_t>(custom.definition.id)];
        block = plainBlockWith(custom.traits);
        if (custom.traits.container) {
            families::makeContainer(block, TeType::Foreign, rulesOf(version, side));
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

BehaviourTable::BehaviourTable(GameVersion version, ForeignIds foreign, Side side)
    : m_set(version), m_foreignIds(foreign) {
    const BlockTraitTable& traits = BlockTraitTable::of(version);
    for (std::size_t id = 0; id < blockIdCount; ++id) {
        m_blocks[id].traits = traits[static_cast<BlockId>(id)];
    }
    for (const auto& [id, physics] : blockPhysicsOf(version)) {
        m_blocks[static_cast<std::size_t>(id)].physics = physics;
    }
    for (const int id : itemIds(version)) {
        m_items.set(static_cast<std::size_t>(id));
    }
    const VersionRules rules = rulesOf(version, side);
    for (const Family* family : allFamilies()) {
        if (family->define != nullptr) {
            family->define(*this, rules);
        }
    }
}

bool teFitsBlock(TeType type, BlockId block, const BehaviourTable& blocks) {
    return block == BlockId::MovingBlock ? type == TeType::Piston : blocks[block].te == type;
}

} // namespace tickscope
