#pragma once

#include "core/world/te_table.h"

#include <span>

namespace tickscope {

/// An ordered list of TEs that may hold one twice. Unlike the game's, it finds and removes an entry without a scan:
/// a removed entry leaves a null behind until compact(), so an entry's index holds for the whole tick.
class TeList {
public:
    /// With the nulls.
    std::span<const TeRef> entries() const { return m_entries; }
    /// Without them.
    std::vector<TeRef> toVector() const;

    std::uint32_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    std::uint32_t count(TeRef te) const { return slotOf(te) < m_members.size() ? m_members[slotOf(te)].count : 0; }
    bool contains(TeRef te) const { return count(te) != 0; }
    /// Of its first entry, which must exist.
    std::uint32_t indexOf(TeRef te) const { return m_members[slotOf(te)].first; }
    /// Changes with every change of the list, as the count that a Java iterator checks does.
    std::uint32_t revision() const { return m_revision; }

    void append(TeRef te);
    void undoAppend();
    void erase(std::uint32_t index);
    void undoErase(std::uint32_t index, TeRef te);
    void compact();

private:
    struct Membership {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    static std::size_t slotOf(TeRef te) { return static_cast<std::size_t>(te); }

    std::vector<TeRef> m_entries;
    std::vector<Membership> m_members;
    std::uint32_t m_size = 0;
    std::uint32_t m_revision = 0;
};

} // namespace tickscope
