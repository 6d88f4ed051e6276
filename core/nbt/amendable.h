#pragma once

#include "core/nbt/writer.h"

#include <map>
#include <memory>
#include <optional>

namespace tickscope::nbt {

/// A compound that is read in place, and copied only if a member is changed. All else keeps its bytes.
class Amendable {
public:
    explicit Amendable(Value compound) : m_original(compound), m_members(compound) {}
    Amendable(Value compound, Members members) : m_original(compound), m_members(std::move(members)) {}

    /// As it is now. What this gave before a change stays valid.
    Value operator[](std::string_view name) const {
        const auto changed = m_changes.empty() ? m_changes.end() : m_changes.find(name);
        return changed != m_changes.end() ? changed->second : m_members[name];
    }

    /// Adds or replaces all that has been written to it.
    void set(const Writer& members);
    void remove(std::string_view name) { m_changes[std::string(name)] = {}; }
    /// Takes it out of the list that amendEach goes over.
    void discard() { m_isDiscarded = true; }
    /// Lets `amend` change each compound of a list.
    void amendEach(std::string_view list, const std::function<void(Amendable&)>& amend);

    bool isChanged() const { return !m_changes.empty(); }
    bool isDiscarded() const { return m_isDiscarded; }
    Compound result() const;

private:
    Value m_original;
    Members m_members;
    std::map<std::string, Value, std::less<>> m_changes;
    std::vector<std::unique_ptr<const Compound>> m_written;
    bool m_isDiscarded = false;
};

} // namespace tickscope::nbt
