#pragma once

#include "core/world/java_hash.h"

#include <bit>

namespace tickscope {

/// A set of positions that gives them back in the order of a Java HashSet.
class JavaPosSet {
public:
    explicit JavaPosSet(JavaVersion java) : m_java(java) {}

    bool empty() const { return m_nodes.empty(); }
    JavaCapacity capacity() const { return m_capacity; }
    /// A bucket has grown so long that Java would keep it as a tree, in an order that we do not model.
    bool hasTreeBucket() const { return m_hasTreeBucket; }

    /// On Java 7, only while it is empty.
    void setCapacity(JavaCapacity capacity);
    void insert(BlockPos pos);
    /// Appends the positions to `out` and empties the set, which keeps its capacity.
    void drainInto(std::vector<BlockPos>& out);

private:
    struct Node {
        BlockPos pos;
        /// An index plus one, or 0.
        std::uint32_t next = 0;
    };

    void insertAsJava7(BlockPos pos);
    void putAtFront(std::uint32_t link);

    JavaVersion m_java;
    JavaCapacity m_capacity;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_heads = std::vector<std::uint32_t>(16);
    /// A bit for each bucket in use, so that draining need not look at the others.
    std::vector<std::uint64_t> m_used = std::vector<std::uint64_t>(1);
    bool m_hasTreeBucket = false;
};

} // namespace tickscope
