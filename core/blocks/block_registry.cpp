#include "core/blocks/block_registry.h"

#include "core/blocks/block_tables.h"
#include "core/support/input_error.h"

#include <algorithm>

namespace tickscope {
namespace {

template <GameVersion version>
const BlockRegistry& gameRegistry() {
    static const BlockRegistry registry{readBlockDefinitions(blockTable("states.txt"), nameOf(version))};
    return registry;
}

} // namespace

const BlockRegistry& BlockRegistry::of(GameVersion version) {
    using enum GameVersion;
    static constexpr std::array registries{gameRegistry<Beta173>, gameRegistry<Beta181>, gameRegistry<Release100>,
                                           gameRegistry<Release11>, gameRegistry<Release125>};
    static_assert(registries.size() == allGameVersions.size());
    return registries[static_cast<std::size_t>(version)]();
}

BlockRegistry::BlockRegistry(std::vector<BlockDefinition> definitions) {
    for (BlockDefinition& definition : definitions) {
        if (const BlockType* owner = find(definition.id)) {
            throw InputError("id " + std::to_string(numberOf(definition.id)) + " is taken by " + owner->name());
        }
        if (find(definition.name) != nullptr) {
            throw InputError("the name " + definition.name + " is taken");
        }
        const auto id = static_cast<std::size_t>(definition.id);
        m_typeById.resize(std::max(m_typeById.size(), id + 1));
        m_typeById[id] = &m_types.emplace_back(std::move(definition));
    }
}

const BlockType* BlockRegistry::find(std::string_view name) const {
    const auto found = std::ranges::find(m_types, name, &BlockType::name);
    return found == m_types.end() ? nullptr : &*found;
}

const BlockType* BlockRegistry::find(BlockId id) const {
    const auto index = static_cast<std::size_t>(id);
    return index < m_typeById.size() ? m_typeById[index] : nullptr;
}

const BlockState* BlockRegistry::stateOf(Cell cell) const {
    const BlockType* type = find(cell.id());
    return type != nullptr ? type->stateOf(cell.meta()) : nullptr;
}

bool BlockRegistry::isEverGiven(Cell cell) const {
    const BlockType* type = find(cell.id());
    return type != nullptr && type->isEverGiven(cell.meta());
}

} // namespace tickscope
