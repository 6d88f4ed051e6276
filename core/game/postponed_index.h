#pragma once

#include "core/game/section_cache.h"

#include <bit>

namespace tickscope {

/// Finds the first valid postponed TE at a position, as the game's scan of the list would.
/// It catches up with the list when asked. A postponed TE never moves, and an entry's index holds for the tick.
class PostponedIndex {
public:
    /// False for most sites with no entry, at a fraction of the cost of find().
    bool mayHold(const World& world, SectionCache& sections, Site site) {
        if (world.postponed().entries().size() != m_sifted) [[unlikely]] {
            sift(world, sections);
        }
        return m_sieve[site.hash() & m_mask];
    }

    /// Only after mayHold().
    [[gnu::noinline]] TeRef find(const World& world, BlockPos pos) {
        const std::span<const TeRef> entries = world.postponed().entries();
        for (auto index = static_cast<std::uint32_t>(m_previous.size()); index < entries.size(); ++index) {
            m_previous.push_back(
                entries[index] == TeRef::Null ? 0 : std::exchange(m_last[world[entries[index]].pos], index + 1));
        }
        const auto last = m_last.find(pos);
        TeRef first = TeRef::Null;
        for (std::uint32_t link = last == m_last.end() ? 0 : last->second; link != 0; link = m_previous[link - 1]) {
            if (const TeRef te = entries[link - 1]; te != TeRef::Null && !world[te].invalid) {
                first = te;
            }
        }
        return first;
    }

    void clear() {
        if (m_sifted != 0) {
            m_sifted = 0;
            std::fill(m_sieve.begin(), m_sieve.end(), false);
            m_previous.clear();
            m_last.clear();
        }
    }

private:
    static constexpr std::size_t bitsPerEntry = 32;

    [[gnu::noinline]] void sift(const World& world, SectionCache& sections) {
        if (const std::size_t wanted = world.postponed().entries().size() * bitsPerEntry; wanted > m_sieve.size()) {
            m_sieve.assign(std::bit_ceil(wanted), false);
            m_mask = m_sieve.size() - 1;
            m_sifted = 0;
        }
        for (const TeRef te : world.postponed().entries().subspan(m_sifted)) {
            m_sieve[sections.siteOf(world[te].pos).hash() & m_mask] = true;
        }
        m_sifted = world.postponed().entries().size();
    }

    std::vector<bool> m_sieve = std::vector<bool>(4096);
    std::size_t m_mask = m_sieve.size() - 1;
    std::size_t m_sifted = 0;
    /// Chains of entries at one position, newest first. A link is an index plus one.
    tsl::robin_map<PackedPos, std::uint32_t, PosHash> m_last;
    std::vector<std::uint32_t> m_previous;
};

} // namespace tickscope
