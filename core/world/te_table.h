#pragma once

#include "core/blocks/position.h"
#include "core/journal/subject_id.h"
#include "core/world/te_data.h"

#include <algorithm>
#include <vector>

namespace tickscope {

/// A handle to a TE, as a Java reference is one. It holds for the rest of the tick, and for as long as the TE is in a
/// list or a map; after that another TE may get it. To remember a TE for longer, keep its TeId.
enum class TeRef : std::uint32_t { Null = 0 };

struct TileEntity {
    TeId id = TeId::None;
    BlockPos pos;
    bool invalid = false;
    bool hasWorld = false;
    /// A chunk's TE map holds it.
    bool mapped = false;
    TeData data;

    TeType type() const { return typeOf(data); }
};

/// The store of all TEs that are still reachable. References into it die with the next add().
class TeTable {
public:
    /// The first TE gets the number after this one.
    explicit TeTable(std::uint32_t lastNumber) : m_constructed(lastNumber) {}

    const TileEntity& operator[](TeRef te) const { return m_tes[slotOf(te)]; }

    TileEntity& edit(TeRef te) {
        m_paces[slotOf(te)] = Pace::Busy;
        return m_tes[slotOf(te)];
    }

    /// Null if that TE is not constructed yet, or is gone. This scans the table.
    TeRef find(TeId id) const {
        const auto found = std::ranges::find(m_tes, id, &TileEntity::id);
        return found == m_tes.end() ? TeRef::Null : static_cast<TeRef>(found - m_tes.begin());
    }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (std::uint32_t slot = 1; slot < m_tes.size(); ++slot) {
            if (m_tes[slot].id != TeId::None) {
                visit(TeRef{slot}, m_tes[slot]);
            }
        }
    }

    TeRef add(TeData&& data) {
        if (m_free.empty()) {
            m_free.push_back(static_cast<TeRef>(m_tes.size()));
            m_tes.emplace_back();
            m_paces.emplace_back();
            m_coasts.emplace_back();
        }
        const TeRef te = m_free.back();
        m_free.pop_back();
        TileEntity& entity = edit(te);
        entity.id = TeId{++m_constructed};
        entity.pos = {};
        entity.invalid = entity.hasWorld = false;
        entity.data = std::move(data);
        return te;
    }

    /// Takes back the last add(), so that the next one gives the same handle and number again.
    void undoAdd(TeRef te) {
        release(te);
        --m_constructed;
    }

    void release(TeRef te) {
        edit(te).id = TeId::None;
        m_free.push_back(te);
    }

    /// Its last tick showed that the next ones will do nothing, which holds until something else touches it.
    /// An unrecorded run need only count them. This is a cache and no part of the state.
    bool isResting(TeRef te) const { return m_paces[slotOf(te)] == Pace::Resting; }
    void rest(TeRef te) { m_paces[slotOf(te)] = Pace::Resting; }

    /// Likewise, its next `ticks` ticks will do nothing but add `step` to the two halves of its clock.
    void coast(TeRef te, std::uint32_t ticks, ClockHalves step) {
        m_paces[slotOf(te)] = ticks == 0 ? Pace::Busy : Pace::Coasting;
        m_coasts[slotOf(te)] = {ticks, step};
    }
    bool isCoasting(TeRef te) const { return m_paces[slotOf(te)] == Pace::Coasting; }
    /// Takes one of those ticks.
    void coastOn(TeRef te) {
        Coast& coast = m_coasts[slotOf(te)];
        editClock(m_tes[slotOf(te)].data,
                  [&](ClockHalves clock) { return ClockHalves{clock[0] + coast.step[0], clock[1] + coast.step[1]}; });
        if (--coast.ticks == 0) {
            m_paces[slotOf(te)] = Pace::Busy;
        }
    }

    std::uint32_t constructed() const { return m_constructed; }
    std::size_t slotCount() const { return m_tes.size(); }

private:
    /// Not a byte, which the compiler would have to take for any other memory.
    enum class Pace : std::uint16_t { Busy, Resting, Coasting };

    struct Coast {
        std::uint32_t ticks = 0;
        ClockHalves step{};
    };

    static std::size_t slotOf(TeRef te) { return static_cast<std::size_t>(te); }

    /// Slot 0 stands for null.
    std::vector<TileEntity> m_tes = std::vector<TileEntity>(1);
    std::vector<Pace> m_paces = std::vector<Pace>(1);
    std::vector<Coast> m_coasts = std::vector<Coast>(1);
    std::vector<TeRef> m_free;
    std::uint32_t m_constructed;
};

} // namespace tickscope
