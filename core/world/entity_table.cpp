#include "core/world/entity_table.h"

namespace tickscope {

std::vector<EntityRef> EntityTable::toVector() const {
    std::vector<EntityRef> listed = m_entries;
    std::erase_if(listed, [this](EntityRef entity) { return !(*this)[entity].listed; });
    return listed;
}

EntityRef EntityTable::find(EntityId id) const {
    const auto found = std::ranges::lower_bound(m_entries, id, {}, [this](EntityRef each) { return (*this)[each].id; });
    return found != m_entries.end() && (*this)[*found].id == id ? *found : EntityRef::Null;
}

EntityRef EntityTable::add(const Entity& entity) {
    if (m_free.empty()) {
        m_free.push_back(static_cast<EntityRef>(m_slots.size()));
        m_slots.emplace_back();
    }
    const EntityRef added = m_entries.emplace_back(m_free.back());
    m_free.pop_back();
    edit(added) = entity;
    refile(added, {}, false);
    return added;
}

void EntityTable::undoAdd() {
    const EntityRef last = m_free.emplace_back(m_entries.back());
    m_entries.pop_back();
    const Entity old = std::exchange(edit(last), {});
    refile(last, old.shelf, old.listed);
}

void EntityTable::refile(EntityRef entity, const EntityShelf& oldShelf, bool wasListed) {
    const auto keyOf = [](const EntityShelf& shelf) { return PackedPos({shelf.chunk.x, shelf.layer, shelf.chunk.z}); };
    const Entity& now = (*this)[entity];
    m_listed = m_listed + std::size_t{now.listed} - std::size_t{wasListed};
    if (now.shelf == oldShelf) {
        return;
    }
    if (oldShelf.order != 0) {
        const auto old = m_shelves.find(keyOf(oldShelf));
        old.value().erase(std::ranges::find(old->second, entity));
        if (old->second.empty()) {
            m_shelves.erase(old);
        }
    }
    if (now.shelf.order != 0) {
        std::vector<EntityRef>& shelf = m_shelves[keyOf(now.shelf)];
        const auto orderOf = [this](EntityRef other) { return (*this)[other].shelf.order; };
        shelf.insert(std::ranges::upper_bound(shelf, now.shelf.order, {}, orderOf), entity);
    }
}

void EntityTable::compact() {
    if (m_listed != m_entries.size()) {
        std::erase_if(m_entries, [this](EntityRef entity) {
            if (!(*this)[entity].listed) {
                m_free.push_back(entity);
            }
            return !(*this)[entity].listed;
        });
    }
}

} // namespace tickscope
