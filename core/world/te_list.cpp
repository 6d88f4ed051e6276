#include "core/world/te_list.h"

namespace tickscope {

std::vector<TeRef> TeList::toVector() const {
    std::vector<TeRef> tes = m_entries;
    std::erase(tes, TeRef::Null);
    return tes;
}

void TeList::append(TeRef te) {
    if (slotOf(te) >= m_members.size()) {
        m_members.resize(slotOf(te) + 1);
    }
    m_entries.push_back(TeRef::Null);
    undoErase(static_cast<std::uint32_t>(m_entries.size() - 1), te);
}

void TeList::undoAppend() {
    erase(static_cast<std::uint32_t>(m_entries.size() - 1));
    m_entries.pop_back();
}

void TeList::erase(std::uint32_t index) {
    const TeRef te = m_entries[index];
    m_entries[index] = TeRef::Null;
    --m_size;
    ++m_revision;
    Membership& member = m_members[slotOf(te)];
    if (--member.count != 0) {
        while (m_entries[member.first] != te) {
            ++member.first;
        }
    }
}

void TeList::undoErase(std::uint32_t index, TeRef te) {
    m_entries[index] = te;
    ++m_size;
    ++m_revision;
    Membership& member = m_members[slotOf(te)];
    member.first = member.count++ == 0 ? index : std::min(member.first, index);
}

void TeList::compact() {
    if (m_size == m_entries.size()) {
        return;
    }
    std::uint32_t kept = 0;
    for (std::uint32_t index = 0; kept < m_size; ++index) {
        if (const TeRef te = m_entries[index]; te != TeRef::Null) {
            Membership& member = m_members[slotOf(te)];
            member.first = std::min(member.first, kept);
            m_entries[kept++] = te;
        }
    }
    m_entries.resize(m_size);
}

} // namespace tickscope
