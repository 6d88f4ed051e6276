#include "core/blocks/block_set.h"

#include "core/blocks/block_tables.h"
#include "core/blocks/custom_blocks.h"

namespace tickscope {

BlockSet::BlockSet(GameVersion version, std::shared_ptr<const CustomBlocks> custom)
    : m_version(version), m_traits(&BlockTraitTable::of(version)), m_custom(std::move(custom)) {}

BlockSet BlockSet::release18() {
    static const BlockTraitTable traits{blockReleaseNames.back()};
    BlockSet set;
    set.m_version.reset();
    set.m_traits = &traits;
    return set;
}

BlockSet BlockSet::named(std::string_view release) {
    if (const std::optional<GameVersion> version = findGameVersion(release)) {
        return *version;
    }
    const std::size_t index = indexOfName("game version", release, blockReleaseNames);
    return index < allGameVersions.size() ? BlockSet(allGameVersions[index]) : release18();
}

std::string_view BlockSet::name() const {
    return m_version ? tickscope::nameOf(*m_version) : blockReleaseNames.back();
}

const BlockRegistry& BlockSet::gameBlocks() const {
    if (m_version) {
        return BlockRegistry::of(*m_version);
    }
    static const BlockRegistry registry{readBlockDefinitions(blockTable("states.txt"), blockReleaseNames.back())};
    return registry;
}

std::vector<const BlockType*> BlockSet::types() const {
    std::vector<const BlockType*> types;
    for (const BlockRegistry* registry : {&gameBlocks(), m_custom ? &m_custom->registry() : nullptr}) {
        if (registry != nullptr) {
            std::ranges::transform(registry->types(), std::back_inserter(types), [](auto& type) { return &type; });
        }
    }
    return types;
}

const BlockType* BlockSet::find(std::string_view name) const {
    const BlockType* const type = gameBlocks().find(name);
    return type == nullptr && m_custom ? m_custom->registry().find(name) : type;
}

const BlockType* BlockSet::find(BlockId id) const {
    const BlockType* const type = gameBlocks().find(id);
    return type == nullptr && m_custom ? m_custom->registry().find(id) : type;
}

const BlockState* BlockSet::stateOf(Cell cell) const {
    const BlockType* const type = find(cell.id());
    return type != nullptr ? type->stateOf(cell.meta()) : nullptr;
}

bool BlockSet::isEverGiven(Cell cell) const {
    const BlockType* const type = find(cell.id());
    return type != nullptr && type->isEverGiven(cell.meta());
}

bool BlockSet::wasOnceGiven(Cell cell) const {
    // Until b1.5, leaves marked their decay with the bit of 4, and a sapling counted its growth in all four bits. A
    // jukebox held its disc in its metadata until b1.6.
    const bool isFromBeforeOurVersions = (cell.id() == BlockId::Leaves && (cell.meta() & 3) != 3) ||
                                         cell.id() == BlockId::Sapling || cell == Cell{BlockId::Jukebox, 2};
    return isFromBeforeOurVersions || std::ranges::any_of(allGameVersions, [&](GameVersion earlier) {
               return (!m_version || earlier < *m_version) && BlockSet(earlier).isEverGiven(cell);
           });
}

const BlockTraits& BlockSet::customTraits(BlockId id) const {
    const CustomBlock* const block = m_custom ? m_custom->find(id) : nullptr;
    return block != nullptr ? block->traits : (*m_traits)[id];
}

std::string_view BlockSet::teId(BlockId id) const {
    const BlockType* const type = find(id);
    return type != nullptr ? std::string_view{type->teId()} : std::string_view{};
}

std::string BlockSet::nameOf(BlockId id) const {
    const BlockType* const type = find(id);
    return type != nullptr ? type->name() : std::to_string(numberOf(id));
}

std::string BlockSet::labelOf(BlockId id) const {
    const BlockType* const type = find(id);
    return type != nullptr ? type->label() : "block " + std::to_string(numberOf(id));
}

} // namespace tickscope
