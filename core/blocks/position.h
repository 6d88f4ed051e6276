#pragma once

#include "core/blocks/facing.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace tickscope {

/// A block's coordinates, or an offset between two. Ordered by x, then y, then z.
/// Padded to 16 bytes, which GCC passes in two registers. It takes 12 through the stack, and stalls on each call.
struct alignas(8) BlockPos {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr auto operator<=>(const BlockPos&, const BlockPos&) = default;
    friend constexpr BlockPos operator+(BlockPos a, BlockPos b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr BlockPos operator-(BlockPos a, BlockPos b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr BlockPos operator*(BlockPos a, int factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr BlockPos operator+(BlockPos pos, Facing facing);
    friend constexpr BlockPos operator-(BlockPos pos, Facing facing);

    /// With x and z counted from the chunk's corner.
    constexpr BlockPos chunkLocal() const { return {x & 15, y, z & 15}; }
};

constexpr BlockPos offsetOf(Facing facing) {
    using enum Facing;
    return {int{facing == East} - int{facing == West}, int{facing == Up} - int{facing == Down},
            int{facing == South} - int{facing == North}};
}

constexpr BlockPos operator+(BlockPos pos, Facing facing) {
    return pos + offsetOf(facing);
}

constexpr BlockPos operator-(BlockPos pos, Facing facing) {
    return pos - offsetOf(facing);
}

/// A column of 16 by 16 blocks.
struct ChunkPos {
    int x = 0;
    int z = 0;

    static constexpr ChunkPos containing(BlockPos pos) { return {pos.x >> 4, pos.z >> 4}; }
    constexpr BlockPos corner() const { return {x * 16, 0, z * 16}; }
    friend constexpr auto operator<=>(const ChunkPos&, const ChunkPos&) = default;
};

/// The cells from `min` to `max`, both included.
struct BlockBox {
    BlockPos min;
    BlockPos max;

    static constexpr BlockBox spanning(BlockPos a, BlockPos b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
                {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
    }

    static constexpr BlockBox around(BlockPos centre, int radius) {
        return {centre - BlockPos{1, 1, 1} * radius, centre + BlockPos{1, 1, 1} * radius};
    }

    constexpr bool contains(BlockPos pos) const {
        return pos.x >= min.x && pos.x <= max.x && pos.y >= min.y && pos.y <= max.y && pos.z >= min.z && pos.z <= max.z;
    }

    constexpr std::int64_t volume() const {
        return std::int64_t{max.x - min.x + 1} * (max.y - min.y + 1) * (max.z - min.z + 1);
    }

    /// Visits x outermost and z innermost.
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        for (int x = min.x; x <= max.x; ++x) {
            for (int y = min.y; y <= max.y; ++y) {
                for (int z = min.z; z <= max.z; ++z) {
                    visit(BlockPos{x, y, z});
                }
            }
        }
    }

    /// Stops at the first cell that passes.
    template <typename Test>
    constexpr bool anyOf(const Test& passes) const {
        for (int x = min.x; x <= max.x; ++x) {
            for (int y = min.y; y <= max.y; ++y) {
                for (int z = min.z; z <= max.z; ++z) {
                    if (passes(BlockPos{x, y, z})) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    friend constexpr bool operator==(const BlockBox&, const BlockBox&) = default;
};

/// A BlockPos in eight bytes, for x and z within ±33 million and y within ±2,048.
class PackedPos {
public:
    constexpr PackedPos() = default;
    constexpr PackedPos(BlockPos pos)
        : m_bits(static_cast<std::uint64_t>(pos.x) << 38 | (static_cast<std::uint64_t>(pos.z) & 0x3ffffff) << 12 |
                 (static_cast<std::uint64_t>(pos.y) & 0xfff)) {}

    constexpr BlockPos unpacked() const { return {field(0, 26), field(52, 12), field(26, 26)}; }
    constexpr std::uint64_t bits() const { return m_bits; }
    friend constexpr bool operator==(PackedPos, PackedPos) = default;

private:
    constexpr int field(int skipped, int width) const {
        return static_cast<int>(static_cast<std::int64_t>(m_bits << skipped) >> (64 - width));
    }

    std::uint64_t m_bits = 0;
};

/// For hash tables keyed by position.
struct PosHash {
    static constexpr std::size_t mixed(std::uint64_t bits) {
        bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15U;
        return static_cast<std::size_t>(bits ^ bits >> 29);
    }
    constexpr std::size_t operator()(PackedPos pos) const { return mixed(pos.bits()); }
    constexpr std::size_t operator()(BlockPos pos) const { return (*this)(PackedPos{pos}); }
    constexpr std::size_t operator()(ChunkPos pos) const { return (*this)(BlockPos{pos.x, 0, pos.z}); }
};

/// "x,y,z"
inline std::string toString(BlockPos pos) {
    return std::to_string(pos.x) + ',' + std::to_string(pos.y) + ',' + std::to_string(pos.z);
}

/// Inside out, and so without cells to visit, if they do not overlap.
constexpr BlockBox overlapOf(const BlockBox& a, const BlockBox& b) {
    return {BlockBox::spanning(a.min, b.min).max, BlockBox::spanning(a.max, b.max).min};
}

constexpr bool overlaps(const BlockBox& a, const BlockBox& b) {
    const BlockBox overlap = overlapOf(a, b);
    return overlap.contains(overlap.min);
}

/// Empty if there are no cells.
template <typename Cells>
std::optional<BlockBox> boxAroundAll(const Cells& cells) {
    std::optional<BlockBox> box;
    for (const BlockPos pos : cells) {
        const BlockBox old = box.value_or(BlockBox{pos, pos});
        box = {{std::min(old.min.x, pos.x), std::min(old.min.y, pos.y), std::min(old.min.z, pos.z)},
               {std::max(old.max.x, pos.x), std::max(old.max.y, pos.y), std::max(old.max.z, pos.z)}};
    }
    return box;
}

} // namespace tickscope
