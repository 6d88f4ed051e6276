#pragma once

#include "core/game/site.h"

#include <array>

namespace tickscope {

/// What was last worked out about recently updated wire. One change updates each wire of a line a dozen times, with
/// the same answer. An answer holds while the count of writes that could change it stands still.
class WireMemo {
public:
    struct Entry {
        std::optional<Site> wire;
        bool hasSource = false;
        /// Game::layoutWrites when `hasSource` was found.
        std::uint64_t sourceKnownAt = 0;
        /// Game::cellWrites when an update last found nothing to do.
        std::uint64_t settledAt = 0;
    };

    Entry& operator[](Site wire) {
        Entry& entry = m_entries[wire.hash() % m_entries.size()];
        if (entry.wire != wire) {
            entry = {wire};
        }
        return entry;
    }

private:
    std::array<Entry, 256> m_entries{};
};

} // namespace tickscope
