#include "core/storage/conversion.h"

#include "core/blocks/items.h"
#include "core/nbt/writer.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/readable_tags.h"
#include "core/storage/te_nbt.h"

namespace tickscope {
namespace {

class Converter {
public:
    Converter(SaveVersion source, SaveVersion target, bool keepsUnknown)
        : m_source(source), m_target(target), m_blocks(target), m_keepsUnknown(keepsUnknown) {
        for (int id = 1; id < 256; ++id) {
            if (const std::optional<std::string_view> te = m_blocks.teOf(static_cast<BlockId>(id))) {
                m_teIds.emplace(*te);
            }
        }
    }

    void convert(StoredChunk& chunk) {
        convertBlocks(chunk);
        convertEach(chunk.tes, [&](nbt::Value te) { return convertedTe(te); });
        convertEach(chunk.entities, [&](nbt::Value entity) { return convertedEntity(entity); });
        if (!m_keepsUnknown) {
            std::erase_if(chunk.ticks, [&](const SavedChunk::Tick& tick) { return !m_blocks.exists(tick.block); });
        }
        chunk.rest = m_target < m_source ? nbt::Compound() : withoutUnreadableArrays(chunk.rest.view(), m_target);
    }

    Lacking lacking;

private:
    template <typename Convert>
    void convertEach(std::vector<nbt::Compound>& list, const Convert& convert) const {
        for (const nbt::Compound& stored : std::exchange(list, {})) {
            if (std::optional<nbt::Compound> converted = convert(stored.view())) {
                list.push_back(withoutUnreadableArrays(converted->view(), m_target));
            }
        }
    }

    /// Counts one, and returns whether it goes.
    bool lacks(std::int64_t Lacking::* kind) {
        ++(lacking.*kind);
        return !m_keepsUnknown;
    }

    void convertBlocks(StoredChunk& chunk) {
        for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
            const std::shared_ptr<const Section> section = chunk.sections[level];
            Cell lastKnown;
            for (std::size_t index = 0; section && index < Section::cellCount; ++index) {
                if (const Cell cell = section->cells[index];
                    cell == lastKnown || cell.isAir() || m_blocks.exists(cell.id())) {
                    lastKnown = cell;
                } else if (lacks(&Lacking::blocks)) {
                    chunk.setCell(Section::offsetAt(index) + BlockPos{0, Section::size * static_cast<int>(level), 0},
                                  Cell{});
                    chunk.light = {};
                }
            }
        }
    }

    bool hasItem(int id) const {
        return m_target.isLater() ? itemName(id) != std::to_string(id) : itemExists(id, m_target.rules);
    }

    std::optional<nbt::Compound> convertedStack(nbt::Value stored) {
        const ItemStack stack = stackFromNbt(stored);
        if (!hasItem(stack.id) && lacks(&Lacking::stacks)) {
            return std::nullopt;
        }
        if (m_target.later == LaterGame::Release18) {
            return nbt::Compound(stored);
        }
        nbt::Writer writer;
        if (stored["Slot"].exists()) {
            writer.integer("Slot", nbt::Type::Byte, stored["Slot"].integer());
        }
        if (stored["tag"].type() == nbt::Type::Compound) {
            writer.value("tag", stored["tag"]);
        }
        constexpr std::array<std::string_view, 1> written{"tag"};
        return writer.rest(stackToNbt(stack, {}).view()).rest(stored, written).finish();
    }

    /// `fresh` has the fields that the rules read, with the types that the game asks for.
    nbt::Compound withItems(nbt::Value fresh, nbt::Value stored) {
        nbt::Writer writer;
        if (stored["Items"].exists()) {
            std::vector<nbt::Compound> stacks;
            stored["Items"].forEachElement([&](nbt::Value stack) { stacks.emplace_back(stack); });
            convertEach(stacks, [&](nbt::Value stack) { return convertedStack(stack); });
            writer.list("Items", stacks);
        }
        return writer.rest(fresh).rest(stored).finish();
    }

    std::optional<nbt::Compound> convertedTe(nbt::Value stored) {
        if (!m_teIds.contains(stored["id"].text())) {
            return lacks(&Lacking::tes) ? std::nullopt : std::optional(nbt::Compound(stored));
        }
        TeData data = teFromNbt(stored, m_source);
        if (auto* piston = std::get_if<PistonData>(&data); piston != nullptr && !piston->carried.isAir() &&
                                                           !m_blocks.exists(piston->carried.id()) &&
                                                           lacks(&Lacking::blocks)) {
            piston->carried = {};
        }
        if (auto* jukebox = std::get_if<JukeboxData>(&data);
            jukebox != nullptr && jukebox->record != 0 && !hasItem(jukebox->record) && lacks(&Lacking::stacks)) {
            jukebox->record = 0;
            // The game saves no tag for an empty one, so the old tag would show through.
            return teToNbt(data, storedPosOf(stored), {}, m_target);
        }
        const bool isAsStored = m_target.later == LaterGame::Release18;
        return withItems(isAsStored ? stored : teToNbt(data, storedPosOf(stored), {}, m_target).view(), stored);
    }

    std::optional<nbt::Compound> convertedEntity(nbt::Value stored) {
        const std::optional<SavedEntity> entity = entityFromNbt(stored);
        if (!entity) {
            return !canReadEntity(stored, m_target) && lacks(&Lacking::entities) ? std::nullopt
                                                                                 : std::optional(nbt::Compound(stored));
        }
        if (const auto* falling = std::get_if<FallingData>(&entity->data);
            falling != nullptr && !m_blocks.exists(falling->tile) && lacks(&Lacking::entities)) {
            return std::nullopt;
        }
        nbt::Writer fresh;
        if (entity->type() == EntityType::Item) {
            const std::optional<nbt::Compound> stack = convertedStack(stored["Item"]);
            if (!stack) {
                return std::nullopt;
            }
            fresh.value("Item", stack->view());
        }
        return withItems((m_target.isLater() ? fresh : fresh.rest(entityToNbt(*entity).view())).finish().view(),
                         stored);
    }

    SaveVersion m_source;
    SaveVersion m_target;
    SaveBlocks m_blocks;
    bool m_keepsUnknown;
    std::set<std::string, std::less<>> m_teIds{std::string(nameOf(TeType::Piston))};
};

} // namespace

Lacking convertTo(Terrain& terrain, SaveVersion target, bool keepsUnknown) {
    Converter converter(std::exchange(terrain.version, target), target, keepsUnknown);
    for (auto& [pos, chunk] : terrain.chunks) {
        converter.convert(chunk);
    }
    return converter.lacking;
}

} // namespace tickscope
