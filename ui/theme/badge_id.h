#pragma once

#include "core/journal/subject_id.h"

#include <compare>

namespace tickscope::ui {

/// What keeps one number and one colour everywhere: a TE, an entity, or neither.
class BadgeId {
public:
    constexpr BadgeId() = default;
    constexpr BadgeId(TeId te) : m_te(te) {}
    constexpr BadgeId(EntityId entity) : m_entity(entity) {}

    constexpr TeId te() const { return m_te; }
    constexpr EntityId entity() const { return m_entity; }
    constexpr bool isEntity() const { return m_entity != EntityId::None; }
    constexpr std::uint32_t number() const { return isEntity() ? numberOf(m_entity) : numberOf(m_te); }
    constexpr explicit operator bool() const { return number() != 0; }

    friend constexpr auto operator<=>(const BadgeId&, const BadgeId&) = default;

private:
    EntityId m_entity = EntityId::None;
    TeId m_te = TeId::None;
};

} // namespace tickscope::ui
