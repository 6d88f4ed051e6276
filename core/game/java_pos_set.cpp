#include "core/game/java_pos_set.h"

#include <utility>

namespace tickscope {

void JavaPosSet::setCapacity(JavaCapacity capacity) {
    if (capacity == m_capacity) {
        return;
    }
    m_capacity = capacity;
    m_heads.assign(std::size_t{1} << capacity.log2, 0);
    m_used.assign((m_heads.size() + 63) / 64, 0);
    for (auto link = static_cast<std::uint32_t>(m_nodes.size()); link != 0; --link) {
        putAtFront(link);
    }
}

void JavaPosSet::putAtFront(std::uint32_t link) {
    const std::uint32_t bucket = m_capacity.bucketOf(javaHash(m_nodes[link - 1].pos), m_java);
    m_nodes[link - 1].next = std::exchange(m_heads[bucket], link);
    m_used[bucket / 64] |= std::uint64_t{1} << bucket % 64;
}

void JavaPosSet::insertAsJava7(BlockPos pos) {
    const auto put = [this](BlockPos key) {
        m_nodes.push_back({key});
        putAtFront(static_cast<std::uint32_t>(m_nodes.size()));
    };
    if (m_nodes.size() >= m_capacity.threshold() && m_heads[m_capacity.bucketOf(javaHash(pos), m_java)] != 0) {
        std::vector<BlockPos> keys;
        drainInto(keys);
        setCapacity({static_cast<std::uint8_t>(m_capacity.log2 + 1)});
        std::ranges::for_each(keys, put);
    }
    put(pos);
}

void JavaPosSet::insert(BlockPos pos) {
    const std::uint32_t bucket = m_capacity.bucketOf(javaHash(pos), m_java);
    std::uint32_t* link = &m_heads[bucket];
    std::size_t chain = 0;
    for (; *link != 0; link = &m_nodes[*link - 1].next, ++chain) {
        if (m_nodes[*link - 1].pos == pos) {
            return;
        }
    }
    if (m_java == JavaVersion::Java7) [[unlikely]] {
        insertAsJava7(pos);
        return;
    }
    *link = static_cast<std::uint32_t>(m_nodes.size() + 1);
    m_nodes.push_back({pos});
    m_used[bucket / 64] |= std::uint64_t{1} << bucket % 64;

    JavaCapacity grown = m_capacity;
    if (chain >= JavaCapacity::longestChain) {
        grown.growsOnLongChain() ? void(++grown.log2) : void(m_hasTreeBucket = true);
    }
    setCapacity(grown.grownFor(m_nodes.size()));
}

void JavaPosSet::drainInto(std::vector<BlockPos>& out) {
    for (std::size_t word = 0; word < m_used.size(); ++word) {
        for (std::uint64_t bits = std::exchange(m_used[word], 0); bits != 0; bits &= bits - 1) {
            const std::size_t bucket = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
            for (std::uint32_t link = std::exchange(m_heads[bucket], 0); link != 0; link = m_nodes[link - 1].next) {
                out.push_back(m_nodes[link - 1].pos);
            }
        }
    }
    m_nodes.clear();
    m_hasTreeBucket = false;
}

} // namespace tickscope
