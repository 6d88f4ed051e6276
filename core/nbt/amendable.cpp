#include "core/nbt/amendable.h"

namespace tickscope::nbt {

void Amendable::set(const Writer& members) {
    m_written.push_back(std::make_unique<const Compound>(members.finish()));
    m_written.back()->view().forEachMember(
        [this](std::string_view name, Value value) { m_changes[std::string(name)] = value; });
}

void Amendable::amendEach(std::string_view list, const std::function<void(Amendable&)>& amend) {
    const Value elements = (*this)[list];
    if (elements.elementType() != Type::Compound) {
        return;
    }
    std::map<std::size_t, std::optional<Compound>> changes;
    std::size_t index = 0;
    elements.forEachElement([&](Value stored) {
        Amendable element(stored);
        amend(element);
        if (element.isDiscarded() || element.isChanged()) {
            changes[index] = element.isDiscarded() ? std::nullopt : std::optional(element.result());
        }
        ++index;
    });
    if (changes.empty()) {
        return;
    }
    std::vector<Compound> kept;
    index = 0;
    elements.forEachElement([&](Value stored) {
        const auto change = changes.find(index++);
        if (const std::optional<Compound> element = change != changes.end() ? change->second : Compound(stored)) {
            kept.push_back(*element);
        }
    });
    set(Writer().list(list, kept));
}

Compound Amendable::result() const {
    Writer writer;
    std::vector<std::string_view> changed;
    for (const auto& [name, value] : m_changes) {
        writer.value(name, value);
        changed.emplace_back(name);
    }
    return writer.rest(m_original, changed).finish();
}

} // namespace tickscope::nbt
