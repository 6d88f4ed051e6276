#pragma once

#include "core/world/entity.h"

#include <tsl/robin_map.h>

#include <memory>

namespace tickscope {

/// A handle to an entity. It holds for as long as the entity is listed, and for the rest of that tick. To remember an
/// entity for longer, keep its EntityId.
enum class EntityRef : std::uint32_t { Null = 0 };

/// The world's list of entities, and the chunks' shelves. A reference to an entity holds as long as its handle.
class EntityTable {
public:
    const Entity& operator[](EntityRef entity) const { return *m_slots[slotOf(entity)].entity; }
    Entity& edit(EntityRef entity) { return *m_slots[slotOf(entity)].entity; }

    /// By number, which is the order in which they tick. Those that left the list in this tick are still here.
    std::span<const EntityRef> entries() const { return m_entries; }
    /// Without those.
    std::vector<EntityRef> toVector() const;
    std::size_t size() const { return m_listed; }
    bool empty() const { return m_listed == 0; }
    /// Null if that entity has not joined yet, or left before this tick.
    EntityRef find(EntityId id) const;

    /// Those that a chunk has filed under that layer, in the order of their filing.
    std::span<const EntityRef> shelf(ChunkPos chunk, int layer) const {
        const auto found = m_shelves.find(BlockPos{chunk.x, layer, chunk.z});
        return found == m_shelves.end() ? std::span<const EntityRef>{} : found->second;
    }

    /// Appends it. It must have a higher number than all others.
    EntityRef add(const Entity& entity);
    void undoAdd();
    /// To be told whenever an entity's `shelf` or `listed` has changed, with what they were.
    void refile(EntityRef entity, const EntityShelf& oldShelf, bool wasListed);
    /// Frees those that have left the list.
    void compact();

private:
    /// Copies what it points to, so that a copy of the table is a snapshot.
    struct Slot {
        Slot() = default;
        Slot(const Slot& other) : entity(std::make_unique<Entity>(*other.entity)) {}
        Slot(Slot&&) = default;
        Slot& operator=(const Slot& other) { return *this = Slot(other); }
        Slot& operator=(Slot&&) = default;
        ~Slot() = default;

        std::unique_ptr<Entity> entity = std::make_unique<Entity>();
    };

    static std::size_t slotOf(EntityRef entity) { return static_cast<std::size_t>(entity); }

    /// Slot 0 stands for null.
    std::vector<Slot> m_slots = std::vector<Slot>(1);
    std::vector<EntityRef> m_free;
    std::vector<EntityRef> m_entries;
    std::size_t m_listed = 0;
    tsl::robin_map<PackedPos, std::vector<EntityRef>, PosHash> m_shelves;
};

} // namespace tickscope
