#pragma once

#include "core/blocks/position.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// The order in which Java goes through its hash tables.
namespace tickscope {

/// Every later Java has the order of Java 8.
enum class JavaVersion : std::uint8_t { Java7 = 7, Java8 = 8 };

inline constexpr std::array<std::string_view, 2> javaVersionNames{"java7", "java8"};

constexpr std::string_view nameOf(JavaVersion java) {
    return javaVersionNames[java == JavaVersion::Java7 ? 0 : 1];
}

constexpr JavaVersion otherThan(JavaVersion java) {
    return java == JavaVersion::Java7 ? JavaVersion::Java8 : JavaVersion::Java7;
}

constexpr std::uint32_t javaHash(BlockPos pos) {
    return static_cast<std::uint32_t>(pos.x) * 8976890U + static_cast<std::uint32_t>(pos.y) * 981131U +
           static_cast<std::uint32_t>(pos.z);
}

/// The capacity of a hash table. It never shrinks.
struct JavaCapacity {
    /// On Java 8, a bucket that would hold more doubles a small table, and becomes a tree in a large one.
    static constexpr std::size_t longestChain = 8;

    std::uint8_t log2 = 4;

    /// Java 8 doubles a table that holds more keys than this. Java 7 doubles one that holds as many, but only when a
    /// new key finds its bucket in use.
    constexpr std::size_t threshold() const { return std::size_t{3} << (log2 - 2); }

    /// On Java 8.
    constexpr JavaCapacity grownFor(std::size_t size) const {
        JavaCapacity grown = *this;
        while (size > grown.threshold()) {
            ++grown.log2;
        }
        return grown;
    }

    constexpr bool growsOnLongChain() const { return log2 < 6; }

    constexpr std::uint32_t bucketOf(std::uint32_t hash, JavaVersion java) const {
        if (java == JavaVersion::Java7) [[unlikely]] {
            hash ^= hash >> 20 ^ hash >> 12;
            return (hash ^ hash >> 7 ^ hash >> 4) & ((1U << log2) - 1);
        }
        return (hash ^ hash >> 16) & ((1U << log2) - 1);
    }

    /// What a Java 7 table of these keys has become when a new key with this hash goes in.
    template <typename Keys, typename Hash>
    JavaCapacity beforeJava7Put(const Keys& keys, const Hash& hashOf, std::uint32_t hash) const {
        const auto sharesBucket = [&](const auto& key) {
            return bucketOf(hashOf(key), JavaVersion::Java7) == bucketOf(hash, JavaVersion::Java7);
        };
        const bool doubles = keys.size() >= threshold() && std::any_of(keys.begin(), keys.end(), sharesBucket);
        return {static_cast<std::uint8_t>(log2 + (doubles ? 1 : 0))};
    }

    friend constexpr bool operator==(JavaCapacity, JavaCapacity) = default;
};

/// All that a key's place in its table depends on, beside the table's capacity.
struct JavaKey {
    std::uint32_t hash = 0;
    /// Its rank in the order of insertion.
    std::uint32_t order = 0;
    /// On Java 7: the `log2` of the table that it went into.
    std::uint8_t table = 0;
};

/// Sorts `items` as Java iterates over them. Returns false if a bucket is so full that Java would keep it in an order
/// that we do not model.
template <typename Item, typename KeyOf>
bool sortInJavaOrder(std::vector<Item>& items, JavaCapacity capacity, JavaVersion java, const KeyOf& keyOf) {
    const auto bucket = [&](const Item& item) { return capacity.bucketOf(keyOf(item).hash, java); };
    std::ranges::sort(items, {}, [&](const Item& item) {
        // Java 7 puts a key at the front of its bucket, and each doubling turns the buckets round.
        const JavaKey key = keyOf(item);
        const bool isAtFront = java == JavaVersion::Java7 && (capacity.log2 - key.table) % 2 == 0;
        return std::pair(bucket(item), isAtFront ? -std::int64_t{key.order} : std::int64_t{key.order});
    });
    for (std::size_t i = JavaCapacity::longestChain; java == JavaVersion::Java8 && i < items.size(); ++i) {
        if (bucket(items[i]) == bucket(items[i - JavaCapacity::longestChain])) {
            return false;
        }
    }
    return true;
}

} // namespace tickscope
