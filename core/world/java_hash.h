#pragma once

#include "core/blocks/position.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tickscope {

constexpr std::uint32_t javaHash(BlockPos pos) {
    return static_cast<std::uint32_t>(pos.x) * 8976890U + static_cast<std::uint32_t>(pos.y) * 981131U +
           static_cast<std::uint32_t>(pos.z);
}

/// The capacity of a Java 8 hash table. With the order of insertion, that is all that its order of iteration depends
/// on.
struct JavaCapacity {
    /// A bucket that would hold more doubles a small table, and becomes a tree in a large one.
    static constexpr std::size_t longestChain = 8;

    std::uint8_t log2 = 4;

    /// A table never shrinks.
    constexpr JavaCapacity grownFor(std::size_t size) const {
        JavaCapacity grown = *this;
        while (size > std::size_t{3} << (grown.log2 - 2)) {
            ++grown.log2;
        }
        return grown;
    }

    constexpr bool growsOnLongChain() const { return log2 < 6; }
    constexpr std::uint32_t bucketOf(std::uint32_t hash) const { return (hash ^ hash >> 16) & ((1U << log2) - 1); }
    friend constexpr bool operator==(JavaCapacity, JavaCapacity) = default;
};

/// Sorts `items` as Java iterates over them. `insertion` gives each one's rank in the order of insertion.
/// Returns false if a bucket is so full that Java would keep it in an order that we do not model.
template <typename Item, typename Hash, typename Insertion>
bool sortInJavaOrder(std::vector<Item>& items, JavaCapacity capacity, const Hash& hash, const Insertion& insertion) {
    const auto bucket = [&](const Item& item) { return capacity.bucketOf(hash(item)); };
    std::ranges::sort(items, {}, [&](const Item& item) { return std::uint64_t{bucket(item)} << 32 | insertion(item); });
    for (std::size_t i = JavaCapacity::longestChain; i < items.size(); ++i) {
        if (bucket(items[i]) == bucket(items[i - JavaCapacity::longestChain])) {
            return false;
        }
    }
    return true;
}

} // namespace tickscope
